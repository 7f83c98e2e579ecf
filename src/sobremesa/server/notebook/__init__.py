"""The notebook: score sheets for nights with real cards. features/notebook.py has its commands."""

"""The games as other libraries expect them."""

"""Sobremesa timed beside its peers. `python -m benchmarks` runs every row."""

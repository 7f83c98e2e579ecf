"""Each module here has a `rows()` that lists its part of the benchmark."""

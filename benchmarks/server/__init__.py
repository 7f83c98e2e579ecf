"""The server under load, on 127.0.0.1 only. `python -m benchmarks.server --help` lists the runs."""

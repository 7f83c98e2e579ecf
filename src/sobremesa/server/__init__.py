"""The table's server: rooms kept in an append-only log and served over WebSockets."""

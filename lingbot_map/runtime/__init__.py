"""All the mutable state: stores, the watcher and metrics."""

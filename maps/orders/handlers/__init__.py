"""The handlers of the order assistant. The map names them as module.function."""

"""The documents that `build` prints."""

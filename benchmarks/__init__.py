"""Speed, memory and ink, measured beside the alternatives. Run them with `make bench`."""

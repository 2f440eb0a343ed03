"""Games into the record from a file, and out of it."""

"""One page for each tab of the statistics."""

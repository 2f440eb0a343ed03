"""The statistics panel: a window of filters, and a page for each topic."""

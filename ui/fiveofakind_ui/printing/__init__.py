"""Cards, blank pads and other pages, on paper or as a PDF."""

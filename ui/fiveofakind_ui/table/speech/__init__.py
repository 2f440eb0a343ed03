"""The computers' remarks, as bubbles."""

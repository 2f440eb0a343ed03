"""The scorecard, as a table model and its view."""

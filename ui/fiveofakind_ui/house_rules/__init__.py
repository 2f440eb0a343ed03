"""The editor of house rules: their settings, the card as it will be, and keeping them."""

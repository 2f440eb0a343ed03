"""A game being played, apart from how any table shows it."""

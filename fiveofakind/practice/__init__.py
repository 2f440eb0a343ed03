"""A few problems a day: a person's own mistakes, fresh ones like them, and when each returns."""

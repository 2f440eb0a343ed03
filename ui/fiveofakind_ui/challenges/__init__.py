"""The calendar of the days' games, and the way to any other challenge."""

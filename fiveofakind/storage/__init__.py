"""What is kept on disk: the store, game files and the statistics drawn from them."""

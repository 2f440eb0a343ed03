"""Score sheets: cards without dice, as people keep them and as our own CSV has them."""

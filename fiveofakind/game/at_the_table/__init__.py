"""Beyond the turns of one game: take-backs, paper, rematches and matches."""

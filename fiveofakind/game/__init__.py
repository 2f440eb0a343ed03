"""The game as values and pure functions: dice, rules, cards, seats and moves."""

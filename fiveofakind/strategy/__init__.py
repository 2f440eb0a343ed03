"""The solver, the computer players and the coach: the only users of NumPy."""

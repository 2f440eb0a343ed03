"""The analysis board: any position, under any rules, with its ranked moves."""

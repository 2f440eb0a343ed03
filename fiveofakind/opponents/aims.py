"""The holds that are right for some row. A computer that is not perfect makes no others."""

from functools import lru_cache

from fiveofakind.game.moves import Keep
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.solver.holds import HOLDS, ROLLS, holds_within
from fiveofakind.solver.single_rows import row_values

_RIGHT = 0.98
"""A hold is right for a row if it is worth this share of the best way to go for that row."""


@lru_cache(maxsize=8 * len(ROLLS))
def right_holds(rules: RuleSet, roll: int, rolls_left: int) -> dict[Row, list[Keep]]:
    """For each row that rolling on can improve, the holds that go for it rightly."""
    holds, paid = holds_within(roll), rules.points(ROLLS[roll])
    by_row = row_values(rules)[rolls_left][list(holds)].T.tolist()
    return {
        row: [Keep(HOLDS[hold]) for hold, n in zip(holds, values, strict=True) if n >= enough]
        for row, values in zip(rules.rows, by_row, strict=True)
        if max(values) > paid[row] and (enough := max(_RIGHT * max(values), paid[row]))
    }

"""Random rule sets, over every setting that a player can make."""

from hypothesis import strategies as st

from fiveofakind import Row
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.scoring import LOWER_ROWS

KINDS = ("forced", "free", "none", "no five", "in order")
"""The jokers, and the two settings that rule them out."""


def _up_to(least, most):
    """Either end of the range, or anything between."""
    return st.sampled_from([least, most]) | st.integers(least, most)


@st.composite
def _row(draw, row):
    pays = st.sampled_from(["all", "matched"]) | _up_to(1, 200)
    settings = {"pays": draw(pays), "plus": draw(st.just(0) | _up_to(0, 100))}
    if row in (Row.SMALL_STRAIGHT, Row.LARGE_STRAIGHT):
        run = draw(st.integers(4, 5))
        settings |= {"run": run, "from": draw(st.none() | st.integers(1, 7 - run))}
    if row in (Row.TWO_PAIRS, Row.FULL_HOUSE):
        settings["same_face"] = draw(st.booleans())
    return settings


@st.composite
def any_rules(draw, most_rows=8, kinds=KINDS):
    """``most_rows`` limits the lower rows besides Five of a Kind. Each doubles the work."""
    others = [row for row in LOWER_ROWS if row is not Row.FIVE_OF_A_KIND]
    rows = draw(st.lists(st.sampled_from(others), max_size=most_rows, unique=True))
    kind = draw(st.sampled_from(kinds))
    five = kind != "no five" and (kind != "in order" or draw(st.booleans()))
    rows += [Row.FIVE_OF_A_KIND] * five
    return read_rules(
        {
            "rows": {row: draw(_row(row)) if row in rows else None for row in LOWER_ROWS},
            "upper_bonus": draw(_up_to(0, 200)),
            "upper_target": draw(_up_to(1, 105)),
            "extra_bonus": draw(_up_to(0, 200)) if five else 0,
            "joker": kind if kind in ("forced", "free") else "none",
            "joker_after_zero": draw(st.booleans()),
            "rolls": draw(st.integers(2, 4)),
            "in_order": kind == "in order",
        }
    )

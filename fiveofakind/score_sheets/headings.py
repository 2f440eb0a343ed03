"""What the headings of a score sheet mean."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache

from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.score_sheets.vocabulary import is_word_for, squeezed, vocabulary


class Field(StrEnum):
    """What a heading can stand for besides a row."""

    NAME = auto()
    GAME = auto()
    DATE = auto()
    DATE_DAY_FIRST = auto()
    DATE_MONTH_FIRST = auto()
    RULES = auto()
    UPPER_BONUS = auto()
    EXTRA_BONUS = auto()
    TOTAL = auto()


Meaning = Row | Field
DATES = (Field.DATE, Field.DATE_DAY_FIRST, Field.DATE_MONTH_FIRST)

MEANINGS: dict[str, Meaning] = {each.value: each for kind in (Row, Field) for each in kind}
_LONGEST = 80


@cache
def _pattern() -> re.Pattern[str]:
    spellings = vocabulary().headings
    named = (f"(?P<m{n}>{spellings[key]})" for n, key in enumerate(MEANINGS) if key in spellings)
    return re.compile("|".join(named))


@lru_cache(maxsize=4096)
def recognise(heading: str) -> Meaning | None:
    if len(heading) > _LONGEST:
        return None
    # Pads explain their rows: "Full House (25)", "Aces = 1", "Chance: all dice", "Bonus 35 points".
    bare = re.split(r"(?<=\w)\W*?([(\[=:\n]|\s\d\d\b)", heading)[0]
    tries = squeezed(heading), squeezed(bare), squeezed(bare, without_filler=True)
    match = next(filter(None, map(_pattern().fullmatch, tries)), None)
    if not (match and match.lastgroup):
        return None
    meaning = list(MEANINGS.values())[int(match.lastgroup[1:])]
    if meaning is Field.DATE and (order := re.search(r"\b([dtjm])\1?[/.-][dtjm]", heading.lower())):
        return Field.DATE_MONTH_FIRST if order[1] == "m" else Field.DATE_DAY_FIRST
    return meaning


def guess(headings: Sequence[str]) -> list[Meaning | None]:
    """Where words repeat, as "Total" and "Bonus" do on a pad, their order tells them apart."""
    meanings = list(map(recognise, headings))
    rows = [index for index, meaning in enumerate(meanings) if isinstance(meaning, Row)]
    totals = [index for index, meaning in enumerate(meanings) if meaning is Field.TOTAL]
    outside = [index for index in totals if not (rows and rows[0] < index < rows[-1])]
    seen: set[Meaning | None] = set()
    for index, meaning in enumerate(meanings):
        if meaning is Field.TOTAL and [index] != outside[-1:]:
            meaning = None
        elif meaning is Field.EXTRA_BONUS and _follows_upper_rows(meanings, index):
            meaning = Field.UPPER_BONUS
        elif meaning is Field.UPPER_BONUS and meaning in seen and Row.FIVE_OF_A_KIND in seen:
            meaning = Field.EXTRA_BONUS
        meanings[index] = None if isinstance(meaning, Field) and meaning in seen else meaning
        seen.add(meaning)
    return meanings


def _follows_upper_rows(meanings: Sequence[Meaning | None], index: int) -> bool:
    """Whether this is the place of the upper bonus, which no other heading stands for."""
    before = [meaning for meaning in meanings[:index] if isinstance(meaning, Row)]
    return before == list(UPPER_ROWS) and Field.UPPER_BONUS not in meanings


@lru_cache(maxsize=4096)
def is_summary(label: str) -> bool:
    """Whether it heads sums, averages or the best of the cards."""
    return is_word_for("summary", label) or recognise(label) is Field.TOTAL


def is_numbered_game(label: str) -> bool:
    """Such as "Game 2", "2. Spiel", "G2" or "#2"."""
    game = vocabulary().headings[Field.GAME]
    numbered = re.fullmatch(rf"({game}|[gprs])\d+|\d+[a-z]{{0,3}}{game}", squeezed(label))
    return bool(numbered or re.fullmatch(r"# ?\d+", label))


def mentions_a_sum(heading: str) -> bool:
    words = vocabulary().words
    return bool(re.search(f"{words['total']}|{words['bonus']}", squeezed(heading)))

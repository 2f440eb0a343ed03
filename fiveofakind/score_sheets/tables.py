"""Score sheets in one shape, whatever their layout: tables of cards under headings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.values import shown
from fiveofakind.game.frozen import FrozenDict
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.headings import Field, Meaning, guess

MADE_UP = {
    Field.NAME: Reason("Name"),
    Field.GAME: Reason("Game"),
    Field.DATE: Reason("Date"),
    Field.TOTAL: Reason("Total"),
}
"""Headings for what a sheet has without one."""


class Heading(NamedTuple):
    text: str
    repeat: int = 0
    """How often the same text stands before it in its table."""


class CardCells(NamedTuple):
    """What may be a card."""

    cells: Sequence[str]
    """One under each of the table's headings."""
    lines: Sequence[int]
    """The line of each cell, or the one line of all of them. Like ``column``, counted from 0."""
    column: int | None = None
    game: int | None = None
    """Among totals, the line or column of its game: several games may have one label."""


class Table(NamedTuple):
    tab: str
    """Empty if the file has only one."""
    is_pad: bool
    """Whether its cards are one game, unless their labels say otherwise."""
    headings: Sequence[Heading]
    entries: Sequence[CardCells]
    date: str = ""
    """From its title or its tab's name, for the cards that have none."""

    unused: Sequence[str] = ()
    """What was passed over in bringing it into this shape."""

    def meanings(self, chosen: Mapping[Heading, Meaning | None]) -> list[Meaning | None]:
        guesses = guess([heading.text for heading in self.headings])
        return list(map(chosen.get, self.headings, guesses))

    def in_its_tab(self, reason: Reason) -> Reason:
        return (
            with_place(Reason("tab {name}", name=shown(self.tab)), reason) if self.tab else reason
        )

    def place(self, entry: CardCells, heading: int | None = None) -> Reason:
        """Where the player finds a card, or one of its cells."""
        line = entry.lines[min(heading or 0, len(entry.lines) - 1)] + 1
        if entry.column is None:
            place = Reason("line {number}", number=line)
        else:
            letter = column_letters(entry.column)
            place = Reason("line {number}, column {letter}", number=line, letter=letter)
        if heading is not None:
            text = shown(self.headings[heading].text)
            place = Reason("{place}, under {heading}", place=place, heading=text)
        if self.tab:
            place = Reason("tab {name}, {place}", name=shown(self.tab), place=place)
        return place


class Sheets(NamedTuple):
    path: Path
    tables: Sequence[Table]
    unused_tabs: Sequence[str]


CardKey = tuple[int, int]
"""The index of a card's table, and its own among that table's entries."""


class Mends(NamedTuple):
    """What the player has put right in the preview. The file itself is never changed."""

    meanings: Mapping[Heading, Meaning | None] = FrozenDict()
    """None is for a heading of no use."""
    cells: Mapping[CardKey, Mapping[Meaning, str]] = FrozenDict()
    left_out: frozenset[CardKey] = frozenset()


def numbered(texts: Iterable[str]) -> list[Heading]:
    seen: Counter[str] = Counter()
    headings = []
    for text in texts:
        headings.append(Heading(text, seen[text]))
        seen[text] += 1
    return headings


def column_letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)

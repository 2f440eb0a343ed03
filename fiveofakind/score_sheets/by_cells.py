"""Sheets with a line for each cell of a card."""

from collections.abc import Sequence

from fiveofakind.score_sheets.cells import Grid
from fiveofakind.score_sheets.headings import (
    DATES,
    Field,
    guess,
    recognise,
)
from fiveofakind.score_sheets.tables import CardCells, Table, numbered
from fiveofakind.score_sheets.totals import TITLE_LINES

_MOST_ROWS = 60
"""The different words in the column of rows that are kept apart. Any further ones are no rows."""
_LABELS = (Field.NAME, Field.RULES, Field.GAME, *DATES)


def by_cells(tab: str, grid: Grid, side: int) -> Table | None:
    """The cards of a sheet with a line for each cell, whose column ``side`` names the rows."""
    for header, texts in enumerate(grid[:TITLE_LINES]):
        meanings = guess([*texts[:side], "", *texts[side + 1 :]])
        if Field.NAME in meanings and Field.TOTAL in meanings and not any(map(str.isdigit, texts)):
            labels = [n for n, m in enumerate(meanings) if m in _LABELS]
            points = meanings.index(Field.TOTAL)
            lines = [(n, grid[n]) for n in range(header + 1, len(grid)) if grid[n][side]]
            return _gathered(tab, texts, lines, labels, (side, points))
    return None


def _gathered(
    tab: str,
    header: Sequence[str],
    lines: Sequence[tuple[int, Sequence[str]]],
    labels: Sequence[int],
    row_and_points: tuple[int, int],
) -> Table:
    """Cells with the same labels are one card, until a row comes again."""
    side, points = row_and_points
    spellings: dict[object, str] = {}
    cards: list[tuple[tuple[str, ...], dict[str, tuple[int, str]]]] = []
    latest: dict[tuple[str, ...], dict[str, tuple[int, str]]] = {}
    whose = ("",) * len(labels)
    for number, line in lines:
        whose = tuple(line[column] or above for column, above in zip(labels, whose, strict=True))
        row = spellings.setdefault(recognise(line[side]) or line[side], line[side])
        if whose not in latest or row in latest[whose]:
            latest[whose] = {}
            cards.append((whose, latest[whose]))
        latest[whose][row] = number, line[points]
    rows, entries = list(spellings.values())[:_MOST_ROWS], []
    for whose, written in cards:
        first = min(written.values())[0]
        cells = [(first, label) for label in whose] + [written.get(r, (first, "")) for r in rows]
        entries.append(CardCells([cell for _, cell in cells], [number for number, _ in cells]))
    return Table(tab, False, numbered([*(header[n] for n in labels), *rows]), entries)

"""Sheets of totals alone, which become results."""

from collections.abc import Iterable, Iterator, Sequence

from fiveofakind.game.scoring import UPPER_ROWS
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.cells import Grid
from fiveofakind.score_sheets.dates import is_date
from fiveofakind.score_sheets.headings import (
    DATES,
    Field,
    guess,
    is_numbered_game,
    is_summary,
    recognise,
)
from fiveofakind.score_sheets.points import is_word, read_points
from fiveofakind.score_sheets.tables import MADE_UP, CardCells, Table, numbered

TITLE_LINES = 12
"""The most that may stand above the header."""
_LEAST_USUAL_TOTAL = 30
_LABELS = (Field.GAME, *DATES)


def of_totals(tab: str, grid: Grid) -> Iterator[Table]:
    """A line for each total, a line for each player, or a line for each game."""
    for header in range(min(len(grid) - 1, TITLE_LINES)):
        if table := _listed(tab, grid, header) or _across(tab, grid, header):
            yield table
            return


def _listed(tab: str, grid: Grid, header: int) -> Table | None:
    texts, meanings = grid[header], guess(grid[header])
    several = sum(recognise(text) is Field.NAME for text in texts) > 1
    if not {Field.NAME, Field.TOTAL} <= {*meanings} or several or any(map(_names_a_game, texts)):
        return None
    used = [column for column, text in enumerate(texts) if text]
    lines = [n for n in range(header + 1, len(grid)) if any(grid[n])]
    entries = [CardCells([grid[n][column] for column in used], [n]) for n in lines]
    return Table(tab, False, numbered(texts[column] for column in used), entries)


def _across(tab: str, grid: Grid, header: int) -> Table | None:
    """Players along one edge and games along the other, with a total where they meet."""
    body = _Body(grid, header)
    found = (_line_per_player(body) or _line_per_game(body)) if body.columns else []
    if not (entries := [entry for entry in found if entry.cells[-1]]):
        return None
    used = {entry.column for entry in entries} | body.labels
    unused = [
        body.top[column] for column in body.columns if column not in used and body.top[column]
    ]
    fields = Field.NAME, Field.GAME, Field.DATE, Field.TOTAL
    return Table(
        tab, False, numbered(map(MADE_UP.__getitem__, fields)), entries, "", unused + body.sums
    )


class _Body:
    """The lines under a header, without those that sum up the others."""

    def __init__(self, grid: Grid, header: int) -> None:
        self.grid, self.top = grid, grid[header]
        lines = [n for n in range(header + 1, len(grid)) if any(grid[n])]
        self.columns = [c for c in range(len(self.top)) if any(grid[n][c] for n in lines)]
        sums = {n for n in lines[1:] if is_summary(next(filter(None, grid[n])))}
        self.lines = [n for n in lines if n not in sums]
        if len(self.lines) > 2 and self._adds_up(self.lines[-1], self.lines[:-1]):
            sums.add(self.lines.pop())
        self.sums: list[str] = [Reason("line {number}", number=n + 1) for n in sorted(sums)]
        self.labels: set[int] = set()
        """The columns that have turned out to hold names, games or days."""

    def cells(self, column: int) -> list[str]:
        return [cell for n in self.lines if (cell := self.grid[n][column])]

    def holds_totals(self, column: int) -> bool:
        points = sorted(filter(None, map(read_points, self.cells(column))))
        return bool(points) and points[len(points) // 2] >= _LEAST_USUAL_TOTAL

    def holds_names(self, column: int) -> bool:
        return all(is_word(cell) and not _names_a_game(cell) for cell in self.cells(column)[:20])

    def _adds_up(self, last: int, others: Sequence[int]) -> bool:
        sums = {c: points for c in self.columns if (points := read_points(self.grid[last][c]))}
        above = {c: sum(read_points(self.grid[n][c]) or 0 for n in others) for c in sums}
        return len(sums) > 1 and sums == above


def _line_per_player(body: _Body) -> list[CardCells]:
    top, meanings = body.top, guess(body.top)
    games = [c for c in body.columns if _names_a_game(top[c]) and body.holds_totals(c)]
    side = meanings.index(Field.NAME) if Field.NAME in meanings else body.columns[0]
    headed = meanings[side] is Field.NAME or not top[side] or any(is_word(top[c]) for c in games)
    if not (games and headed and body.holds_names(side)):
        return []
    dates = [column for column, meaning in enumerate(meanings) if meaning in DATES]
    body.labels = {side, *dates}
    entries, day = [], ""
    for column in games:
        for n in body.lines:
            day = next((body.grid[n][c] or day for c in dates), top[column] * is_date(top[column]))
            cells = [body.grid[n][side], top[column], day, body.grid[n][column]]
            entries.append(CardCells(cells, [n], column, game=column))
    return entries


def _line_per_game(body: _Body) -> list[CardCells]:
    """Each total's name stands above it, or else in the cell before it."""
    top, meanings, first = body.top, guess(body.top), body.columns[0]
    game, date = (
        next((c for c, m in enumerate(meanings) if m in kinds), None)
        for kinds in ((Field.GAME,), DATES)
    )
    if game is None and date is None and not body.holds_totals(first) and body.cells(first):
        game, date = (None, first) if is_date(body.cells(first)[0]) else (first, None)
    labels = {column for column in (game, date) if column is not None}
    totals = [c for c in body.columns if c not in labels and body.holds_totals(c)]
    paired = [
        c
        for c in totals
        if c - 1 in body.columns and c - 1 not in labels and body.holds_names(c - 1)
    ]
    if is_paired := len(paired) > 1:
        totals = paired
    else:
        totals = [
            c
            for c in totals
            if is_word(top[c]) and not (is_summary(top[c]) or meanings[c] in (*Field,))
        ]
    other_columns = len(body.columns) - len(totals) * (1 + is_paired)
    if other_columns > len(UPPER_ROWS):  # Most likely a card's rows, in unknown words.
        return []
    if not (is_paired or _counts_games(body, labels) or len(totals) == len(body.columns) > 1):
        return []
    body.labels = labels | {column - 1 for column in totals if is_paired}
    entries, day = [], ""
    for n in body.lines:
        line = body.grid[n]
        day = "" if date is None else line[date] or day
        label = ("" if game is None else line[game]) or day or f"#{n + 1}"
        names = [line[column - 1] if is_paired else top[column] for column in totals]
        entries += [
            CardCells([name, label, day, line[c]], [n], c, game=n)
            for name, c in zip(names, totals, strict=True)
        ]
    return entries


def _counts_games(body: _Body, labels: Iterable[int]) -> bool:
    """Whether these columns tell games apart, and not the items of some other list."""
    return any(
        recognise(body.top[column]) in _LABELS or _names_a_game(cell) or is_summary(cell)
        for column in labels
        for cell in body.cells(column)[:1]
    )


def _names_a_game(text: str) -> bool:
    return text.isdigit() or is_numbered_game(text) or is_date(text)

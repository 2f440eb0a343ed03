"""Sheets that have neither a line nor a column for each card: one for each cell, or totals."""

from collections.abc import Iterator, Sequence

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

_TITLE_LINES = 12
"""The most that may stand above the header."""
_MOST_ROWS = 60
"""The different words in the column of rows that are kept apart. Any further ones are no rows."""
_LABELS = (Field.GAME, *DATES)


def by_cells(tab: str, grid: Grid, side: int) -> Table | None:
    """The cards of a sheet with a line for each cell, whose column ``side`` names the rows."""
    for header, texts in enumerate(grid[:_TITLE_LINES]):
        meanings = guess([*texts[:side], "", *texts[side + 1 :]])
        if Field.NAME in meanings and Field.TOTAL in meanings and not any(map(str.isdigit, texts)):
            labels = [n for n, m in enumerate(meanings) if m in (Field.NAME, Field.RULES, *_LABELS)]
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


def of_totals(tab: str, grid: Grid) -> Iterator[Table]:
    """A line for each total, a line for each player, or a line for each game."""
    for header in range(min(len(grid) - 1, _TITLE_LINES)):
        if table := _listed(tab, grid, header) or _across(tab, grid, header):
            yield table
            return


def _listed(tab: str, grid: Grid, header: int) -> Table | None:
    texts, meanings = grid[header], guess(grid[header])
    if not {Field.NAME, Field.TOTAL} <= {*meanings} or any(map(_names_a_game, texts)):
        return None
    used = [column for column, text in enumerate(texts) if text]
    lines = [n for n in range(header + 1, len(grid)) if any(grid[n])]
    entries = [CardCells([grid[n][column] for column in used], [n]) for n in lines]
    return Table(tab, False, numbered(texts[column] for column in used), entries)


def _across(tab: str, grid: Grid, header: int) -> Table | None:
    """Players along one edge and games along the other, with a total where they meet."""
    lines = [n for n in range(header + 1, len(grid)) if any(grid[n])]
    columns = [column for column in range(len(grid[0])) if any(grid[n][column] for n in lines)]
    if len(columns) < 2:
        return None
    top, side = grid[header], columns[0]
    games = [column for column in columns[1:] if _names_a_game(top[column])]
    headed = not top[side] or recognise(top[side]) is Field.NAME  # Else 2 may be a price.
    if (headed or any(is_word(top[c]) for c in games)) and games and is_word(grid[lines[0]][side]):
        entries = [
            CardCells([grid[n][side], *_label_and_day(top[c]), grid[n][c]], [n], c, game=c)
            for c in games
            for n in lines
        ]
    else:
        labels = [c for c in columns if recognise(top[c]) in _LABELS]
        first = grid[lines[0]][side]
        counted = first == "1" or (is_word(first) and _names_a_game(first))
        labels = labels or [side] * (counted or recognise(first) is Field.TOTAL)
        players = [c for c in columns if c not in labels and _heads_totals(grid, header, lines, c)]
        lines = [n for n in lines if not is_summary(grid[n][side])] or lines[:1]
        entries = [
            CardCells([top[c], *_game_on(grid, header, n, labels), grid[n][c]], [n], c, game=n)
            for n in lines
            for c in players
            if labels
        ]
    entries = [entry for entry in entries if entry.cells[-1]]
    fields = Field.NAME, Field.GAME, Field.DATE, Field.TOTAL
    return (
        Table(tab, False, numbered(map(MADE_UP.__getitem__, fields)), entries) if entries else None
    )


def _names_a_game(text: str) -> bool:
    return text.isdigit() or is_numbered_game(text) or is_date(text)


def _label_and_day(text: str) -> tuple[str, str]:
    return text, text * is_date(text)


def _heads_totals(grid: Grid, header: int, lines: Sequence[int], column: int) -> bool:
    name = grid[header][column]
    has_points = any(read_points(grid[n][column]) for n in lines)
    return has_points and is_word(name) and not (is_summary(name) or recognise(name) in (*Field,))


def _game_on(grid: Grid, header: int, line: int, labels: Sequence[int]) -> tuple[str, str]:
    """A line's label and its day. Without a label, its first cell or its number serves."""
    cells = {recognise(grid[header][column]): grid[line][column] for column in labels}
    day = next((cells[field] for field in DATES if field in cells), None)
    label = cells.get(Field.GAME) or grid[line][labels[0]] or f"#{line + 1}"
    return _label_and_day(label) if day is None else (label, day)

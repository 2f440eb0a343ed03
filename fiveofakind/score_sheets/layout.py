"""Finding the cards in a file: a line for each or, as on the paper pad, a column for each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.by_cells import by_cells
from fiveofakind.score_sheets.cells import Grid, read_tabs
from fiveofakind.score_sheets.dates import date_in, is_date
from fiveofakind.score_sheets.headings import (
    DATES,
    Field,
    Meaning,
    guess,
    is_numbered_game,
    recognise,
)
from fiveofakind.score_sheets.points import is_word, read_points
from fiveofakind.score_sheets.tables import (
    MADE_UP,
    CardCells,
    Sheets,
    Table,
    column_letters,
    numbered,
)
from fiveofakind.score_sheets.totals import of_totals

_ENOUGH = 3
"""Rows that must be named in words, for a line or column to be taken for the headings."""
_LABELS = (Field.NAME, Field.GAME, Field.RULES, *DATES)


def open_sheets(path: Path) -> Sheets:
    try:
        tabs = {name: grid for name, grid in read_tabs(path).items() if any(map(any, grid))}
        if not tabs:
            raise ValueError(Reason("it is empty"))
        # Beside whole cards, a tab of totals most likely sums up the same games.
        for find in (_recognised, of_totals, _by_shape):
            if tables := [table for tab in tabs.items() for table in find(*tab)]:
                break
        else:
            raise ValueError(
                Reason(
                    "no score sheet was found: nothing names the rows of a card, "
                    "or players with their totals"
                )
            )
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error
    used = {table.tab for table in tables}
    tables = [
        table._replace(tab=table.tab * (len(tabs) > 1), date=table.date or date_in(table.tab))
        for table in tables
    ]
    return Sheets(path, tables, [name for name in tabs if name not in used])


def _recognised(tab: str, grid: Grid) -> Iterator[Table]:
    if headers := [number for number, line in enumerate(grid) if _rows_named(line) >= _ENOUGH]:
        title = _date_among(chain(*grid[: headers[0]])) if len(headers) == 1 else ""
        for header, end in pairwise([*headers, len(grid)]):
            yield _list(tab, grid, header, end)._replace(date=title)
        return
    columns = list(zip(*grid, strict=True))
    named = [_rows_named(column) for column in columns]
    # A column beside the rows' names may explain them in much the same words.
    sides = [
        number
        for number, count in enumerate(named)
        if count >= _ENOUGH and count > max(named[number - 1 : number], default=0)
        if count >= max(named[number : number + 2])
    ]
    if len(sides) == 1 and (table := by_cells(tab, grid, sides[0])):
        yield table
        return
    for side, end in pairwise([*sides, len(columns)]):
        left = [n for n in range(side) if side == sides[0] and _holds_points(columns[n])]
        places = [side, *left, *range(side + 1, end)]
        yield from _pads(tab, [[line[n] for n in places] for line in grid], places)


def _date_among(cells: Iterable[str]) -> str:
    return next(filter(None, map(date_in, filter(is_word, cells))), "")


def _holds_points(column: Iterable[str]) -> bool:
    """Numbers that only rise are those of the lines."""
    points = [number for number in map(read_points, column) if number is not None]
    return len(points) >= len(UPPER_ROWS) and points != sorted(set(points))


def _by_shape(tab: str, grid: Grid) -> Iterator[Table]:
    """With headings in an unknown language, the player can still say what each means."""
    for number, line in enumerate(grid):
        if len(set(filter(is_word, line))) > len(UPPER_ROWS) + 1:
            yield _list(tab, grid, number, len(grid))
            return
    for side, column in enumerate(zip(*grid, strict=True)):
        if len(set(filter(is_word, column))) > len(UPPER_ROWS):
            lines = [line[side:] for line in grid]
            if scored := [n for n, line in enumerate(lines) if any(map(str.isdigit, line[1:]))]:
                labels = _labels(lines, range(scored[0]), _LABELS)
                yield _pad(tab, lines, range(side, len(grid[0])), labels, len(lines))
            return


def _rows_named(cells: Iterable[str]) -> int:
    rows = {recognise(cell) for cell in cells if is_word(cell)}
    return sum(isinstance(row, Row) for row in rows)


def _list(tab: str, grid: Grid, header: int, end: int) -> Table:
    lines = [CardCells(grid[n], [n]) for n in range(header + 1, end) if any(grid[n])]
    texts = list(grid[header])
    used = [n for n, text in enumerate(texts) if text or any(line.cells[n] for line in lines)]
    if Field.NAME not in guess(texts):  # The corner above the names is often left empty.
        for n in used:
            if (
                not texts[n]
                and lines
                and is_word(first := lines[0].cells[n])
                and not is_date(first)
            ):
                texts[n] = MADE_UP[Field.NAME]
                break
    headings = numbered(
        texts[n] or Reason("column {letter}", letter=column_letters(n)) for n in used
    )
    entries = [CardCells([line.cells[n] for n in used], line.lines) for line in lines]
    return Table(tab, False, headings, entries)


class _Labels(NamedTuple):
    """What stands above a pad's rows."""

    top: int
    lines: Mapping[int, Meaning]
    date: str


def _pads(tab: str, lines: Grid, places: Sequence[int]) -> Iterator[Table]:
    """One below another: a new pad begins where the first row comes again."""
    rows = [(n, row) for n, line in enumerate(lines) if isinstance(row := recognise(line[0]), Row)]
    # A title or a corner can look like a row: a game's number, or the name of the game itself.
    titles = {n for (n, _), (_, row) in pairwise(rows) if row is Row.ONES and _is_title(lines[n])}
    rows = [(n, row) for n, row in rows if n not in titles]
    heads = [_labels(lines, range(rows[0][0]), _LABELS)]
    wanted = {Field.NAME, Field.GAME, *heads[0].lines.values()}
    heads += [
        _labels(lines, range(before + 1, start), wanted)
        for (before, _), (start, row) in pairwise(rows)
        if row is rows[0][1]
    ]
    for head, end in zip(heads, [*(each.top for each in heads[1:]), len(lines)], strict=True):
        yield _pad(tab, lines, places, head, end)


def _is_title(line: Sequence[str]) -> bool:
    """It has no points, though perhaps a year."""
    return all(points is None or points > 999 for points in map(read_points, line[1:]))


def _holds_names(line: Sequence[str]) -> bool:
    cells = list(filter(None, line[1:]))
    return any(map(is_word, cells)) and not any(map(str.isdigit, cells))


def _labels(lines: Grid, above: range, wanted: Iterable[Meaning]) -> _Labels:
    found: dict[Meaning, int] = {}
    unheaded, date = None, ""
    for number in reversed(above):
        heading, *cells = line = lines[number]
        filled, meaning = list(filter(None, cells)), recognise(heading)
        if filled and all(map(is_numbered_game, filled)):
            found.setdefault(Field.GAME, number)
        elif filled and meaning and meaning in wanted:
            found.setdefault(meaning, number)
        elif unheaded is None and _holds_names(line) and not all(map(is_date, filled)):
            unheaded = number
        date = date or _date_among(line)
    if unheaded is not None:
        found.setdefault(Field.NAME, unheaded)
    elif Field.NAME not in found and Field.GAME in found:  # The corner may say "Round".
        line = lines[found[Field.GAME]]
        if _holds_names(line) and not any(map(is_numbered_game, line)):
            found[Field.NAME] = found.pop(Field.GAME)
    top = min(found.values(), default=above.stop)
    return _Labels(top, {number: meaning for meaning, number in found.items()}, date)


def _pad(tab: str, lines: Grid, places: Sequence[int], labels: _Labels, end: int) -> Table:
    numbers: list[int] = []
    seen: set[Meaning | None] = {None}
    for number in range(labels.top, end):
        meaning = recognise(lines[number][0])
        if any(lines[number][1:]) or meaning not in seen:  # Else it is the next pad's title.
            numbers.append(number)
            seen.add(None if number in labels.lines else meaning)
    used = [c for c in range(1, len(lines[0])) if any(lines[n][c] for n in numbers)]
    texts, cells = [], []
    has_games = Field.GAME in labels.lines.values()
    for number in numbers:
        text, line = lines[number][0], [lines[number][column] for column in used]
        meaning = labels.lines.get(number)
        if meaning in (Field.NAME, Field.GAME) and recognise(text) is not meaning:
            text = MADE_UP[Field(meaning)]
        if recognise(text) in _LABELS and (has_games or meaning is not Field.NAME):
            line = _spread(line)
        texts.append(text or Reason("line {number}", number=number + 1))
        cells.append(line)
    columns = zip(used, zip(*cells, strict=True), strict=True)
    entries = [CardCells(card, numbers, places[column]) for column, card in columns]
    return Table(tab, True, numbered(texts), entries, labels.date)


def _spread(line: list[str]) -> list[str]:
    """A merged cell has its text in the first column alone."""
    text = ""
    return [text := cell or text for cell in line]

"""The cards of one table, checked against the rules."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from fiveofakind.formats.jsonfile import parse_json
from fiveofakind.formats.notation import read_seat
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.formats.values import read_time, shown, text_at
from fiveofakind.game.card import Card
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Computer, Difficulty, Leaving, Seat
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.dates import read_date, shown_day_first
from fiveofakind.score_sheets.headings import DATES, Field, Meaning, is_summary
from fiveofakind.score_sheets.layout import CardCells, Heading, Table
from fiveofakind.score_sheets.points import read_points
from fiveofakind.score_sheets.spreadsheet import COLUMNS, unguarded
from fiveofakind.statistics.summary import State

Corrections = Mapping[Heading, Meaning | None]
"""What the player says that headings mean. None is for those of no use."""

_OURS = {"game", "state", "seat", "computer"}


@dataclass
class SheetRemarks:
    """What the player should know of an import that goes through."""

    ignored: dict[str, None] = field(default_factory=dict)
    """Headings, tabs and lines of no use, in order."""
    unfinished: list[Reason] = field(default_factory=list)
    """The places of the cards that were skipped."""
    wrong_sums: list[Reason] = field(default_factory=list)


class SheetCard(NamedTuple):
    place: Reason
    label: str
    is_ours: bool
    """From our own CSV, so that the label is the game's id."""
    seat: Seat
    started: datetime | None
    card: Card | None
    """None if it is unfinished."""


class CardReader:
    def __init__(
        self, table: Table, corrections: Corrections, rules: RuleSet, remarks: SheetRemarks
    ) -> None:
        self._table, self._rules, self._remarks = table, rules, remarks
        texts = [re.sub(r"[\W_]+", "_", heading.text.lower()) for heading in table.headings]
        self._ours = {t: n for n, t in enumerate(texts) if t in COLUMNS and _OURS.issubset(texts)}
        self._index: dict[Meaning, int] = {}
        self._unknown: list[str] = []
        self._day_first: bool | None = None
        for index, meaning in enumerate(table.meanings(corrections)):
            self._assign(index, meaning)
        self._rows = [row for row in Row if row in self._index]
        if self._day_first is None:
            self._day_first = shown_day_first(self._cell(e, Field.DATE) for e in table.entries)

    def _assign(self, index: int, meaning: Meaning | None) -> None:
        text = self._table.headings[index].text
        if meaning is None:
            if index not in self._ours.values():
                self._unknown.append(text)
                self._remarks.ignored[text] = None
            return
        if meaning in DATES:
            self._day_first = None if meaning is Field.DATE else meaning is Field.DATE_DAY_FIRST
            meaning = Field.DATE
        if (first := self._index.setdefault(meaning, index)) != index:
            raise ValueError(
                Reason(
                    "the headings {one} and {other} stand for the same thing",
                    one=shown(self._table.headings[first].text),
                    other=shown(text),
                )
            )

    def cards(self) -> Iterator[SheetCard]:
        if Field.NAME not in self._index:
            raise self._lacking(Reason("no heading stands for the players' names"))
        for entry in self._table.entries:
            if self._is_card(entry):
                yield self._read(entry)

    def _is_card(self, entry: CardCells) -> bool:
        """Not so for notes, sums over all games, and the lines of a form that nobody has used."""
        name = self._cell(entry, Field.NAME)
        written = [cell for row in self._rows if (cell := self._cell(entry, row))]
        if not (name or written):
            return False
        words = sum(read_points(cell) is None for cell in written)
        title = name or next(filter(None, entry.cells))
        is_note = words > max(2, len(written) // 2) or (words == len(written) and not name)
        if is_note or (is_summary(title) and not (self._ours and name)):
            self._remarks.ignored[
                Reason("{reason} ({place})", reason=title[:40], place=self._table.place(entry))
            ] = None
            return False
        return True

    def _read(self, entry: CardCells) -> SheetCard:
        with self._reading(entry, Field.NAME) as name:
            seat = self._seat(entry, name)
        with self._reading(entry, Field.DATE) as date:
            started = self._started(date) if date else None
        with self._reading(entry, Field.RULES) as text:
            rules = _rules_named(text) if text else self._rules
        # Our own file has totals for unfinished games too, which confirm nothing.
        finished = self._our_cell(entry, "state") in ("", State.FINISHED)
        card = self._card(entry, rules) if finished else None
        if (
            card and self._our_cell(entry, "left") == "yes"
        ):  # The file does not say when, or to whom.
            seat = seat._replace(left=Leaving(len(card.rows), Computer.HANK, Difficulty.NORMAL))
        with self._reading(entry, Field.GAME) as text:
            label = text and text_at({"game": self._label(text)}, "game")
        return SheetCard(self._table.place(entry), label, bool(self._ours), seat, started, card)

    def _started(self, date: str) -> datetime:
        if not self._ours:
            return read_date(date, self._day_first)
        try:
            return read_time(date)
        except ValueError:  # A spreadsheet has saved it in its own spelling.
            return read_date(date, self._day_first).replace(tzinfo=UTC)

    def _seat(self, entry: CardCells, name: str) -> Seat:
        if not name:
            raise ValueError(Reason("the card has no name"))
        written = {key: self._our_cell(entry, key) for key in ("computer", "difficulty")}
        seat = read_seat(written | {"name": self._text(name)})
        return seat._replace(real_dice=True, assisted=self._our_cell(entry, "assisted") == "yes")

    def _card(self, entry: CardCells, rules: RuleSet) -> Card | None:
        if absent := [row for row in rules.rows if row not in self._index]:
            raise self._lacking(Reason("no heading stands for the row {row}", row=absent[0]))
        rows = {row: self._points(entry, row, rules) for row in self._rows}
        card = Card(rules, {row: rows[row] or 0 for row in rules.rows})
        card = Card(rules, card.rows, self._extra_bonus(entry, card))
        confirmed = 0 < card.total == read_points(self._cell(entry, Field.TOTAL))
        blanks = [row for row in rules.rows if rows[row] is None]
        if not all(confirmed and 0 in rules.possible_points[row] for row in blanks):
            return None
        for meaning, points in ((Field.UPPER_BONUS, card.upper_bonus), (Field.TOTAL, card.total)):
            if (cell := self._cell(entry, meaning)) and read_points(cell) != points:
                sums = Reason("the rows give {points}, not {value}", points=points, value=cell[:20])
                self._remarks.wrong_sums.append(with_place(self._place(entry, meaning), sums))
        return card

    def _points(self, entry: CardCells, row: Row, rules: RuleSet) -> int | None:
        if not (cell := self._cell(entry, row)):
            return None
        points = read_points(cell)
        if points in rules.possible_points.get(row, (0,)):
            return points
        if points is None:
            fault = Reason("{value} is not a number of points", value=shown(cell))
        elif row in rules.scoring:
            fault = Reason("no dice give {points} there under these rules", points=points)
        else:
            fault = Reason("these rules have no row {row}", row=row)
        raise ValueError(with_place(self._place(entry, row), fault))

    def _extra_bonus(self, entry: CardCells, card: Card) -> int:
        """Written as points, as a count, or as a tick for each."""
        with self._reading(entry, Field.EXTRA_BONUS) as cell:
            value = read_points(cell) if cell.strip("✓✔ ") else len(cell.replace(" ", ""))
            if value is None:
                raise ValueError(Reason("{value} is not a number of points", value=shown(cell)))
            if not value:
                return 0
            rules, each = card.rules, card.extra_bonus_on_offer
            if not rules.extra_bonus:
                raise ValueError(Reason("these rules have no extra bonus"))
            if not each:
                raise ValueError(Reason("an extra bonus needs points in five-of-a-kind first"))
            earlier = rules.rows.index(Row.FIVE_OF_A_KIND) if rules.in_order else 0
            count = value if value < each else value // each
            if (value > each and value % each) or count >= len(rules.rows) - earlier:
                raise ValueError(
                    Reason("no dice give {points} there under these rules", points=value)
                )
            return count * each

    def _lacking(self, reason: Reason) -> ValueError:
        if self._unknown:
            unknown = ", ".join(map(shown, self._unknown[:8]))
            reason = Reason("{reason}; not in use: {headings}", reason=reason, headings=unknown)
        return ValueError(with_place(shown(self._table.tab), reason) if self._table.tab else reason)

    @contextmanager
    def _reading(self, entry: CardCells, meaning: Meaning) -> Iterator[str]:
        try:
            yield self._cell(entry, meaning)
        except ValueError as fault:
            raise ValueError(with_place(self._place(entry, meaning), fault)) from fault

    def _place(self, entry: CardCells, meaning: Meaning) -> Reason:
        return self._table.place(entry, self._index[meaning])

    def _cell(self, entry: CardCells, meaning: Meaning) -> str:
        return _at(entry.cells, self._index.get(meaning))

    def _our_cell(self, entry: CardCells, column: str) -> str:
        return _at(entry.cells, self._ours.get(column)).lower()

    def _label(self, cell: str) -> str:
        """A number is the same label however a spreadsheet shows it."""
        if not self._ours:
            cell = unicodedata.normalize("NFKC", cell)
            if re.fullmatch(r"\d{1,9}([.,]0+|(\.\d+)?E\+\d\d)?", cell):
                return f"{float(cell.replace(',', '.')):.0f}"
        return self._text(cell)

    def _text(self, cell: str) -> str:
        return unguarded(cell) if self._ours else " ".join(cell.split())


@lru_cache(maxsize=64)
def _rules_named(cell: str) -> RuleSet:
    """By their id, or spelt out as in our own CSV."""
    if not cell.startswith("{"):
        return read_rules(cell)
    return read_rules(parse_json(cell))


def _at(cells: Sequence[str], index: int | None) -> str:
    return "" if index is None else cells[index]

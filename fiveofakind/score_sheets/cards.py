"""The cards of one table, checked against the rules."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from fiveofakind.formats.jsonfile import parse_json
from fiveofakind.formats.notation import read_seat
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.formats.values import read_time, shown, text_at
from fiveofakind.game.card import Card
from fiveofakind.game.game import check_total
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Computer, Leaving, Seat, person_key
from fiveofakind.progress import Progress
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.dates import is_date, read_date, shown_day_first
from fiveofakind.score_sheets.headings import DATES, Field, Meaning, is_summary, mentions_a_sum
from fiveofakind.score_sheets.points import read_points, read_ticks
from fiveofakind.score_sheets.spreadsheet import COLUMNS, unguarded
from fiveofakind.score_sheets.tables import CardCells, CardKey, Mends, Sheets, Table
from fiveofakind.statistics.summary import State

_OURS = {"game", "state", "seat", "computer"}
_NOBODY = Seat("")
_FEWEST_ROWS = 3
"""With fewer among its headings, a table is one of totals."""


class Fault(NamedTuple):
    reason: Reason
    """It names the place."""
    cell: Meaning | None = None


class CardState(Enum):
    SOUND = auto()
    FAULTY = auto()
    UNFINISHED = auto()
    NO_CARD = auto()
    """Notes, sums over all games, or the zeros of someone who did not play."""
    LEFT_OUT = auto()


@dataclass(slots=True)
class SheetCard:
    """A line or a column of the file, as far as it could be read."""

    key: CardKey
    table: Table
    cells: dict[Meaning, str]
    """With the player's mends."""
    is_ours: bool
    """From our own CSV, so that the label is the game's id."""
    label: str = ""
    seat: Seat = _NOBODY
    started: datetime | None = None
    card: Card | None = None
    faults: list[Fault] = field(default_factory=list)
    wrong_sums: list[Fault] = field(default_factory=list)
    passed_over: CardState | None = None

    @property
    def state(self) -> CardState:
        if self.passed_over or self.faults:
            return self.passed_over or CardState.FAULTY
        return CardState.SOUND if self.card else CardState.UNFINISHED

    @property
    def place(self) -> Reason:
        return self.table.place(self.table.entries[self.key[1]])


class CardReader:
    def __init__(
        self, sheets: Sheets, number: int, mends: Mends, rules: RuleSet, day_first: bool | None
    ) -> None:
        """``day_first`` is what the file's dates show, for a table whose own show nothing."""
        self._number, self._mends, self._rules = number, mends, rules
        self._table = table = sheets.tables[number]
        texts = [re.sub(r"[\W_]+", "_", heading.text.lower()) for heading in table.headings]
        self._ours = {t: n for n, t in enumerate(texts) if t in COLUMNS and _OURS.issubset(texts)}
        self._index: dict[Meaning, int] = {}
        self._day_first: bool | None = None
        self.unused = list(table.unused)
        """The headings of no use."""
        self.misfit: Reason | None = None
        """Why the table cannot be one of cards under these rules."""
        meanings = table.meanings(mends.meanings)
        self._rows = [row for row in Row if row in meanings]
        if len(self._rows) < _FEWEST_ROWS and Field.TOTAL in meanings:
            self._rows = []
            meanings = [None if m in (*Row, Field.EXTRA_BONUS) else m for m in meanings]
        for index, meaning in enumerate(meanings):
            self._assign(index, meaning)
        if self._day_first is None and (column := self._index.get(Field.DATE)) is not None:
            self._day_first = shown_day_first(entry.cells[column] for entry in table.entries)
        if self._day_first is None:
            self._day_first = day_first

    def cards(self, progress: Progress) -> list[SheetCard]:
        """Every line or column that has anything in it. Afterwards ``misfit`` is known."""
        cards = []
        for position in range(len(self._table.entries)):
            progress(position / len(self._table.entries))
            if card := self._read(position):
                cards.append(card)
        judged = [card for card in cards if not card.passed_over]
        doubtful = judged and all(card.faults or card.wrong_sums for card in judged)
        if doubtful and len(self._unknown_rows) >= _FEWEST_ROWS:
            self.misfit = self._with_unused(Reason("it has rows that these rules lack"))
        return cards

    def _assign(self, index: int, meaning: Meaning | None) -> None:
        text = self._table.headings[index].text
        if meaning is None:
            if index not in self._ours.values():
                self.unused.append(text)
            return
        if meaning in DATES:
            self._day_first = None if meaning is Field.DATE else meaning is Field.DATE_DAY_FIRST
            meaning = Field.DATE
        if (first := self._index.setdefault(meaning, index)) != index:
            self.misfit = Reason(
                "the headings {one} and {other} stand for the same thing",
                one=shown(self._table.headings[first].text),
                other=shown(text),
            )

    @cached_property
    def _unknown_rows(self) -> list[str]:
        """The headings of no use that stand among the rows with points under them, sums aside."""
        places = [self._index[row] for row in self._rows]
        return [
            text
            for index, (text, _) in enumerate(self._table.headings)
            if min(places, default=index) - 1 <= index <= max(places, default=-2) + 1
            and text in self.unused
            and not mentions_a_sum(text)
            and any(read_points(entry.cells[index]) for entry in self._table.entries)
        ]

    def _with_unused(self, reason: Reason) -> Reason:
        if not self.unused:
            return reason
        unknown = ", ".join(map(shown, self.unused[:8]))
        return Reason("{reason}; not in use: {headings}", reason=reason, headings=unknown)

    def _read(self, position: int) -> SheetCard | None:
        entry, key = self._table.entries[position], (self._number, position)
        cells = defaultdict(str, {meaning: entry.cells[n] for meaning, n in self._index.items()})
        cells[Field.DATE] = cells[Field.DATE] or self._table.date
        cells.update(self._mends.cells.get(key, {}))
        if not (cells[Field.NAME] or cells[Field.TOTAL] or any(cells[row] for row in self._rows)):
            return None
        read = SheetCard(key, self._table, cells, bool(self._ours))
        if key in self._mends.left_out:
            read.passed_over = CardState.LEFT_OUT
        elif not self._is_card(cells, entry):
            read.passed_over = CardState.NO_CARD
        else:
            self._fill(read, entry)
        return read

    def _is_card(self, cells: Mapping[Meaning, str], entry: CardCells) -> bool:
        name = cells[Field.NAME]
        if self._ours and name:
            return True
        written = [cells[row] for row in self._rows if cells[row]]
        points = [read_points(cell) for cell in written or [cells[Field.TOTAL]] if cell]
        words = points.count(None)
        is_note = words > max(2, len(points) // 2) or (words == len(points) and not name)
        is_absent = not (words or any(points) or read_points(cells[Field.TOTAL]))
        return not (is_note or is_absent or is_summary(name or next(filter(None, entry.cells))))

    def _fill(self, read: SheetCard, entry: CardCells) -> None:
        cells, rules = read.cells, self._rules
        with self._noting(read, Field.NAME):
            read.seat = self._seat(entry, cells[Field.NAME])
        if date := cells[Field.DATE]:
            with self._noting(read, Field.DATE):
                read.started = self._started(date)
        if label := cells[Field.GAME]:
            with self._noting(read, Field.GAME):
                read.label = text_at({"game": self._label(label)}, "game")
        if named := cells[Field.RULES]:
            with self._noting(read, Field.RULES):
                rules = _rules_named(named)
        if self._our_cell(entry, "state") not in ("", State.FINISHED):
            return  # Our own file has totals for unfinished games too, which confirm nothing.
        left = self._our_cell(entry, "left") == "yes"
        if left or any(cells[row] for row in self._rows) or not cells[Field.TOTAL]:
            read.card = self._card(read, rules, left=left)
        else:
            with self._noting(read, Field.TOTAL):
                check_total(rules, total := _points_in(cells[Field.TOTAL]))
                read.card = Card(rules, only_total=total)
        if read.card and left:  # The file does not say when, or to whom.
            taker = Computer.HANK if read.card.full else None
            read.seat = read.seat._replace(left=Leaving(len(read.card.rows), taker))

    def _started(self, date: str) -> datetime:
        if re.fullmatch(r"\d{4}", year := self._table.tab) and not is_date(date):
            date = f"{date} {year}" if is_date(f"{date} {year}") else date
        if not self._ours:
            return read_date(date, self._day_first)
        try:
            return read_time(date)
        except ValueError:  # A spreadsheet has saved it in its own spelling.
            return read_date(date, self._day_first).replace(tzinfo=UTC)

    def _seat(self, entry: CardCells, name: str) -> Seat:
        if not person_key(name):
            raise ValueError(Reason("the card has no name"))
        written = {key: self._our_cell(entry, key) for key in ("computer", "difficulty")}
        seat = read_seat(written | {"name": self._text(name)})
        return seat._replace(real_dice=True, assisted=self._our_cell(entry, "assisted") == "yes")

    def _card(self, read: SheetCard, rules: RuleSet, *, left: bool) -> Card | None:
        """The card, or None if it is unfinished or has a fault. One that was left may have gaps."""
        if absent := [row for row in rules.rows if row not in self._index]:
            reason = self._with_unused(Reason("no heading stands for the row {row}", row=absent[0]))
            if len(absent) <= len(self._unknown_rows) < _FEWEST_ROWS:  # Most likely misspelt.
                read.faults.append(Fault(self._table.in_its_tab(reason)))
            else:
                self.misfit = self.misfit or reason
            return None
        cells, rows, in_the_box, faults = read.cells, {}, 0, len(read.faults)
        for row in self._rows:
            if cell := cells[row]:
                try:
                    rows[row], repeats = _points_under(row, cell, rules)
                    in_the_box += repeats
                except ValueError as fault:
                    read.faults.append(self._fault(read, row, fault))
        card = Card(rules, {row: rows.get(row, 0) for row in rules.rows if row in rows or not left})
        if len(read.faults) == faults and (in_the_box or cells[Field.EXTRA_BONUS]):
            with self._noting(read, Field.EXTRA_BONUS):
                extra = _ticked_if_crossed(cells[Field.EXTRA_BONUS], card, cells[Field.TOTAL])
                card = Card(rules, card.rows, _extra_bonus(extra, in_the_box, card))
        if len(read.faults) > faults:
            return None
        confirmed = 0 < card.total == read_points(cells[Field.TOTAL])
        blanks = [row for row in card.rows if row not in rows]
        if not all(confirmed and 0 in rules.possible_points[row] for row in blanks):
            return None
        self._check_sum(read, Field.UPPER_BONUS, card.upper_bonus, card.upper + card.upper_bonus)
        self._check_sum(read, Field.TOTAL, card.total)
        return card

    def _check_sum(self, read: SheetCard, meaning: Field, *right: int) -> None:
        if (cell := read.cells[meaning]) and read_points(cell) not in right:
            sums = Reason("the rows give {points}, not {value}", points=right[0], value=cell[:20])
            read.wrong_sums.append(self._fault(read, meaning, sums))

    @contextmanager
    def _noting(self, read: SheetCard, meaning: Meaning) -> Iterator[None]:
        """Note a fault in one cell, and go on to the next."""
        try:
            yield
        except ValueError as fault:
            read.faults.append(self._fault(read, meaning, fault))

    def _fault(self, read: SheetCard, meaning: Meaning, cause: Exception | Reason) -> Fault:
        place = self._table.place(self._table.entries[read.key[1]], self._index.get(meaning))
        return Fault(with_place(place, cause), meaning)

    def _our_cell(self, entry: CardCells, column: str) -> str:
        return entry.cells[self._ours[column]].lower() if column in self._ours else ""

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


def _points_in(cell: str) -> int:
    if (points := read_points(cell)) is None:
        raise ValueError(Reason("{value} is not a number of points", value=shown(cell)))
    return points


def _points_under(row: Row, cell: str, rules: RuleSet) -> tuple[int, int]:
    """A row's points, and how many extra bonuses were added into the same box."""
    possible = rules.possible_points.get(row, (0,))
    if (points := read_points(cell)) is None and len(possible) == 2 and read_ticks(cell) in (0, 1):
        return possible[bool(read_ticks(cell))], 0
    if (points := points or _points_in(cell)) in possible:
        return points, 0
    if row is Row.FIVE_OF_A_KIND and rules.extra_bonus and points > possible[-1]:
        repeats, rest = divmod(points - possible[-1], rules.extra_bonus)
        if not rest:
            return possible[-1], repeats
    if row in rules.scoring:
        raise ValueError(Reason("no dice give {points} there under these rules", points=points))
    raise ValueError(Reason("these rules have no row {row}", row=row))


def _ticked_if_crossed(cell: str, card: Card, total: str) -> str:
    """A cross strikes the extra bonus out, unless the total shows that it is a tick."""
    crosses = cell.replace(" ", "")
    earned = card.total + len(crosses) * card.extra_bonus_on_offer == read_points(total)
    return "✓" * len(crosses) if earned and not crosses.strip("xX×✗") else cell


def _extra_bonus(cell: str, in_the_box: int, card: Card) -> int:
    """Written as points, as a count, or as a tick for each."""
    ticks = read_ticks(cell)
    if not (value := (_points_in(cell) if ticks is None else ticks) or in_the_box):
        return 0
    rules, each = card.rules, card.extra_bonus_on_offer
    if not rules.extra_bonus:
        raise ValueError(Reason("these rules have no extra bonus"))
    if not each:
        raise ValueError(Reason("an extra bonus needs points in five-of-a-kind first"))
    earlier = rules.rows.index(Row.FIVE_OF_A_KIND) if rules.in_order else 0
    count = value if value < each else value // each
    possible = not (value > each and value % each) and count < len(card.rows) - earlier
    if not possible or in_the_box not in (0, count):
        raise ValueError(Reason("no dice give {points} there under these rules", points=value))
    return count * each

"""Score sheets as games of paper turns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.values import one_line, shown
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import MAX_SEATS, person_key
from fiveofakind.game.setup import Setup, now
from fiveofakind.progress import Progress, quietly
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.cards import CardReader, Corrections, SheetCard, SheetRemarks
from fiveofakind.score_sheets.layout import Sheets

_PREFIX = "sheet-"
_SAMPLE = 40
"""Cards that are tried under each rule set, to find the likeliest."""


class SheetGame(NamedTuple):
    """Checked, and not yet played through."""

    title: str
    """How the player would find it in the file."""
    setup: Setup
    cards: tuple[Card, ...]

    def played(self) -> Game:
        game = Game.new(self.setup)
        for turns in zip(*map(_turns, self.cards), strict=True):
            for turn in turns:
                game = game.play(turn)
        return game


class Reading(NamedTuple):
    games: Sequence[SheetGame]
    remarks: SheetRemarks


def read_sheets(
    sheets: Sheets, rules: RuleSet, corrections: Corrections, progress: Progress = quietly
) -> Reading:
    """``rules`` are for the cards that name none. Any fault refuses the whole file."""
    remarks = SheetRemarks(
        dict.fromkeys(Reason("tab {name}", name=shown(t)) for t in sheets.unused_tabs)
    )
    entries = sum(len(table.entries) for table in sheets.tables)
    groups, done = _Groups(), 0
    try:
        for number, table in enumerate(sheets.tables):
            for card in CardReader(table, corrections, rules, remarks).cards():
                progress((done := done + 1) / entries)
                groups.add(card, number if table.is_pad else table.tab, together=table.is_pad)
        return Reading(list(_games(groups.finish(), remarks)), remarks)
    except ValueError as error:
        raise BadFile(sheets.path, error) from error


def likeliest_rules(sheets: Sheets, choices: Sequence[RuleSet]) -> RuleSet:
    """The first under which the first cards are possible, and add up best."""
    tables = [table._replace(entries=table.entries[:_SAMPLE]) for table in sheets.tables[:_SAMPLE]]

    def misfit(rules: RuleSet) -> tuple[bool, int]:
        try:
            remarks = read_sheets(sheets._replace(tables=tables), rules, {}).remarks
        except BadFile:
            return True, 0
        return False, len(remarks.wrong_sums) + len(remarks.unfinished)

    return min(choices, key=misfit)


def card_keys(game_id: str) -> list[str]:
    """The id of a game from a sheet has a part for each card, so any one of them finds it again."""
    return game_id.removeprefix(_PREFIX).split("-") if game_id.startswith(_PREFIX) else []


class _Groups:
    """Cards with the same label are one game, unless the label is used again on another day."""

    def __init__(self) -> None:
        self._all: list[list[SheetCard]] = []
        self._by_label: dict[tuple[object, str], dict[date | None, list[SheetCard]]] = {}
        self._latest: tuple[object, list[SheetCard]] = (None, [])

    def add(self, card: SheetCard, scope: object, *, together: bool) -> None:
        """``together`` is for a pad, whose cards are one game even without a label."""
        group = (
            self._labelled(card, scope) if card.label else self._continued(card, scope, together)
        )
        if _is_seated(card, group):
            name, label = shown(card.seat.name), shown(card.label)
            twice = Reason("{name} already has a card in game {label}", name=name, label=label)
            raise ValueError(with_place(card.place, twice))
        if len(group) == MAX_SEATS:
            crowded = Reason(
                "game {label} has more cards than the limit of {most}",
                label=shown(group[0].label),
                most=MAX_SEATS,
            )
            raise ValueError(with_place(card.place, crowded))
        if not group:
            self._all.append(group)
        group.append(card)
        self._latest = scope, group

    def finish(self) -> list[list[SheetCard]]:
        """A game may run past midnight, but then nobody has a card on both days."""
        for first, *later in (by_day.values() for by_day in self._by_label.values()):
            names = [person_key(card.seat.name) for group in (first, *later) for card in group]
            if len(set(names)) == len(names) <= MAX_SEATS:
                for group in later:
                    first += group
                    group.clear()
        return [group for group in self._all if group]

    def _labelled(self, card: SheetCard, scope: object) -> list[SheetCard]:
        key = (None, card.label) if card.is_ours else (scope, card.label.casefold())
        by_day = self._by_label.setdefault(key, {})
        day = card.started.date() if card.started and not card.is_ours else None
        if day is None and by_day:
            return next(reversed(by_day.values()))
        return by_day.setdefault(day, by_day.pop(None, []))

    def _continued(self, card: SheetCard, scope: object, together: bool) -> list[SheetCard]:
        """A label is often written once, beside a game's first card."""
        latest_scope, group = self._latest
        if scope != latest_scope or not (together or group[0].label) or _is_seated(card, group):
            return []
        started = _started(group)
        return [] if started and card.started and started.date() != card.started.date() else group


def _is_seated(card: SheetCard, group: Iterable[SheetCard]) -> bool:
    people = [person_key(other.seat.name) for other in group if not other.seat.computer]
    return not card.seat.computer and person_key(card.seat.name) in people


def _started(group: Iterable[SheetCard]) -> datetime | None:
    return next((card.started for card in group if card.started), None)


def _games(groups: Iterable[Sequence[SheetCard]], remarks: SheetRemarks) -> Iterator[SheetGame]:
    seen: Counter[str] = Counter()
    today = now()
    for number, group in enumerate(groups):
        first, started = group[0], _started(group)
        unfinished = [each.place for each in group if not each.card]
        if first.is_ours and unfinished:  # Or a part of it would take the id of the whole game.
            remarks.unfinished.append(unfinished[0])
            continue
        remarks.unfinished += unfinished
        if not (full := [(each.seat, each.card) for each in group if each.card]):
            continue
        seats, cards = zip(*full, strict=True)
        if first.is_ours and first.label and started:
            game_id = first.label
        else:
            game = [first.label.casefold(), started and started.date().isoformat()]
            keys = [_key([*game, person_key(seat.name)], card, seen) for seat, card in full]
            game_id = _PREFIX + "-".join(keys)
            # The microseconds keep a day's games in the file's order.
            started = _in_utc(started or today) + timedelta(microseconds=number)
        try:
            if len({card.rules for card in cards}) > 1:
                raise ValueError(Reason("the cards of this game name different rules"))
            setup = Setup(cards[0].rules, seats, id=game_id, started=started)
        except ValueError as fault:
            raise ValueError(with_place(first.place, fault)) from fault
        names = ", ".join(seat.name for seat in seats)
        yield SheetGame(f"{first.label} ({names})" if first.label else names, setup, cards)


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OSError:  # Windows knows no local time before 1970.
        return moment.replace(tzinfo=UTC)


def _key(whose: Sequence[object], card: Card, seen: Counter[str]) -> str:
    """The same wherever the card stands, in any kind of file. Equal cards are counted off."""
    text = one_line([whose, {row: points for row, points in card.rows.items() if points}])
    seen[text] += 1
    return sha256(f"{text}{seen[text]}".encode()).hexdigest()[:12]


def _turns(card: Card) -> list[PaperScore]:
    """The order is unknown: top to bottom, with the turns that earn an extra bonus last."""
    rules, rows = card.rules, list(card.rules.rows)
    count = card.extra_bonus and card.extra_bonus // rules.extra_bonus
    if count and not rules.in_order:
        paid = [rules.points((face,) * DICE_COUNT, joker=True) for face in FACES]
        others = [row for row in rows if row is not Row.FIVE_OF_A_KIND]
        others.sort(key=lambda row: any(card.rows[row] == points[row] > 0 for points in paid))
        rows = [row for row in rows if row not in others[-count:]] + others[-count:]
    return [PaperScore(row, card.rows[row], n >= len(rows) - count) for n, row in enumerate(rows)]

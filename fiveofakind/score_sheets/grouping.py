"""Which cards of a file were played together."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime

from fiveofakind.formats.values import shown
from fiveofakind.game.seats import MAX_SEATS, person_key
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.cards import Fault, SheetCard
from fiveofakind.score_sheets.headings import Field


def grouped(cards: Iterable[SheetCard], mended_labels: Collection[str]) -> list[list[SheetCard]]:
    """Cards with the same label are one game, unless the label is used again on another day.

    A label holds within its pad or tab. One that the player has typed holds throughout the file.
    A card for which its game has no seat gets a fault.
    """
    groups = _Groups(mended_labels)
    for card in cards:
        groups.add(card)
    return groups.finish()


def started(group: Sequence[SheetCard]) -> datetime | None:
    return next((card.started for card in group[:MAX_SEATS] if card.started), None)


class _Groups:
    def __init__(self, mended_labels: Collection[str]) -> None:
        self._everywhere = {label.casefold() for label in mended_labels}
        self._all: list[list[SheetCard]] = []
        self._by_label: dict[tuple[object, str], dict[date | None, list[SheetCard]]] = {}
        self._latest: tuple[object, list[SheetCard]] = (None, [])

    def add(self, card: SheetCard) -> None:
        table = card.table
        scope = card.key[0] if table.is_pad else (table.tab, table.entries[card.key[1]].game)
        group = self._labelled(card, scope) if card.label else self._continued(card, scope)
        if reason := _no_seat(card, group):
            card.faults.append(Fault(with_place(card.place, reason), Field.GAME))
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
        label = card.label if card.is_ours else card.label.casefold()
        everywhere = card.is_ours or label in self._everywhere
        by_day = self._by_label.setdefault((None if everywhere else scope, label), {})
        day = card.started.date() if card.started and not card.is_ours else None
        if day is None and by_day:
            return next(reversed(by_day.values()))
        return by_day.setdefault(day, by_day.pop(None, []))

    def _continued(self, card: SheetCard, scope: object) -> list[SheetCard]:
        """A label is often written once, beside a game's first card. A pad needs none."""
        latest_scope, group = self._latest
        if scope != latest_scope or not (card.table.is_pad or group[0].label):
            return []
        day = started(group)
        another_day = day and card.started and day.date() != card.started.date()
        return [] if another_day or _is_seated(card, group) else group


def _no_seat(card: SheetCard, group: Sequence[SheetCard]) -> Reason | None:
    if _is_seated(card, group):
        name, label = shown(card.seat.name), shown(card.label)
        return Reason("{name} already has a card in game {label}", name=name, label=label)
    if len(group) == MAX_SEATS:
        label = shown(group[0].label)
        return Reason(
            "game {label} has more cards than the limit of {most}", label=label, most=MAX_SEATS
        )
    return None


def _is_seated(card: SheetCard, group: Sequence[SheetCard]) -> bool:
    people = [person_key(other.seat.name) for other in group[:MAX_SEATS] if not other.seat.computer]
    return bool(card.seat.name) and not card.seat.computer and person_key(card.seat.name) in people

"""What the player is told about score sheets, the same in the window and on the command line."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from fiveofakind.game.seats import person_key
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.cards import CardState, SheetCard
from fiveofakind.score_sheets.headings import Field
from fiveofakind.score_sheets.reading import Reading


class Remark(NamedTuple):
    heading: Reason
    cases: Sequence[str]


def remarks_on(reading: Reading, known_people: Collection[str]) -> Iterator[Remark]:
    """All that is skipped, passed over or assumed. ``known_people`` go by ``person_key``."""
    games = [(group, group.game) for group in reading.groups if group.game]
    theirs = [(group, game) for group, game in games if not group.cards[0].is_ours]
    seats = [seat for _, game in theirs for seat in game.setup.seats if not seat.computer]
    people = {person_key(seat.name): seat.name for seat in seats}
    unfinished = [card for card in reading.cards if card.state is CardState.UNFINISHED]
    no_cards = [card for card in reading.passed_over if card.state is CardState.NO_CARD]
    remarks: dict[Reason, Sequence[str]] = {
        Reason("Skipped, with the rest of its game, for an empty cell that no total confirms"): [
            card.place for card in unfinished
        ],
        Reason("Skipped, as the file has the same game twice"): [
            group.place for group in reading.groups if group.repeats
        ],
        Reason("Passed over, as being of other rules"): reading.misfits,
        Reason("Passed over, as being no card"): list(map(_titled, no_cards)),
        Reason("A sum is wrong, and the rows stand"): [
            fault.reason for group, _ in games for card in group.cards for fault in card.wrong_sums
        ],
        Reason("Only the totals are kept, as another card of the game has no rows"): [
            group.place
            for group, game in games
            if not game.cards[0].rows and any(c.card and c.card.rows for c in group.cards)
        ],
        Reason("Taken for a solo game"): [g.place for g, game in theirs if len(game.cards) == 1],
        Reason("Without a day, and so dated today if it is new"): [
            group.place for group, game in theirs if not game.dated
        ],
        Reason("New people"): [name for key, name in people.items() if key not in known_people],
        Reason("Not used"): list(reading.unused),
    }
    return (Remark(heading, cases) for heading, cases in remarks.items() if cases)


def _titled(card: SheetCard) -> Reason:
    title = card.cells[Field.NAME] or next(filter(None, card.table.entries[card.key[1]].cells))
    return Reason("{reason} ({place})", reason=title[:40], place=card.place)

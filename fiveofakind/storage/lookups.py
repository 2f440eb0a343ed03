"""What the home screen and the table ask of the record, answered from a small part of it."""

import json
from datetime import timedelta

from fiveofakind.game.game import Game
from fiveofakind.game.seats import Computer, Difficulty, Seat, person_key
from fiveofakind.game.setup import Setup
from fiveofakind.statistics import matches
from fiveofakind.statistics.summary import GameSummary, Outcome, State
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.packing import sortable
from fiveofakind.storage.store import Store

Opponent = tuple[Computer, Difficulty]

_ABANDONED_MATCH = "abandoned-match"
_LONGEST_SITTING = timedelta(days=1)
_BATCH = 20


def people(store: Store) -> list[str]:
    """The name of everyone who has played, as often as they have had other company."""
    return [seat.name for seats, _ in _tables(store) for seat in seats if not seat.computer]


def latest_company(store: Store) -> list[str]:
    """The people of the latest game that had several, or else of the latest game."""
    companies = [[s.name for s in seats if not s.computer] for seats, _ in _tables(store)]
    return next((names for names in companies if len(names) > 1), next(iter(companies), []))


def beaten(store: Store, person: str) -> set[Opponent]:
    """The computers that sat at a game which this person won, under any rules."""
    key, found = person_key(person), set[Opponent]()
    for seats, numbers in _tables(store):
        opponents = {(seat.computer, seat.difficulty) for seat in seats if seat.computer}
        seated = key in [person_key(seat.name) for seat in seats if not seat.computer]
        while seated and numbers and not opponents <= found:
            games = store.summaries_where(f"number IN ({','.join(numbers[-_BATCH:])})")
            del numbers[-_BATCH:]
            if any(c.person == key and c.outcome == Outcome.WIN for g in games for c in g.cards):
                found |= opponents
    return found


def open_matches(store: Store) -> list[list[GameSummary]]:
    """The games of each match that is neither over nor abandoned, oldest first."""
    abandoned = {document.key for document in store.documents.of_kind(_ABANDONED_MATCH)}
    games = [game for game in _in_matches(store) if game.match and game.match.id not in abandoned]
    return matches.open_matches(games)


def abandon_match(store: Store, match_id: str) -> None:
    """Mark a match as abandoned. It takes a document, as between two games no game can say so."""
    store.documents.put(_ABANDONED_MATCH, {}, key=match_id)


def match_games(store: Store, match_id: str) -> list[Game]:
    """The games of a match that count or still may, oldest first."""
    own = [game for game in _in_matches(store) if game.match and game.match.id == match_id]
    ids = [game.id for game in own if game.state != State.ABANDONED]
    return [game for game in map(store.game, ids) if game]


def other_games_at(store: Store, setup: Setup) -> list[GameSummary]:
    """The other games of this game's match, or else those of which it is a rematch."""
    if setup.match:
        return matches.of_the_same_table(setup, _in_matches(store))
    try:
        since = sortable(setup.started - _LONGEST_SITTING)
    except OverflowError:  # An imported game may claim the first day of the year 1.
        return []
    recent = store.summaries_where("sorts_at BETWEEN ? AND ?", since, sortable(setup.started))
    return matches.of_the_same_table(setup, recent)


def _in_matches(store: Store) -> list[GameSummary]:
    return store.summaries_where("match IS NOT NULL")


def _tables(store: Store) -> list[tuple[list[Seat], list[str]]]:
    """Each company that has played, the latest first, with the numbers of its games."""
    with store.reading() as db:
        rows = db.execute(
            "SELECT seats, group_concat(number) FROM games WHERE length(cards) "
            "GROUP BY seats ORDER BY max(sorts_at) DESC"
        ).fetchall()
    try:
        return [(_seats(seats), numbers.split(",")) for seats, numbers in rows]
    except (TypeError, ValueError) as error:
        raise Damaged(store.database.path, "a game's summary cannot be read") from error


def _seats(packed: str) -> list[Seat]:
    return [
        Seat(name, Computer(computer), Difficulty(level)) if computer else Seat(name)
        for name, computer, level in json.loads(packed)
    ]

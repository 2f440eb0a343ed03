"""The one rule that settles two copies of a game, wherever they meet."""

from dataclasses import replace
from typing import NamedTuple

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Turn
from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import Setup


class Settlement(NamedTuple):
    stands: Game
    removed: Game | None = None
    """The copy that gave way, if it must be kept in Removed Games."""


def are_one_game(setup: Setup, other: Setup) -> bool:
    """Whether two games with one id are copies, and not strangers that were given the same id."""
    return setup.started == other.started or bool(_people(setup) & _people(other))


def settle(stored: Game, incoming: Game, *, incoming_wins_a_tie: bool = False) -> Settlement:
    """Which of two copies stands, and whether the other must be kept."""
    mended = stored.revision == incoming.revision and _who_and_when(stored) != _who_and_when(
        incoming
    )
    if incoming_wins_a_tie and mended and has_all_turns(stored, incoming):
        return Settlement(incoming, stored)
    if _covers(stored, incoming):
        renamed_differently = not _covers_names(stored, incoming)
        return Settlement(_after_a_tie(stored, incoming) if renamed_differently else stored)
    if _covers(incoming, stored):
        return Settlement(incoming)
    if _rank(stored) > _rank(incoming):
        return Settlement(stored, incoming)
    if _rank(stored) < _rank(incoming) or incoming_wins_a_tie:
        return Settlement(incoming, stored)
    return Settlement(_after_a_tie(stored, incoming), incoming)


def bring_back(removed: Game, stored: Game | None) -> Settlement:
    """The player's choice of a removed copy. Its revision rises, so that the choice travels."""
    revision = max(removed.revision, stored.revision if stored else 0)
    chosen = replace(removed, revision=revision).revised()
    return Settlement(chosen, stored if stored and not has_all_turns(chosen, stored) else None)


def has_all_turns(game: Game, other: Game) -> bool:
    """Whether no roll or written row would be lost with ``other``. Dice stand for their points."""
    if not other.begun:
        return True
    players = [seat.computer for seat in game.seats[: len(other.seats)]]
    if game.rules != other.rules or players != [seat.computer for seat in other.seats]:
        return False
    return all(_has_turns_of_seat(game, other, seat) for seat in range(len(other.seats)))


def _covers(game: Game, other: Game) -> bool:
    """Whether ``game`` stands, and the other copy need be neither kept nor mentioned."""
    if game.revision < other.revision or not has_all_turns(game, other):
        return False
    if game.revision > other.revision or not has_all_turns(other, game):
        return True
    return _without_moves(game) >= _without_moves(other)


def _covers_names(game: Game, other: Game) -> bool:
    return game.revision != other.revision or _people(game.setup) >= _people(other.setup)


def _after_a_tie(stored: Game, incoming: Game) -> Game:
    """Where both copies were changed by hand, the one that stands is raised above the other.

    Each record would otherwise keep its own for good, however often the two were exchanged.
    """
    return stored.revised() if incoming.revision else stored


def _rank(game: Game) -> tuple[bool, int]:
    return game.finished, game.revision


def _without_moves(game: Game) -> tuple[bool, int, int]:
    """How far a game has gone in the ways that add no turn."""
    left = sum(seat.left is not None for seat in game.seats)
    return game.abandoned, left, sum(seat.assisted for seat in game.seats)


def _who_and_when(game: Game) -> object:
    return _people(game.setup), game.setup.started


def _people(setup: Setup) -> set[str]:
    return {person_key(seat.name) for seat in setup.seats if not seat.computer}


def _has_turns_of_seat(game: Game, other: Game, seat: int) -> bool:
    card, other_card = game.cards[seat], other.cards[seat]
    if other.is_result:
        return card.full and card.total == other_card.total
    if not other_card.rows.items() <= card.rows.items():
        return False
    if other_card.extra_bonus > card.extra_bonus or (other_card.full and other_card != card):
        return False
    turns = game.turns_of(seat)
    by_row = {turn.row: turn for turn in turns}
    for number, turn in enumerate(other.turns_of(seat)):
        if turn.row:
            if turn.rolls and _throws(by_row[turn.row]) != _throws(turn):
                return False
        elif number >= len(turns) or _throws(turns[number])[: len(turn.rolls)] != _throws(turn):
            return False
    return True


def _throws(turn: Turn) -> list[object]:
    """Each roll with the hold before it, whatever the order of the dice."""
    return list(zip(((), *turn.holds), map(sorted, turn.rolls), strict=False))

"""A game as one row of the store: its record, and a summary that loads without a replay."""

import gc
import json
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from fiveofakind.formats.gamefile import one_line
from fiveofakind.formats.notation import JsonObject, read_game, write_game
from fiveofakind.game.dice import digits
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.summary import (
    CardSummary,
    GameSummary,
    Outcome,
    State,
    state_of,
    summarize_cards,
)

# The fields of a CardSummary from ``assisted`` on. A stored format: change it only by migration.
_CARD = struct.Struct("<??HBHBB16p6s")
_OUTCOMES = (None, Outcome.WIN, Outcome.DRAW, Outcome.LOSS)


class Packed(NamedTuple):
    """A game ready for the store, and a fraction of its size in memory."""

    id: str
    started: str
    rules: str
    state: State
    held: str
    record: str
    seats: str
    cards: bytes

    @classmethod
    def of(cls, game: Game) -> "Packed":
        written = write_game(game)
        return cls(
            id=game.setup.id,
            started=game.setup.started.astimezone(UTC).isoformat(timespec="microseconds"),
            rules=game.rules.id,
            state=state_of(game),
            held=digits(sorted(game.held)),
            record=one_line(written),
            seats=pack_seats(written),
            cards=b"".join(map(_pack_card, summarize_cards(game))),
        )


def pack_seats(written: JsonObject) -> str:
    return one_line([[s["name"], s.get("computer"), s.get("difficulty")] for s in written["seats"]])


def people_at(seats: str) -> list[object]:
    """Each seat's person, or None for a computer."""
    return [seat[2] for seat in _unpack_seats(seats)]


def is_full(cards: bytes, seat: int) -> bool:
    return any(card[1] for card in list(_CARD.iter_unpack(cards))[seat : seat + 1])


def _pack_card(card: CardSummary) -> bytes:
    return _CARD.pack(*card[5:-3], _OUTCOMES.index(card.outcome), card.rows, card.faces)


def unpack(record: str, held: object = "") -> Game:
    """The record names the faces held; ``held`` says which of two equal dice it was."""
    game = read_game(json.loads(record))
    if not game.held:
        return game
    exact = replace(game, held=frozenset(n for n in range(len(game.dice)) if str(n) in str(held)))
    return exact if exact.held_faces == game.held_faces else game


def unpack_summaries(rows: Iterable[tuple[str, str, str, str, str, bytes]]) -> list[GameSummary]:
    """From id, started, rules, state, seats and cards. Raises ValueError if they are damaged.

    The statistics wait for this loop, so it skips the named tuples' slow constructors.
    """
    new, read_time, read_cards = tuple.__new__, datetime.fromisoformat, _CARD.iter_unpack
    read_seats = cache(_unpack_seats)
    games = []
    try:
        with _no_collections():
            for game_id, started, rules, state, seats, packed in rows:
                cards = [
                    new(CardSummary, seat + card[:6] + (_OUTCOMES[card[6]], card[7], card[8]))
                    for seat, card in zip(read_seats(seats), read_cards(packed), strict=True)
                ]
                games.append(new(GameSummary, (game_id, read_time(started), rules, state, cards)))
    except (TypeError, AttributeError, IndexError, struct.error) as error:
        raise ValueError(error) from error
    if {game.rules for game in games} - RULE_SETS.keys():
        raise ValueError("unknown rules")
    return games


def _unpack_seats(seats: str) -> list[tuple[object, ...]]:
    return [
        (index, name, None if computer else person_key(name), computer, difficulty)
        for index, (name, computer, difficulty) in enumerate(json.loads(seats))
    ]


@contextmanager
def _no_collections() -> Iterator[None]:
    """The collector would search the growing list for cycles over and over, and find none."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()

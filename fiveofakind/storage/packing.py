"""A game as one row of the store: its line of the game file, and a summary that loads quickly."""

import gc
import json
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from fiveofakind.formats.notation import BadGame, format_of, read_game, read_match, write_game
from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.formats.values import JsonObject, one_line
from fiveofakind.game.dice import digits
from fiveofakind.game.game import Game
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.summary import (
    POINTS,
    THROWS,
    CardSummary,
    GameSummary,
    Outcome,
    state_of,
    summarize,
)

UNPLAYABLE_STATE = "unplayable"
"""Of a stored game that the rules refuse. It has no cards, and so counts nowhere."""

SUMMARY_COLUMNS = "id, started, rules, state, seats, cards, match, challenge"
SummaryRow = tuple[str, str, str, str, str, bytes, str | None, str | None]

# The fields of a CardSummary from ``assisted`` on. Changing it needs a new SUMMARY_VERSION.
_CARD = struct.Struct(f"<6?4HB{POINTS.size}s{THROWS.size}s")
_OUTCOMES = (None, Outcome.WIN, Outcome.DRAW, Outcome.LOSS)


class Packed(NamedTuple):
    """A game ready for the store, and a fraction of its size in memory."""

    id: str
    started: str
    rules: str
    state: str
    held: str
    line: str
    format: int
    seats: str
    cards: bytes
    match: str | None
    challenge: str | None

    @classmethod
    def of(cls, game: Game) -> "Packed":
        written = write_game(game)
        return cls(
            id=game.setup.id,
            started=game.setup.started.astimezone(UTC).isoformat(timespec="microseconds"),
            rules=rules_text(game.rules),
            state=state_of(game),
            held=digits(sorted(game.held)),
            line=one_line(written),
            format=format_of(written),
            seats=pack_seats(written),
            cards=b"".join(map(_pack_card, summarize(game).cards)),
            match=one_line(written["match"]) if "match" in written else None,
            challenge=game.setup.challenge,
        )

    @classmethod
    def of_line(cls, line: str, held: str = "") -> "Packed":
        """From a line that was stored once, whether or not it can be replayed."""
        try:
            return cls.of(unpack(line, held))._replace(line=line)
        except BadGame:
            game_id = json.loads(line)["id"]
            return cls(game_id, "", "", UNPLAYABLE_STATE, "", line, 1, "[]", b"", None, None)


def pack_seats(written: JsonObject) -> str:
    return one_line([[s["name"], s.get("computer"), s.get("difficulty")] for s in written["seats"]])


def people_at(seats: str) -> list[object]:
    """Each seat's person, or None for a computer."""
    return [seat[2] for seat in _unpack_seats(seats)]


def is_full(cards: bytes, seat: int) -> bool:
    return any(card[1] for card in list(_CARD.iter_unpack(cards))[seat : seat + 1])


def _pack_card(card: CardSummary) -> bytes:
    return _CARD.pack(*card[5:-3], _OUTCOMES.index(card.outcome), *card[-2:])


def unpack(line: str, held: object = "") -> Game:
    """The line names the faces held; ``held`` says which of two equal dice it was."""
    game = read_game(json.loads(line))
    if not game.held:
        return game
    exact = replace(game, held=frozenset(n for n in range(len(game.dice)) if str(n) in str(held)))
    return exact if exact.held_faces == game.held_faces else game


def unpack_summaries(rows: Iterable[SummaryRow]) -> list[GameSummary]:
    """From SUMMARY_COLUMNS. Raises ValueError if they are damaged.

    The statistics wait for this loop, so it skips the named tuples' slow constructors.
    """
    new, read_time, read_cards = tuple.__new__, datetime.fromisoformat, _CARD.iter_unpack
    read_seats, read_rules = cache(_unpack_seats), cache(parse_rules_text)
    games = []
    try:
        with _no_collections():
            for game_id, started, rules, state, seats, packed, match, challenge in rows:
                cards = [
                    new(CardSummary, seat + c[:10] + (_OUTCOMES[c[10]], c[11], c[12]))
                    for seat, c in zip(read_seats(seats), read_cards(packed), strict=True)
                ]
                fields = (game_id, read_time(started), read_rules(rules), state, cards)
                more = (match and read_match(json.loads(match)), challenge)
                games.append(new(GameSummary, fields + more))
    except (TypeError, AttributeError, IndexError, struct.error) as error:
        raise ValueError(error) from error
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

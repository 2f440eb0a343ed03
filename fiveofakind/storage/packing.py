"""A game as one row of the store: its line of the game file, and a summary that loads quickly."""

import json
import struct
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from fiveofakind.formats.notation import BadGame, read_game, read_match, write_game
from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.formats.values import JsonObject, one_line
from fiveofakind.game.dice import digits
from fiveofakind.game.game import HIGHEST_REVISION, Game
from fiveofakind.game.seats import LONGEST_TEXT, person_key
from fiveofakind.statistics.summary import (
    POINTS,
    THROWS,
    CardSummary,
    GameSummary,
    Outcome,
    summarize,
)

UNPLAYABLE_STATE = "unplayable"
"""Of a stored game that the rules refuse. It has no cards, and so counts nowhere."""

SUMMARY_COLUMNS = "id, started, sorts_at, rules, state, seats, cards, match, challenge"
SummaryRow = tuple[str, str, str, str, str, str, bytes, str | None, str | None]

# A change to these three needs a new SUMMARY_VERSION.
_CARD_FIELDS = (
    *("assisted", "full", "left", "real_dice", "paper"),
    *("total", "upper_bonus", "extra_bonus", "five_kind_rolls", "packed_rows", "packed_faces"),
)
_CARD = struct.Struct(f"<B5?4H{POINTS.size}s{THROWS.size}s")
"""The outcome's place in ``_OUTCOMES``, and then the ``_CARD_FIELDS``."""
_OUTCOMES = (None, Outcome.WIN, Outcome.DRAW, Outcome.LOSS)


class Packed(NamedTuple):
    """A game as its columns in the store, and a fraction of its size in memory."""

    id: str
    record: str
    """Its line of the game file."""
    state: str = UNPLAYABLE_STATE
    started: str = ""
    sorts_at: str = ""
    rules: str = ""
    held: str = ""
    seats: str = "[]"
    cards: bytes = b""
    match: str | None = None
    challenge: str | None = None
    source: bytes | None = None
    """The ``digest`` of the game as the file that it came from spelt it."""

    @classmethod
    def of(cls, game: Game) -> "Packed":
        written, summary = write_game(game), summarize(game)
        return cls(
            id=summary.id,
            record=one_line(written),
            state=summary.state,
            started=sortable(summary.started),
            sorts_at=sortable(summary.sorts_at),
            rules=rules_text(game.rules),
            held=digits(sorted(game.held)),
            seats=pack_seats(written),
            cards=b"".join(map(_pack_card, summary.cards)),
            match=one_line(written["match"]) if "match" in written else None,
            challenge=summary.challenge,
        )

    @classmethod
    def of_line(cls, line: str, held: str = "") -> "Packed":
        """Pack a line that was stored once, whether or not it can be replayed."""
        try:
            return cls.of(unpack(line, held))
        except BadGame:
            return cls(json.loads(line)["id"], line)


def sortable(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="microseconds")


def digest(line: str) -> bytes:
    return blake2b(line.encode(errors="surrogatepass"), digest_size=16).digest()


def pack_seats(written: JsonObject) -> str:
    return one_line([[s["name"], s.get("computer"), s.get("difficulty")] for s in written["seats"]])


def _pack_card(card: CardSummary) -> bytes:
    fields = (getattr(card, name) for name in _CARD_FIELDS)
    return _CARD.pack(_OUTCOMES.index(card.outcome), *fields)


def unpack(line: str, held: object = "") -> Game:
    """Replay a stored line. It names the faces held; ``held`` says which of two equal dice."""
    game = _read_stored(written := json.loads(line))
    if not game.held:
        return game
    if "held" not in written["turns"][-1]:  # How earlier releases stored that all were let go.
        return replace(game, held=frozenset())
    exact = replace(game, held=frozenset(n for n in range(len(game.dice)) if str(n) in str(held)))
    return exact if exact.held_faces == game.held_faces else game


def _read_stored(written: JsonObject) -> Game:
    """Earlier releases stored what a file may no longer hold. Such a game keeps all its turns.

    Its texts and its revision are cut to the limits, and with false dice it is no challenge.
    """
    with suppress(BadGame):
        return read_game(written)
    for part in (written, written.get("match", {}), *written["seats"]):
        for key in part.keys() & {"id", "name", "challenge"}:
            part[key] = part[key][:LONGEST_TEXT]
    written["revision"] = min(written.get("revision", 0), HIGHEST_REVISION // 2)
    with suppress(BadGame):
        return read_game(written)
    return read_game(written | {"challenge": None})


def unpack_summaries(rows: Iterable[SummaryRow]) -> list[GameSummary]:
    """Read summaries from their SUMMARY_COLUMNS, or raise ValueError if they are damaged.

    The statistics wait for this loop, so it skips the named tuples' slow constructors.
    """
    new, read_time, read_cards = tuple.__new__, datetime.fromisoformat, _CARD.iter_unpack
    read_seats, read_rules = cache(_unpack_seats), cache(parse_rules_text)
    games = []
    try:
        for game_id, started, sorts_at, rules, state, seats, packed, match, challenge in rows:
            cards = [
                new(CardSummary, seat + (_OUTCOMES[fields[0]],) + fields[1:])  # noqa: RUF005
                for seat, fields in zip(read_seats(seats), read_cards(packed), strict=True)
            ]
            times = read_time(started), read_time(sorts_at)
            match_of = match and read_match(json.loads(match))
            game = (game_id, *times, read_rules(rules), state, cards, match_of, challenge)
            games.append(new(GameSummary, game))
    except (TypeError, AttributeError, IndexError, struct.error) as error:
        raise ValueError(error) from error
    return games


def _unpack_seats(seats: str) -> list[tuple[object, ...]]:
    return [
        (index, name, None if computer else person_key(name), computer, difficulty)
        for index, (name, computer, difficulty) in enumerate(json.loads(seats))
    ]


def people_in(seats: str) -> list[str | None]:
    """Read the column "seats" as each seat's ``person_key``, or None for a computer."""
    return [None if computer else person_key(name) for name, computer, _ in json.loads(seats)]

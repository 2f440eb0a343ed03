"""Removed Games, as the table "removed" holds them and as the player sees them."""

import json
import sqlite3
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from fiveofakind.formats.values import one_line, read_time, write_time
from fiveofakind.game.setup import now
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage.sqlite.soundness import checksum


class Why(StrEnum):
    DELETED = "deleted"
    GAVE_WAY = "gave-way"


class RemovedGame(NamedTuple):
    number: int
    why: Why
    removed: datetime
    started: datetime
    state: str
    round: int
    names: list[str]
    totals: list[int]


def describe(game: GameSummary, why: Why) -> str:
    """The column "about": all that the list shows and only a replay could tell."""
    totals = [card.total for card in game.cards]
    about = {"why": why, "removed": write_time(now()), "state": game.state, "round": game.round}
    return one_line(about | {"totals": totals})


def insert(db: sqlite3.Connection, game_id: str, about: str, line: str) -> int:
    """Add a line to Removed Games, and return its number there."""
    query = "INSERT INTO removed (id, about, checksum, record) VALUES (?, ?, ?, ?)"
    return db.execute(query, (game_id, about, checksum(game_id, about, line), line)).lastrowid or 0


def listed(db: sqlite3.Connection, number: int | None = None) -> list[RemovedGame]:
    """The removed games, the latest to be removed first, or just the one with this number."""
    query = "SELECT number, about, json_extract(record, '$.started', '$.seats') FROM removed"
    if number is None:
        rows = db.execute(f"{query} ORDER BY number DESC")
    else:
        rows = db.execute(f"{query} WHERE number = ?", (number,))
    return [_read(*row) for row in rows.fetchall()]


def _read(number: int, about_text: str, from_the_line: str) -> RemovedGame:
    about, (started, seats) = json.loads(about_text), json.loads(from_the_line)
    return RemovedGame(
        number=number,
        why=Why(about["why"]),
        removed=read_time(about["removed"]),
        started=read_time(started),
        state=about["state"],
        round=about["round"],
        names=[seat["name"] for seat in seats],
        totals=about["totals"],
    )

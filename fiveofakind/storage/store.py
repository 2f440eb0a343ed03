"""The record: every game ever played, and the one in progress."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import line_of, one_line
from fiveofakind.game.game import Game
from fiveofakind.game.seats import check_name, person_key
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import Findings, GameSummary, State
from fiveofakind.storage.database import FILE_NAME, Database, checksum
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.packing import (
    Packed,
    is_full,
    pack_seats,
    people_at,
    unpack,
    unpack_summaries,
)

__all__ = ["ImportReport", "Packed", "SharedAGame", "Skip", "Store", "unpack"]

BATCH = 500
"""Long reads let go of the file after this many games, so that moves can be saved meanwhile."""


class Skip(Enum):
    """Why a game was not imported."""

    ALREADY_STORED = auto()
    STORED_GOES_FURTHER = auto()
    DIFFERENT_MOVES = auto()
    SECOND_IN_PROGRESS = auto()


class ImportReport(NamedTuple):
    imported: int
    skips: list[tuple[str, Skip]]


class SharedAGame(ValueError):
    """Two people who sat at one table cannot be merged."""


class Store:
    """Every method is one transaction or more, and may raise ``StoreError``."""

    def __init__(self, folder: Path, *, patience: float = 30, name: str = FILE_NAME) -> None:
        self.database = Database(folder / name, patience)

    def save(self, games: Iterable[Game]) -> None:
        with self.database.writing() as db:
            for game in games:
                if game.abandoned and not game.begun:
                    db.execute("DELETE FROM games WHERE id = ?", (game.setup.id,))
                else:
                    _put(db, Packed.of(game))

    def game(self, game_id: str) -> Game | None:
        with self.database.reading() as db:
            return self._one(db, "id = ?", game_id)

    def holds(self, game: Game) -> bool:
        """Whether exactly this game is stored. Quicker than replaying the stored one."""
        with self.database.reading() as db:
            query = "SELECT record FROM games WHERE id = ?"
            return bool(db.execute(query, (game.setup.id,)).fetchone() == (line_of(game),))

    def in_progress(self) -> Game | None:
        with self.database.reading() as db:
            return self._in_progress(db)

    def lines(self, progress: Progress = quietly) -> Iterator[str]:
        """Every game as its line of the game file, oldest first."""
        with self.database.reading() as db:
            numbers = db.execute("SELECT number FROM games ORDER BY started, number").fetchall()
        for first in range(0, len(numbers), BATCH):
            progress(first / len(numbers))
            with self.database.reading() as db:
                query = "SELECT checksum, record FROM games WHERE number = ?"
                rows = [db.execute(query, n).fetchone() for n in numbers[first : first + BATCH]]
            yield from (self._checked(*row) for row in rows if row)

    def summaries(self, person: str | None = None) -> list[GameSummary]:
        """Every game that has started, oldest first; or only one person's."""
        with self.database.reading() as db:
            rows = db.execute(
                "SELECT id, started, rules, state, seats, cards FROM games "
                "WHERE length(cards) ORDER BY started, number"
            ).fetchall()
        try:
            games = unpack_summaries(rows)
        except ValueError as error:
            raise Damaged(self.database.path, "a game's summary cannot be read") from error
        if not person:
            return games
        key = person_key(person)
        return [game for game in games if key in [card.person for card in game.cards]]

    def merge(self, games: Sequence[Packed], progress: Progress = quietly) -> ImportReport:
        """Import games, all or none."""
        skips = []
        with self.database.writing() as db:
            # Ended games go first: one of them may be the end of the game in progress here.
            for count, game in enumerate(sorted(games, key=lambda g: g.state is State.PLAYING)):
                progress(count / len(games))
                if skip := self._merge_one(db, game):
                    skips.append((game.id, skip))
        return ImportReport(len(games) - len(skips), skips)

    def delete(self, game_id: str) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def clear(self) -> None:
        """Delete every game but the one in progress, after a backup."""
        self.database.back_up("clearing")
        with self.database.writing() as db:
            db.execute("DELETE FROM games WHERE state != 'playing'")

    def rename(self, old: str, new: str) -> None:
        """Rename a person. If the new name is someone's already, the two become one."""
        old_key, new_key = person_key(old), person_key(new)
        if not new_key:
            raise ValueError("a name cannot be empty")
        check_name(new)
        with self.database.writing() as db:
            theirs = db.execute("SELECT number, checksum, record FROM games").fetchall()
            for number, *stored in theirs:
                written = json.loads(self._checked(*stored))
                people = {person_key(s["name"]): s for s in written["seats"] if "computer" not in s}
                if old_key not in people:
                    continue
                if new_key != old_key and new_key in people:
                    raise SharedAGame(f"{old} and {new} have played in the same game")
                people[old_key]["name"] = new.strip()
                record = one_line(written)
                db.execute(
                    "UPDATE games SET record = ?, checksum = ?, seats = ? WHERE number = ?",
                    (record, checksum(record), pack_seats(written), number),
                )

    def unanalysed(self) -> list[str]:
        """The ids of games with a person's full card that the coach has not seen, newest first."""
        with self.database.reading() as db:
            seen = set(db.execute("SELECT id, seat FROM skill JOIN games ON game = number"))
        return [
            game.id
            for game in reversed(self.summaries())
            if game.state != State.PLAYING
            and any(c.person and c.full and (game.id, c.seat) not in seen for c in game.cards)
        ]

    def save_findings(self, findings: Mapping[tuple[str, int], Findings]) -> None:
        """Keyed by game id and seat. Only a full card's findings are kept."""
        with self.database.writing() as db:
            for (game_id, seat), skill in findings.items():
                query = "SELECT number, cards FROM games WHERE id = ?"
                for number, cards in db.execute(query, (game_id,)).fetchall():
                    if is_full(cards, seat):
                        row = (number, seat, json.dumps(skill))
                        db.execute("INSERT OR REPLACE INTO skill VALUES (?, ?, ?)", row)

    def findings(self, person: str) -> dict[str, Findings]:
        """The findings on a person's cards, by game id."""
        with self.database.reading() as db:
            rows = db.execute(
                "SELECT id, seats, seat, findings FROM skill JOIN games ON game = number"
            ).fetchall()
        key, people = person_key(person), cache(people_at)
        try:
            return {
                game: Findings(*json.loads(findings))
                for game, seats, seat, findings in rows
                if people(seats)[seat] == key
            }
        except (ValueError, TypeError, IndexError) as error:
            raise Damaged(self.database.path, "the coach's findings cannot be read") from error

    def _merge_one(self, db: sqlite3.Connection, game: Packed) -> Skip | None:
        if stored := db.execute("SELECT record FROM games WHERE id = ?", (game.id,)).fetchone():
            if stored == (game.record,):
                return Skip.ALREADY_STORED
            ours, theirs = self._one(db, "id = ?", game.id), unpack(game.record)
            if ours and not theirs.continues(ours):
                if ours.continues(theirs):
                    return Skip.STORED_GOES_FURTHER
                return Skip.ALREADY_STORED if ours.repeats(theirs) else Skip.DIFFERENT_MOVES
        current = self._in_progress(db) if game.state is State.PLAYING else None
        if current and current.setup.id != game.id:
            if current.begun:
                return Skip.SECOND_IN_PROGRESS
            db.execute("DELETE FROM games WHERE id = ?", (current.setup.id,))
        _put(db, game)
        return None

    def _in_progress(self, db: sqlite3.Connection) -> Game | None:
        return self._one(db, "state = 'playing' ORDER BY started DESC, number DESC")

    def _one(self, db: sqlite3.Connection, where: str, *values: str) -> Game | None:
        row = db.execute(
            f"SELECT checksum, record, held FROM games WHERE {where}", values
        ).fetchone()
        return unpack(self._checked(row[0], row[1]), row[2]) if row else None

    def _checked(self, expected: int, record: object) -> str:
        if not isinstance(record, str) or checksum(record) != expected:
            raise Damaged(self.database.path, "a game does not match its checksum")
        return record


def _put(db: sqlite3.Connection, game: Packed) -> None:
    db.execute(
        "INSERT INTO games (id, started, rules, state, held, seats, cards, record, checksum) "
        "VALUES (:id, :started, :rules, :state, :held, :seats, :cards, :record, :checksum) "
        "ON CONFLICT (id) DO UPDATE SET started = :started, rules = :rules, state = :state, "
        "held = :held, seats = :seats, cards = :cards, record = :record, checksum = :checksum",
        game._asdict() | {"checksum": checksum(game.record)},
    )
    db.execute("DELETE FROM skill WHERE game = (SELECT number FROM games WHERE id = ?)", (game.id,))

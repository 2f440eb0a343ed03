"""The record: every game ever played, and the one in progress."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from fiveofakind.dice import digits
from fiveofakind.game import Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.seats import person_key
from fiveofakind.storage.database import FILE_NAME, Database, checksum
from fiveofakind.storage.gamefile import one_line, record_of
from fiveofakind.storage.notation import read_game
from fiveofakind.storage.summary import (
    CardSummary,
    GameSummary,
    Skill,
    State,
    state_of,
    summarize_cards,
)
from fiveofakind.storage.trouble import Damaged

BATCH = 500
"""Long reads let go of the file after this many games, so that moves can be saved meanwhile."""


class Packed(NamedTuple):
    """A game ready for the store, and a fraction of its size in memory."""

    id: str
    started: str
    rules: str
    state: State
    held: str
    record: str
    cards: list[CardSummary]

    @classmethod
    def of(cls, game: Game) -> "Packed":
        started = game.setup.started.astimezone(UTC).isoformat(timespec="microseconds")
        held = digits(sorted(game.held))
        record, cards = record_of(game), summarize_cards(game)
        return cls(game.setup.id, started, game.rules.id, state_of(game), held, record, cards)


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


def unpack(record: str, held: str = "") -> Game:
    game = read_game(json.loads(record))
    # The record names the faces held; this says which of two equal dice it was.
    return replace(game, held=frozenset(map(int, held))) if held else game


class Store:
    """Every method is one transaction or more, and may raise ``StoreTrouble``."""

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
            found = db.execute("SELECT record FROM games WHERE id = ?", (game.setup.id,))
            return bool(found.fetchone() == (record_of(game),))

    def in_progress(self) -> Game | None:
        with self.database.reading() as db:
            return self._in_progress(db)

    def records(self, progress: Progress = quietly) -> Iterator[str]:
        """Every game as its line of the game file, oldest first."""
        with self.database.reading() as db:
            numbers = [
                n for (n,) in db.execute("SELECT number FROM games ORDER BY started, number")
            ]
        for first in range(0, len(numbers), BATCH):
            progress(first / len(numbers))
            with self.database.reading() as db:
                query = "SELECT checksum, record FROM games WHERE number = ?"
                rows = [r for n in numbers[first : first + BATCH] for r in db.execute(query, (n,))]
            yield from (self._checked(*row) for row in rows)

    def summaries(self, person: str | None = None) -> list[GameSummary]:
        """Every game that has started, oldest first; or only one person's."""
        theirs = "WHERE number IN (SELECT game FROM cards WHERE person = ?)" if person else ""
        with self.database.reading() as db:
            rows = db.execute(
                "SELECT id, started, rules, state, cards.* FROM games JOIN cards ON game = number "
                f"{theirs} ORDER BY started, number, seat",
                (person_key(person),) if person else (),
            ).fetchall()
        games: list[GameSummary] = []
        for row in rows:
            if not games or games[-1].id != row[0]:
                started = datetime.fromisoformat(row[1])
                games.append(GameSummary(row[0], started, row[2], row[3], []))
            games[-1].cards.append(CardSummary._make(row[5:]))
        return games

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
        with self.database.writing() as db:
            theirs = db.execute(
                "SELECT number, checksum, record FROM games WHERE state = 'playing' "
                "OR number IN (SELECT game FROM cards WHERE person = ?)",
                (old_key,),
            ).fetchall()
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
                    "UPDATE games SET record = ?, checksum = ? WHERE number = ?",
                    (record, checksum(record), number),
                )
            db.execute(
                "UPDATE cards SET name = ?, person = ? WHERE person = ?",
                (new.strip(), new_key, old_key),
            )

    def unanalysed(self) -> list[str]:
        """The ids of games with a person's full card that the coach has not seen, newest first."""
        with self.database.reading() as db:
            found = db.execute(
                "SELECT id FROM games WHERE state != 'playing' AND number IN "
                "(SELECT game FROM cards LEFT JOIN skill USING (game, seat) "
                "WHERE person IS NOT NULL AND full AND findings IS NULL) ORDER BY started DESC"
            )
            return [game_id for (game_id,) in found]

    def save_skill(self, findings: Mapping[tuple[str, int], Skill]) -> None:
        """Keyed by game id and seat."""
        with self.database.writing() as db:
            db.executemany(
                "INSERT OR REPLACE INTO skill SELECT game, seat, ? FROM games "
                "JOIN cards ON game = number WHERE id = ? AND seat = ? AND full",
                [(json.dumps(skill), *card) for card, skill in findings.items()],
            )

    def skill(self, person: str) -> dict[str, Skill]:
        """The findings on a person's cards, by game id."""
        with self.database.reading() as db:
            rows = db.execute(
                "SELECT id, findings FROM skill JOIN cards USING (game, seat) "
                "JOIN games ON game = number WHERE person = ?",
                (person_key(person),),
            ).fetchall()
        return {game_id: Skill(*json.loads(findings)) for game_id, findings in rows}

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
        return self._one(db, "state = 'playing' ORDER BY started DESC")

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
        "INSERT INTO games (id, started, rules, state, held, record, checksum) "
        "VALUES (:id, :started, :rules, :state, :held, :record, :checksum) "
        "ON CONFLICT (id) DO UPDATE SET started = :started, rules = :rules, state = :state, "
        "held = :held, record = :record, checksum = :checksum",
        game._asdict() | {"checksum": checksum(game.record)},
    )
    (number,) = db.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
    db.execute("DELETE FROM cards WHERE game = ?", (number,))
    slots = ", ?" * len(CardSummary._fields)
    db.executemany(f"INSERT INTO cards VALUES (?{slots})", [(number, *c) for c in game.cards])

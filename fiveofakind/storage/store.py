"""The record: every game ever played, finished or not."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.documents import Document
from fiveofakind.formats.gamefile import line_of
from fiveofakind.formats.notation import BadGame
from fiveofakind.formats.values import one_line
from fiveofakind.game.copies import repeats, supersedes
from fiveofakind.game.game import Game
from fiveofakind.game.seats import check_name, person_key
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import (
    SUMMARY_VERSION,
    GameSummary,
    State,
    mark_repeated_challenges,
)
from fiveofakind.storage import documents, rows
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.findings import StoredFindings
from fiveofakind.storage.packing import (
    SUMMARY_COLUMNS,
    UNPLAYABLE_STATE,
    Packed,
    pack_seats,
    unpack,
    unpack_summaries,
)
from fiveofakind.storage.rows import UNFINISHED, UNPLAYABLE
from fiveofakind.storage.sqlite.database import FILE_NAME, Database
from fiveofakind.storage.sqlite.soundness import checksum

BATCH = 500
"""Long work lets go of the file after this many games, so that moves can be saved meanwhile."""

_OUTDATED = f"summary_version < {SUMMARY_VERSION}"


class Skip(Enum):
    """Why a game was not imported."""

    ALREADY_STORED = auto()
    STORED_GOES_FURTHER = auto()
    STORED_WAS_REVISED = auto()
    DIFFERENT_MOVES = auto()


class ImportReport(NamedTuple):
    imported: int
    skips: list[tuple[str, Skip]]


class SharedAGame(ValueError):
    """Two people who sat at one table cannot be merged."""


class Store:
    """Every method is one transaction or more, and may raise ``StoreError``."""

    def __init__(self, folder: Path, *, patience: float = 30, name: str = FILE_NAME) -> None:
        self.database = Database(folder / name, patience)
        self.findings = StoredFindings(self.database)
        self.documents = documents.Documents(self.database)

    def save(self, games: Iterable[Game]) -> None:
        """The last unfinished game among them is the one on the table. All others are put aside."""
        with self.database.writing() as db:
            for game in games:
                if game.abandoned and not game.begun:
                    rows.delete(db, "id = ?", game.setup.id)
                    continue
                rows.put(db, Packed.of(game))
                if game.in_progress:
                    for change in (
                        f"aside = 1 WHERE {UNFINISHED} AND NOT aside AND id != ?",
                        "aside = 0 WHERE aside AND id = ?",
                    ):
                        db.execute(f"UPDATE games SET {change}", (game.setup.id,))

    def game(self, game_id: str) -> Game | None:
        """None also if it cannot be replayed."""
        with self.database.reading() as db:
            return self._one(db, "id = ?", game_id)

    def was_deleted(self, game_id: str) -> bool:
        with self.database.reading() as db:
            return bool(db.execute("SELECT 1 FROM deleted WHERE id = ?", (game_id,)).fetchone())

    def holds(self, game: Game) -> bool:
        """Whether exactly this game is stored. Quicker than replaying the stored one."""
        with self.database.reading() as db:
            query = "SELECT record FROM games WHERE id = ?"
            return bool(db.execute(query, (game.setup.id,)).fetchone() == (line_of(game),))

    def in_progress(self) -> Game | None:
        """The game to resume: the latest unfinished one that was not put aside."""
        with self.database.reading() as db:
            order = "length(cards) > 0 DESC, started DESC, number DESC"  # One with a roll first.
            return self._one(db, f"{UNFINISHED} AND NOT aside ORDER BY {order}")

    def unfinished(self) -> list[GameSummary]:
        """The games that have started and can be continued, oldest first."""
        return self.summaries_where(UNFINISHED)

    def summaries(self, person: str | None = None) -> list[GameSummary]:
        """Every game that has started, oldest first; or only one person's."""
        games = self.summaries_where("1")
        mark_repeated_challenges(games)
        if not person:
            return games
        key = person_key(person)
        return [game for game in games if key in [card.person for card in game.cards]]

    def format(self) -> int:
        """The lowest format of game file that holds all the games."""
        with self.database.reading() as db:
            return int(db.execute("SELECT max(format) FROM games").fetchone()[0] or 1)

    def lines(self, progress: Progress = quietly) -> Iterator[str]:
        """Every game as its line of the game file, oldest first."""
        with self.database.reading() as db:
            query = f"SELECT number FROM games WHERE NOT {UNPLAYABLE} ORDER BY started, number"
            numbers = db.execute(query).fetchall()
        for first in range(0, len(numbers), BATCH):
            progress(first / len(numbers))
            with self.database.reading() as db:
                query = "SELECT checksum, record FROM games WHERE number = ?"
                batch = [db.execute(query, n).fetchone() for n in numbers[first : first + BATCH]]
            yield from (self._checked(*row) for row in batch if row)

    def renew_summaries(self, progress: Progress = quietly) -> int:
        """Replay the games that an earlier version summed up, and count them.

        Each batch is saved by itself, so that after a kill the work goes on where it stopped.
        """
        return self._renew(_OUTDATED, progress)

    def find_unplayable(self, progress: Progress = quietly) -> None:
        """Mark the games that cannot be replayed. From then on they are in no list or export.

        A game that has ended was replayed when it was summed up.
        """
        self.renew_summaries(progress)
        self._renew(UNFINISHED, only_unplayable=True)

    def merge(
        self,
        games: Sequence[Packed],
        progress: Progress = quietly,
        others: Iterable[Document] = (),
    ) -> ImportReport:
        """Import games and documents, all or none."""
        skips = []
        with self.database.writing() as db:
            # Ended games go first: of two copies in one file, only the better is then counted.
            for count, game in enumerate(sorted(games, key=lambda g: g.state == State.PLAYING)):
                progress(count / len(games))
                if skip := self._merge_one(db, game):
                    skips.append((game.id, skip))
            documents.merge(db, others)
        return ImportReport(len(games) - len(skips), skips)

    def delete(self, game_id: str) -> None:
        with self.database.writing() as db:
            rows.delete(db, "id = ?", game_id)

    def clear(self) -> None:
        """Delete every game but the unfinished ones, after a backup."""
        self.database.back_up("clearing")
        with self.database.writing() as db:
            rows.delete(db, f"NOT {UNFINISHED}")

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
                line = one_line(written)
                db.execute(
                    "UPDATE games SET record = ?, checksum = ?, seats = ? WHERE number = ?",
                    (line, checksum(line), pack_seats(written), number),
                )
            documents.rename(db, old_key, new_key)

    def summaries_where(self, where: str) -> list[GameSummary]:
        """For this package: ``where`` is SQL, and must hold no text of a player's."""
        self._renew(f"{_OUTDATED} AND {where}")
        with self.database.reading() as db:
            query = f"SELECT {SUMMARY_COLUMNS} FROM games WHERE {where} AND length(cards)"
            found = db.execute(f"{query} ORDER BY started, number").fetchall()
        try:
            return unpack_summaries(found)
        except ValueError as error:
            raise Damaged(self.database.path, "a game's summary cannot be read") from error

    def _renew(
        self, where: str, progress: Progress = quietly, *, only_unplayable: bool = False
    ) -> int:
        with self.database.reading() as db:
            numbers = db.execute(f"SELECT number FROM games WHERE {where}").fetchall()
        for first in range(0, len(numbers), BATCH):
            with self.database.reading() as db:
                query = "SELECT number, checksum, record FROM games WHERE number = ?"
                batch = [db.execute(query, n).fetchone() for n in numbers[first : first + BATCH]]
            renewed = []
            for done, (number, expected, line) in enumerate(filter(None, batch), first):
                progress(done / len(numbers))
                game = Packed.of_line(self._checked(expected, line))
                if game.state == UNPLAYABLE_STATE or not only_unplayable:
                    renewed.append((game.state, game.cards, SUMMARY_VERSION, number, expected))
            if renewed:
                with self.database.writing(derived=True) as db:
                    db.executemany(  # A game that was saved meanwhile is new already.
                        "UPDATE games SET state = ?, cards = ?, summary_version = ? "
                        "WHERE number = ? AND checksum = ?",
                        renewed,
                    )
        return len(numbers)

    def _merge_one(self, db: sqlite3.Connection, game: Packed) -> Skip | None:
        stored = db.execute("SELECT record FROM games WHERE id = ?", (game.id,)).fetchone()
        if stored == (game.line,):
            return Skip.ALREADY_STORED
        if stored and (ours := self._one(db, "id = ?", game.id)):
            theirs = unpack(game.line)
            if not supersedes(theirs, ours):
                return _why_skipped(ours, theirs)
            if theirs.revision < ours.revision:  # Or the copy that it replaces could come back.
                game = Packed.of(replace(theirs, revision=ours.revision))
        rows.put(db, game)
        return None

    def _one(self, db: sqlite3.Connection, where: str, *values: str) -> Game | None:
        query = f"SELECT checksum, record, held FROM games WHERE {where}"
        row = db.execute(query, values).fetchone()
        with suppress(BadGame):
            return unpack(self._checked(row[0], row[1]), row[2]) if row else None
        return None

    def _checked(self, expected: int, line: object) -> str:
        if not isinstance(line, str) or checksum(line) != expected:
            raise Damaged(self.database.path, "a game does not match its checksum")
        return line


def _why_skipped(ours: Game, theirs: Game) -> Skip:
    if ours.revision > theirs.revision:
        return Skip.STORED_WAS_REVISED
    if supersedes(ours, theirs):
        return Skip.STORED_GOES_FURTHER
    return Skip.ALREADY_STORED if repeats(ours, theirs) else Skip.DIFFERENT_MOVES

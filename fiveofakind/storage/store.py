"""The record: every game ever played, finished or not."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from fiveofakind.folders import waiting_file
from fiveofakind.formats.gamefile import line_of
from fiveofakind.formats.notation import BadGame
from fiveofakind.game.game import Game
from fiveofakind.game.seats import person_key
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import SUMMARY_VERSION, GameSummary, mark_repeated_challenges
from fiveofakind.storage import removed
from fiveofakind.storage.documents import Documents
from fiveofakind.storage.errors import Damaged, StoreError
from fiveofakind.storage.findings import StoredFindings
from fiveofakind.storage.ledger import GAME_COLUMNS, Ledger, checked, row_of
from fiveofakind.storage.packing import (
    SUMMARY_COLUMNS,
    UNPLAYABLE_STATE,
    Packed,
    unpack,
    unpack_summaries,
)
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.sqlite.database import FILE_NAME, Database, NoDatabase
from fiveofakind.storage.waiting import Change, WaitingMoves

BATCH = 500
"""Long work lets go of the file after this many games, so that moves can be saved meanwhile."""
UNFINISHED = "state = 'playing'"
UNPLAYABLE = f"state = '{UNPLAYABLE_STATE}'"

_OUTDATED = f"summary_version < {SUMMARY_VERSION}"

log = logging.getLogger(__name__)


class Store:
    """Whatever is read includes the moves that wait. Any method may raise ``StoreError``."""

    def __init__(
        self, folder: Path, *, timeout: float = 30, waiting: WaitingMoves | None = None
    ) -> None:
        """``timeout`` is how many seconds to wait for another writer."""
        self.folder = folder
        self.waiting = waiting or WaitingMoves(waiting_file(folder))
        self.database = Database(folder / FILE_NAME, timeout)
        self.findings = StoredFindings(self.database)
        self.documents = Documents(self.database)

    def with_timeout(self, seconds: float) -> "Store":
        return Store(self.folder, timeout=seconds, waiting=self.waiting)

    def only_waiting(self) -> "Store":
        """The games that wait, for reading when the record itself cannot be read."""
        store = self.with_timeout(0)
        store.database = NoDatabase(self.database.path, 0)
        store.documents = Documents(store.database)
        return store

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self.database.reading() as db:
            self.waiting.include(db)
            yield db

    def save(self, games: Iterable[Game]) -> list[RemovedGame]:
        return self.save_changes(map(Change, games))

    def save_changes(self, changes: Iterable[Change]) -> list[RemovedGame]:
        """Save the player's games, and return any copies that gave way.

        The last unfinished game among them is the one on the table. All others are put aside.
        """
        gave_way = []
        with self.database.writing() as db:
            for game, before in changes:
                gave_way.append(Ledger(db).change(before, game))
                if game.in_progress:
                    for change in (
                        f"aside = 1 WHERE {UNFINISHED} AND NOT aside AND id != ?",
                        "aside = 0 WHERE aside AND id = ?",
                    ):
                        db.execute(f"UPDATE games SET {change}", (game.setup.id,))
        return list(filter(None, gave_way))

    def game(self, game_id: str) -> Game | None:
        """The game with this id, unless there is none or it cannot be replayed."""
        return self._first_game("id = ?", game_id)

    def holds(self, game: Game) -> bool:
        """Whether exactly this game is stored. Quicker than replaying the stored one."""
        with self.database.reading() as db:
            return Ledger(db).holds(game)

    def accounts_for(self, game: Game) -> bool:
        """Whether the record has this copy's turns, or a correction that was made after it."""
        with self.database.reading() as db:
            ledger = Ledger(db)
            return ledger.accounts_for(line_of(game)) or ledger.outranks(game)

    def in_progress(self) -> Game | None:
        """The game to resume: the latest unfinished one that was not put aside."""
        order = "length(cards) > 0 DESC, sorts_at DESC, number DESC"  # One with a roll first.
        return self._first_game(f"{UNFINISHED} AND NOT aside ORDER BY {order}")

    def put_aside(self) -> None:
        """Leave no game on the table, so that none is resumed."""
        with self.database.writing() as db:
            db.execute(f"UPDATE games SET aside = 1 WHERE {UNFINISHED} AND NOT aside")

    def latest_start(self) -> datetime | None:
        with self.reading() as db:
            query = "SELECT sorts_at FROM games WHERE length(cards) ORDER BY sorts_at DESC LIMIT 1"
            found = db.execute(query).fetchone()
        with self._reading_summaries():
            return datetime.fromisoformat(found[0]) if found else None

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

    def summaries_where(self, where: str, *values: str) -> list[GameSummary]:
        """The games that have started and meet an SQL condition, oldest first."""
        self._renew(f"{_OUTDATED} AND {where}", values)
        with self.reading() as db:
            return self._summaries(db, where, *values)

    def lines(self, progress: Progress = quietly) -> Iterator[str]:
        """Every game as its line of the game file, oldest first."""
        with self.reading() as db:
            query = f"SELECT id FROM games WHERE NOT {UNPLAYABLE} ORDER BY sorts_at, number"
            ids = db.execute(query).fetchall()
        for first in range(0, len(ids), BATCH):
            progress(first / len(ids))
            with self.reading() as db:
                query = "SELECT record, checksum FROM games WHERE id = ?"
                rows = [db.execute(query, key).fetchone() for key in ids[first : first + BATCH]]
                lines = [checked(*row) for row in rows if row]
            yield from lines

    def renew_summaries(self, progress: Progress = quietly) -> int:
        """Replay the games that an earlier version summed up, and count them.

        Each batch is saved by itself, so that after a kill the work goes on where it stopped.
        """
        return self._renew(_OUTDATED, progress=progress)

    def find_unplayable(self, progress: Progress = quietly) -> None:
        """Mark the games that cannot be replayed. From then on they are in no list or export.

        A game that has ended was replayed when it was summed up.
        """
        self.renew_summaries(progress)
        self._renew(UNFINISHED, only_unplayable=True)

    def delete(self, game_id: str) -> list[int]:
        """Move a game to Removed Games, and return its number there, in a list."""
        return self._remove("id = ?", game_id)

    def clear(self) -> list[int]:
        """Move every game but the unfinished ones to Removed Games, and return their numbers."""
        return self._remove(f"NOT {UNFINISHED}")

    def removed_games(self) -> list[RemovedGame]:
        """The latest to be removed comes first."""
        with self.database.reading() as db, self._reading_summaries():
            return removed.listed(db)

    def removed_lines(self) -> list[str]:
        with self.database.reading() as db:
            query = "SELECT record, checksum, id, about FROM removed ORDER BY number"
            return [checked(*row) for row in db.execute(query).fetchall()]

    def bring_back(self, numbers: Sequence[int], progress: Progress = quietly) -> list[RemovedGame]:
        """Make removed games count again, all or none, and return the copies that gave way."""
        gave_way = []
        with self.database.writing() as db:
            last = db.execute("SELECT max(number) FROM games").fetchone()[0] or 0
            for done, number in enumerate(numbers):
                progress(done / len(numbers))
                gave_way.append(Ledger(db).bring_back(number))
            db.execute(f"UPDATE games SET aside = 1 WHERE {UNFINISHED} AND number > ?", (last,))
        self.back_up_if_possible()
        return list(filter(None, gave_way))

    def destroy_removed(self, numbers: Iterable[int]) -> None:
        """Empty Removed Games of these, which is the one way to destroy a game."""
        with self.database.writing() as db:
            db.executemany("DELETE FROM removed WHERE number = ?", zip(numbers))
        self.back_up_if_possible()

    def back_up_if_possible(self) -> None:
        """Back up a change that a repair must not undo. The change stands even without a backup."""
        try:
            self.database.back_up()
        except StoreError as error:
            log.warning("No backup could be made: %s", error)

    def _remove(self, where: str, *values: str) -> list[int]:
        self._renew(f"{_OUTDATED} AND {where}", values)
        with self.database.writing() as db:
            numbers = list(map(Ledger(db).delete, self._summaries(db, where, *values)))
        self.back_up_if_possible()
        return numbers

    def _summaries(self, db: sqlite3.Connection, where: str, *values: str) -> list[GameSummary]:
        query = f"SELECT {SUMMARY_COLUMNS} FROM games WHERE {where} AND length(cards)"
        rows = db.execute(f"{query} ORDER BY sorts_at, number", values).fetchall()
        with self._reading_summaries():
            return unpack_summaries(rows)

    @contextmanager
    def _reading_summaries(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, KeyError) as error:
            raise Damaged(self.database.path, "a game's summary cannot be read") from error

    def _renew(
        self,
        where: str,
        values: Sequence[str] = (),
        progress: Progress = quietly,
        *,
        only_unplayable: bool = False,
    ) -> int:
        with self.database.reading() as db:
            numbers = db.execute(f"SELECT number FROM games WHERE {where}", values).fetchall()
        for first in range(0, len(numbers), BATCH):
            with self.database.reading() as db:
                query = "SELECT number, record, checksum, held FROM games WHERE number = ?"
                rows = [db.execute(query, n).fetchone() for n in numbers[first : first + BATCH]]
                batch = [
                    (number, checked(line, expected), expected, held)
                    for number, line, expected, held in filter(None, rows)
                ]
            renewed = []
            for done, (number, line, expected, held) in enumerate(batch, first):
                progress(done / len(numbers))
                game = Packed.of_line(line, held)
                if game.state == UNPLAYABLE_STATE or not only_unplayable:
                    renewed.append((*row_of(game), number, expected))
            if renewed:
                columns = ", ".join(f"{column} = ?" for column in GAME_COLUMNS)
                with self.database.writing(derived=True) as db:
                    db.executemany(  # A game that was saved meanwhile is new already.
                        f"UPDATE games SET {columns} WHERE number = ? AND checksum = ?", renewed
                    )
        return len(numbers)

    def _first_game(self, where: str, *values: str) -> Game | None:
        with self.reading() as db:
            query = f"SELECT record, checksum, held FROM games WHERE {where} LIMIT 1"
            for line, expected, held in db.execute(query, values).fetchall():
                with suppress(BadGame):  # It is set apart, with a notice, once the window is up.
                    return unpack(checked(line, expected), held)
        return None

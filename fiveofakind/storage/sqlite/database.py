"""The SQLite file: creating and converting it, its transactions and its checks."""

import os
import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock

from fiveofakind.storage.errors import (
    Damaged,
    DiskFull,
    Incomplete,
    Missing,
    ReadOnly,
    store_errors,
)
from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.backups import (
    Backups,
    copy_in_steps,
    games_beyond,
    is_from_1_0,
    unique_stamp,
)
from fiveofakind.storage.sqlite.soundness import (
    check,
    connect,
    forbids_writing,
    is_there,
    make_durable,
    version_of,
)

FILE_NAME = "games.sqlite3"

_seen: set[Path] = set()
"""The records that this process has opened. One that is gone later was lost, backups or none."""


class Database:
    """Connects afresh for each transaction, so any thread may use it and no file stays locked."""

    def __init__(self, path: Path, patience: float) -> None:
        """``patience`` is how many seconds to wait for another writer."""
        self.path = path
        self.journal = path.with_name(f"{path.name}-journal")
        self._patience = patience
        self._backups = Backups(path.parent / "backups")
        self._stand_in: sqlite3.Connection | None = None
        """A converted copy in memory, of an old record that cannot be converted where it is."""
        self._stand_in_lock = RLock()

    def exists(self) -> bool:
        """False if there never was a record. One that has gone raises ``Missing``."""
        with store_errors(self.path):
            if is_there(self.path):
                _seen.add(self.path)
                return True
            if self.path in _seen or self.backups():
                raise Missing(self.path)
            return False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Looking creates nothing: where there never was a record, it reads as an empty one."""
        with store_errors(self.path), self._open(stand_in=True) as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self, *, derived: bool = False) -> Iterator[sqlite3.Connection]:
        """What is ``derived`` can be worked out again, so it may go to a copy in memory."""
        try:
            with store_errors(self.path):
                if not self.exists():
                    self.create()
                with self._open(stand_in=derived) as db:
                    db.execute("BEGIN IMMEDIATE")
                    yield db
                    db.execute("COMMIT")
        except ReadOnly as error:
            if forbids_writing(self.path):
                raise Damaged(self.path, "its header forbids writing") from error
            raise

    def create(self) -> None:
        """It appears whole or not at all, so an empty file can only be damage."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.journal.exists() and not self.path.exists():  # It belongs to another file.
            self.journal.unlink(missing_ok=True)
        draft = self.path.with_name(f".{unique_stamp()}.part")
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                make_durable(db)
                _migrate(db)
            with suppress(OSError):  # Unlike renaming, this never replaces another start's file.
                os.link(draft, self.path)
            if not self.path.exists():  # Not every disk has links.
                draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def check(self, *, on_a_copy: bool = False) -> None:
        """Raise ``Damaged`` unless it is sound and has lost no game.

        That takes a while, during which moves can be saved only if it is done ``on_a_copy``.
        """
        if not self.exists():
            return
        with store_errors(self.path), closing(self._connect()) as db:
            version_of(db, self.path)
            with closing(sqlite3.connect("")) as copy:
                if on_a_copy:
                    copy_in_steps(db, copy)
                check(copy if on_a_copy else db, self.path)
        self._check_for_losses()

    def backups(self) -> list[Path]:
        """Latest first."""
        return self._backups.all()

    def back_up(self, reason: str = "play") -> None:
        """The copy is checked in full, so this is also how hidden damage comes to light."""
        if self.exists():
            self._copy(reason)
            self._check_for_losses()

    def known_ids(self) -> set[str]:
        """Those of its games, and of the games that were deleted on purpose."""
        with store_errors(self.path), closing(self._connect()) as db:
            query = "SELECT id FROM games"
            if version_of(db, self.path) > 1:
                query += " UNION ALL SELECT id FROM deleted"
            return {game_id for (game_id,) in db.execute(query).fetchall()}

    def _check_for_losses(self) -> None:
        with store_errors(self.path):
            if backups := [path for path in self.backups() if not is_from_1_0(path)]:
                known = self.known_ids()
                if any(games_beyond(backup, known) for backup in backups):
                    raise Incomplete(self.path)

    def _copy(self, reason: str) -> None:
        with store_errors(self.path):
            with closing(self._connect()) as db:
                version_of(db, self.path)
                self._backups.add(db, self.path, reason)
            self._backups.prune(reason, self.known_ids)

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path, self._patience)

    @contextmanager
    def _open(self, *, stand_in: bool) -> Iterator[sqlite3.Connection]:
        if not self.exists():
            with closing(_converted_in_memory(None)) as db:
                yield db
            return
        with closing(self._connect()) as db:
            current = version_of(db, self.path) == len(schema.MIGRATIONS)
            make_durable(db)
            db.execute("PRAGMA foreign_keys = ON")
            if current or self._convert(db, or_stand_in=stand_in):
                yield db
                return
        with self._stand_in_lock:
            assert self._stand_in
            try:
                yield self._stand_in
            finally:
                self._stand_in.rollback()

    def _convert(self, db: sqlite3.Connection, *, or_stand_in: bool) -> bool:
        """False if the stand-in is to serve."""
        if or_stand_in and self._stand_in:
            return False
        try:
            with store_errors(self.path):
                self._copy("migration")
                _migrate(db)
        except (ReadOnly, DiskFull):
            if not or_stand_in:
                raise
            db.rollback()
            self._stand_in = _converted_in_memory(db)
            weakref.finalize(self, self._stand_in.close)
            return False
        return True


def _converted_in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        source.backup(db)
    _migrate(db)
    return db


def _migrate(db: sqlite3.Connection) -> None:
    db.execute("BEGIN IMMEDIATE")
    version = db.execute("PRAGMA user_version").fetchone()[0]  # Another start may have come first.
    for step in schema.MIGRATIONS[version:]:
        for statement in step.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {max(version, len(schema.MIGRATIONS))}")
    db.execute("COMMIT")

"""The SQLite file: creating and converting it, its transactions and its checks."""

import os
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock

from fiveofakind.files import discard
from fiveofakind.game.seats import person_key
from fiveofakind.storage.errors import (
    Damaged,
    DiskFull,
    Missing,
    ReadOnly,
    store_errors,
)
from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.backups import Backups, copy_in_steps, unique_stamp
from fiveofakind.storage.sqlite.soundness import (
    check,
    checksum,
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

    def __init__(self, path: Path, timeout: float) -> None:
        """``timeout`` is how many seconds to wait for another writer."""
        self.path = path
        self.journal = path.with_name(f"{path.name}-journal")
        self._timeout = timeout
        self.backups = Backups(path.parent / "backups")
        self._stand_in: sqlite3.Connection | None = None
        """A converted copy in memory, of an old record that cannot be converted where it is."""
        self._stand_in_lock = RLock()

    def exists(self) -> bool:
        """False if there never was a record. One that has gone raises ``Missing``."""
        with store_errors(self.path):
            if is_there(self.path):
                _seen.add(self.path)
                return True
            if self.path in _seen or self.backups.folder.is_dir():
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
        """Make a new record. It appears whole or not at all, so an empty file is damage."""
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
            discard(draft)

    def check(self, *, on_a_copy: bool = False) -> None:
        """Raise ``Damaged`` unless it is sound.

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

    def back_up(self) -> None:
        """Make a backup. It is checked in full, which also brings hidden damage to light."""
        if not self.exists():
            return
        backup = self.backups.new_path("play")
        with self.writing() as db:  # Noted first, so that the backup knows itself.
            note_backups(db, [backup.name])
        with store_errors(self.path), closing(self._connect()) as db:
            self.backups.write(db, self.path, backup)
        self.backups.prune("play", self.known_backups())

    def known_backups(self) -> set[str]:
        """The names of the backups that hold nothing which the record lacks."""
        with self.reading() as db:
            return {name for (name,) in db.execute("SELECT name FROM known_backups")}

    def is_current(self) -> bool:
        """Whether it is there, and can be read without being converted first."""
        with store_errors(self.path):
            if not self.exists():
                return False
            with closing(self._connect()) as db:
                return version_of(db, self.path) == len(schema.MIGRATIONS)

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path, self._timeout)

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
                backup = self.backups.new_path("migration")
                self.backups.write(db, self.path, backup)
                _migrate(db, backups=[backup.name])
        except (ReadOnly, DiskFull):
            if not or_stand_in:
                raise
            db.rollback()
            self._stand_in = _converted_in_memory(db)
            weakref.finalize(self, self._stand_in.close)
            return False
        return True


class NoDatabase(Database):
    """Reads as empty, in place of a record that cannot be read."""

    def exists(self) -> bool:
        return False


def _converted_in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        source.backup(db)
    _migrate(db)
    return db


def note_backups(db: sqlite3.Connection, names: Iterable[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO known_backups VALUES (?)", zip(names))


def _migrate(db: sqlite3.Connection, backups: Iterable[str] = ()) -> None:
    db.execute("BEGIN IMMEDIATE")
    version = db.execute("PRAGMA user_version").fetchone()[0]  # Another start may have come first.
    for step in schema.MIGRATIONS[version:]:
        for statement in step.split(";"):
            db.execute(statement)
    _renew_person_keys(db)
    note_backups(db, backups)
    db.execute(f"PRAGMA user_version = {max(version, len(schema.MIGRATIONS))}")
    db.execute("COMMIT")


def _renew_person_keys(db: sqlite3.Connection) -> None:
    """Record 2 told apart names that differ in spacing or invisible marks."""
    query = "SELECT kind, person, key, value, revision, checksum FROM documents"
    for kind, person, key, value, revision, expected in db.execute(query).fetchall():
        new_key = person_key(person)
        if new_key != person and checksum(kind, person, key, value, revision) == expected:
            db.execute(
                "UPDATE OR IGNORE documents SET person = ?, checksum = ? "
                "WHERE kind = ? AND person = ? AND key = ?",
                (new_key, checksum(kind, new_key, key, value, revision), kind, person, key),
            )

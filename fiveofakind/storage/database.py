"""The SQLite file: its schema, its transactions and its backups."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from fiveofakind.storage.errors import Damaged, TooNew, store_errors
from fiveofakind.storage.schema import MIGRATIONS

FILE_NAME = "games.sqlite3"
BACKUPS_KEPT = 5
_STALE_SECONDS = 3600


def checksum(text: str | bytes) -> int:
    return zlib.crc32(text.encode() if isinstance(text, str) else text)


def timestamp() -> str:
    """For file names that sort by age."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


class Database:
    """Connects afresh for each transaction, so any thread may use it and no file stays locked."""

    def __init__(self, path: Path, patience: float) -> None:
        """``patience`` is how many seconds to wait for another writer."""
        self.path = path
        self._patience = patience
        self._backups = path.parent / "backups"

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Looking creates nothing: a missing file reads as an empty record."""
        with store_errors(self.path):
            blank = not self.path.exists()
            with closing(self._connect(in_memory=blank)) as db:
                if blank:
                    _migrate(db)
                else:
                    self._upgrade(db)
                db.execute("BEGIN")
                yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with store_errors(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            fresh = not self.path.exists()
            with closing(self._connect()) as db:
                if fresh:
                    _migrate(db)
                self._upgrade(db)
                db.execute("BEGIN IMMEDIATE")
                yield db
                db.execute("COMMIT")

    def backups(self) -> list[Path]:
        """Newest first."""
        return sorted(self._backups.glob("[0-9]*-*-*-*.sqlite3"), reverse=True)

    def back_up(self, reason: str = "play") -> None:
        """Each reason keeps its own few, so that play never pushes out a copy made for safety."""
        if not self.path.exists():
            return
        with store_errors(self.path):
            with closing(self._connect()) as db:
                _version(db, self.path)
            self._backups.mkdir(exist_ok=True)
            draft = self._backups / f"{timestamp()}-{reason}.part"
            try:
                with closing(self._connect()) as db, closing(sqlite3.connect(draft)) as copy:
                    db.backup(copy, pages=256, sleep=0.02)  # Moves get saved between the steps.
                if not is_sound(draft):  # A bad copy must never push out a good one.
                    raise Damaged(self.path)
                draft.replace(draft.with_suffix(".sqlite3"))
            finally:
                draft.unlink(missing_ok=True)
            self._prune(reason, draft.stem)

    def _prune(self, reason: str, newest: str) -> None:
        # The newest is named apart, as a clock that was set back would sort it last.
        older = [p for p in self.backups() if p.stem.endswith(reason) and p.stem != newest]
        with suppress(OSError):
            for old in older[BACKUPS_KEPT - 1 :]:
                old.unlink()
            for draft in self._backups.glob("[0-9]*.part*"):  # Left by a kill.
                if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                    draft.unlink()

    def _connect(self, *, in_memory: bool = False) -> sqlite3.Connection:
        target = ":memory:" if in_memory else self.path
        return sqlite3.connect(target, timeout=self._patience, isolation_level=None)

    def _upgrade(self, db: sqlite3.Connection) -> None:
        version = _version(db, self.path)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        if version == len(MIGRATIONS):
            return
        if version > 0:
            self.back_up("migration")
        elif self.backups():
            raise Damaged(self.path, "it has been emptied")
        _migrate(db)


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise TooNew(path)
    return version


def _migrate(db: sqlite3.Connection) -> None:
    db.execute("BEGIN IMMEDIATE")
    version = db.execute("PRAGMA user_version").fetchone()[0]  # Another start may have come first.
    if version <= 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("unsupported file: it holds something else")
    for step in MIGRATIONS[version:]:
        for statement in step.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {max(version, len(MIGRATIONS))}")
    db.execute("COMMIT")


def is_sound(path: Path) -> bool:
    """Check every page and every game. It takes a while, so it is no part of starting up.

    A newer version's file cannot be judged, and raises ``TooNew``.
    """
    if not path.exists():
        return True
    try:
        with store_errors(path), closing(sqlite3.connect(path)) as db:
            if (version := _version(db, path)) <= 0:
                return False
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                return False
            db.execute("SELECT id, held, seats, cards, game, seat FROM games, skill LIMIT 1")
            if db.execute("SELECT 1 FROM skill WHERE NOT json_valid(findings)").fetchone():
                return False
            query = "SELECT checksum, CAST(record AS BLOB) FROM games"
            if version > 1:
                query += " UNION ALL SELECT checksum, CAST(value AS BLOB) FROM documents"
            return all(expected == checksum(text or b"") for expected, text in db.execute(query))
    except Damaged:
        return False

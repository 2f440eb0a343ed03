"""Opening a file, and judging whether it is a whole record."""

import sqlite3
import zlib
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from fiveofakind.storage.errors import Damaged, Missing, TooNew, store_errors
from fiveofakind.storage.sqlite import schema

_HIGHEST_VERSION_EVER = 100
_WRITE_VERSION = 18
"""The byte of SQLite's header that makes a file read-only if it is above 2."""


def checksum(*parts: object) -> int:
    return zlib.crc32("\0".join(map(str, parts)).encode())


def connect(path: Path, timeout: float = 30) -> sqlite3.Connection:
    """Open a file that exists. SQLite would put an empty one in the place of any other."""
    if not is_there(path):
        raise Missing(path)
    return sqlite3.connect(path, timeout=timeout, isolation_level=None)


def is_there(path: Path) -> bool:
    """Whether a file exists. Unlike ``Path.exists``, it raises if the folder may not be read."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def make_durable(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = EXTRA")  # With FULL, a power cut can undo the last move.
    db.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the drive's cache.


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """One that this program can read. Anything else raises ``TooNew`` or ``Damaged``."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if 0 < version <= len(schema.MIGRATIONS):
        return version
    if 0 < version <= _HIGHEST_VERSION_EVER and not _is_one_bit_off(db, version):
        raise TooNew(path)
    raise Damaged(path, f"no release has version {version}" if version else "it has been emptied")


def is_sound(path: Path) -> bool:
    """A newer version's file cannot be judged, and raises ``TooNew``."""
    try:
        with store_errors(path), closing(connect(path)) as db:
            check(db, path)
    except Damaged:
        return False
    return not forbids_writing(path)


def check(db: sqlite3.Connection, path: Path) -> None:
    """Go through every page and every game, and raise ``Damaged`` at the first fault."""
    version = version_of(db, path)
    if not _shape_of(version) <= _shape(db):
        raise Damaged(path, "its tables are not as they should be")
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged(path, "it fails SQLite's own check")
    if db.execute("SELECT 1 FROM skill WHERE NOT json_valid(findings)").fetchone():
        raise Damaged(path, "the coach's findings cannot be read")
    query = "SELECT checksum, record FROM games"
    if not _match_their_checksums(db, query):
        raise Damaged(path, "a game does not match its checksum")
    query = "SELECT checksum, id, about, record FROM removed"
    if version > 2 and not _match_their_checksums(db, query):
        raise Damaged(path, "a removed game does not match its checksum")
    query = "SELECT checksum, kind, person, key, value, revision FROM documents"
    if version > 1 and not _match_their_checksums(db, query):
        raise Damaged(path, "a document does not match its checksum")


def forbids_writing(path: Path) -> bool:
    """Whether the system refuses to let the file be written.

    Not for everyday use: closing a file drops this process's locks on it.
    """
    with suppress(OSError), path.open("rb") as file:
        return file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] > b"\2"
    return False


def _match_their_checksums(db: sqlite3.Connection, query: str) -> bool:
    with closing(db.execute(query)) as rows:  # Or an error's traceback would keep the file open.
        return all(expected == checksum(*parts) for expected, *parts in rows)


def _is_one_bit_off(db: sqlite3.Connection, version: int) -> bool:
    """Every version changes the tables. Still, the very next one gets the benefit of the doubt."""
    latest = len(schema.MIGRATIONS)
    near = [known for known in range(1, latest + 1) if (known ^ version).bit_count() == 1]
    return version > latest + 1 and any(_shape(db) == _shape_of(known) for known in near)


def _shape(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    """What the tables and indexes consist of, however their definitions are spelt."""
    query = "SELECT m.name, p.* FROM sqlite_master m, pragma_{}(m.name) p"
    parts = ("table_info", "foreign_key_list", "index_info")
    return {row for part in parts for row in db.execute(query.format(part)).fetchall()}


def _shape_of(version: int) -> set[tuple[object, ...]]:
    return _shape_after(schema.MIGRATIONS[:version])


@cache
def _shape_after(steps: tuple[str, ...]) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(steps))
        return _shape(db)

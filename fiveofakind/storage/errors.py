"""What can go wrong with the store through no fault of the program."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StoreError(Exception):
    cause = "cannot be read or written"

    def __init__(self, path: Path, detail: object = "") -> None:
        super().__init__(f"{path}: the record {self.cause}" + (f" ({detail})" if detail else ""))


class Busy(StoreError):
    cause = "is busy with another program"


class DiskFull(StoreError):
    cause = "cannot grow, because the disk is full"


class ReadOnly(StoreError):
    cause = "cannot be written in this folder"


class Damaged(StoreError):
    cause = "is damaged"


class Missing(Damaged):
    cause = "has disappeared"


class Incomplete(Damaged):
    cause = "lacks games that its backups hold"


class NotMended(StoreError):
    def __init__(self, path: Path, fault: Damaged, obstacle: StoreError) -> None:
        self.fault, self.obstacle = fault, obstacle
        self.cause = f"{fault.cause}, and cannot be mended: it {obstacle.cause}"
        super().__init__(path)


class TooNew(StoreError):
    cause = "was written by a newer Five of a Kind, and is left untouched"


_BY_SQLITE_CODE: dict[int, type[StoreError]] = {
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_LOCKED: Busy,
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_READONLY: ReadOnly,
    sqlite3.SQLITE_CANTOPEN: ReadOnly,
    sqlite3.SQLITE_PERM: ReadOnly,
    sqlite3.SQLITE_IOERR: StoreError,
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_NOTADB: Damaged,
    sqlite3.SQLITE_TOOBIG: Damaged,
}
_BY_ERRNO: dict[int | None, type[StoreError]] = {
    errno.ENOSPC: DiskFull,
    errno.EDQUOT: DiskFull,
    errno.EACCES: ReadOnly,
    errno.EROFS: ReadOnly,
}
_IN_USE_ON_WINDOWS = (32, 33)
# Damage that SQLite reports under its catch-all code.
_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "table games has no column",
    "Could not decode",
    "unsupported file",
    "malformed",
)


@contextmanager
def store_errors(path: Path) -> Iterator[None]:
    """Tell a full disk and the like apart from a bug, which passes through as it is."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        kind = _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if str(error).startswith(_SIGNS_OF_DAMAGE):
            kind = Damaged
        if kind is None:
            raise
        raise kind(path, error) from error
    except UnicodeDecodeError as error:  # SQLite's own message may quote the damaged bytes.
        raise Damaged(path) from error
    except OSError as error:
        in_use = getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS
        raise (Busy if in_use else _BY_ERRNO.get(error.errno, StoreError))(
            path, error.strerror
        ) from error

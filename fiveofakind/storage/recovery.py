"""Putting a damaged record right. The damaged file is kept, never deleted."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.documents import Document
from fiveofakind.storage.database import checksum, is_sound, timestamp
from fiveofakind.storage.documents import COLUMNS, unpack_document
from fiveofakind.storage.errors import TooNew, store_errors
from fiveofakind.storage.packing import unpack
from fiveofakind.storage.store import Store


class Recovery(NamedTuple):
    set_aside: Path
    backup_made: datetime | None
    """When the restored backup was made, or None if there was no sound one."""
    rescued: int
    """Games newer than the backup that could still be read from the damaged file."""


def recover(store: Store) -> Recovery | None:
    """None if the record is sound after all, as when another process has just mended it."""
    path = store.database.path
    with store_errors(path):
        if is_sound(path):
            return None
        stamp = timestamp()
        set_aside = path.with_name(f"damaged-{stamp}.sqlite3")
        shutil.copyfile(path, set_aside)
        # The mended file is built apart and swapped in whole, so a kill here loses nothing.
        mended = Store(path.parent, name=f"mending-{stamp}.part")
        try:
            backup = next(filter(_usable, store.database.backups()), None)
            if backup:
                shutil.copyfile(backup, mended.database.path)
            known = set(mended.lines())
            newer = [unpack(line) for line in _readable(set_aside) if line not in known]
            mended.save(newer)
            mended.merge([], others=_readable_documents(set_aside))
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            mended.database.path.replace(path)
        finally:
            mended.database.path.unlink(missing_ok=True)
        made = datetime.fromtimestamp(backup.stat().st_mtime, UTC) if backup else None
        return Recovery(set_aside, made, len(newer))


def _usable(backup: Path) -> bool:
    try:
        return is_sound(backup)
    except TooNew:
        return False


def _readable_documents(path: Path) -> list[Document]:
    found = []
    with suppress(sqlite3.DatabaseError, UnicodeError), closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA writable_schema = ON")
        for row in db.execute(f"SELECT {COLUMNS} FROM documents"):
            if document := unpack_document(*row):
                found.append(document)
    return found


def _readable(path: Path) -> list[str]:
    """Reading from both ends gets round one stretch of damage."""
    lines = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeError), closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
            query = f"SELECT number, checksum, CAST(record AS BLOB) FROM games ORDER BY 1 {order}"
            for number, expected, line in db.execute(query):
                if line and checksum(line) == expected:
                    lines[number] = line.decode()
    return [lines[number] for number in sorted(lines)]

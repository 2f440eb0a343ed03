"""What can still be read from a record or a backup, however damaged. Only checksums are trusted."""

import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from fiveofakind.formats.documents import Document
from fiveofakind.storage import documents
from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.soundness import checksum

_PAGE_COUNT = slice(28, 32)
"""In SQLite's header. If it is 0, the file's size counts."""
_WIDEST_GAP = 100_000
_BEYOND_THE_DAMAGE = 1000


class SalvagedGame(NamedTuple):
    line: str
    held: str = ""
    aside: bool = False


class SalvagedCopy(NamedTuple):
    """A row of Removed Games."""

    id: str
    about: str
    line: str


class Salvage(NamedTuple):
    games: dict[str, SalvagedGame]
    """By id."""
    removed: list[SalvagedCopy]
    deleted: set[str]
    documents: list[Document]
    known_backups: set[str]


def salvage(path: Path) -> Salvage:
    """Read whatever can be read from a damaged record.

    It works on copies, as SQLite may write to a damaged file that it opens.
    """
    found = Salvage({}, [], set(), [], set())
    if not (content := path.read_bytes()):
        return found
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        for first_page, is_its_own in ((b"", True), (_new_first_page(Path(folder, "new")), False)):
            copy.write_bytes(first_page + content[len(first_page) :])
            with closing(sqlite3.connect(copy)) as db:
                _read(db, found, trust_tables=is_its_own)
    return found


def _read(db: sqlite3.Connection, found: Salvage, *, trust_tables: bool) -> None:
    """Read the sound rows of one copy.

    Under a new first page a name may lead to the wrong table, which only checksums reveal.
    """
    db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
    for _, expected, line, held, aside in _game_rows(db):
        text = (line or b"").decode(errors="replace")
        if text and checksum(text) == expected:
            game = SalvagedGame(text, (held or b"").decode(errors="replace"), bool(aside))
            found.games.setdefault(json.loads(text)["id"], game)
    seen = set(found.removed)
    for expected, *copy in _rows(db, "SELECT checksum, id, about, record FROM removed"):
        if checksum(*copy) == expected and tuple(copy) not in seen:
            found.removed.append(SalvagedCopy(*copy))
    rows = _rows(db, f"SELECT {documents.COLUMNS} FROM documents")
    found.documents.extend(filter(None, (documents.unpack_document(*row) for row in rows)))
    if trust_tables:
        found.deleted.update(str(key) for (key,) in _rows(db, "SELECT id FROM deleted"))
        found.known_backups.update(str(n) for (n,) in _rows(db, "SELECT name FROM known_backups"))


def _new_first_page(scratch: Path) -> bytes:
    """That page describes the tables. The games always begin on the second."""
    with closing(sqlite3.connect(scratch)) as db:
        db.executescript(";".join(["PRAGMA synchronous = OFF", *schema.MIGRATIONS]))
        (size,) = db.execute("PRAGMA page_size").fetchone()
    page = bytearray(scratch.read_bytes()[:size])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def _game_rows(db: sqlite3.Connection) -> list[tuple[Any, ...]]:
    """Read games from both ends until the damage is met, and then one by one in between."""
    # Not "number", which reads as NULL if the damage has hit the table's description.
    query = "SELECT rowid, checksum, CAST(record AS BLOB), CAST(held AS BLOB), aside FROM games"
    first = list(_rows(db, f"{query} ORDER BY rowid"))
    last = list(_rows(db, f"{query} ORDER BY rowid DESC"))
    start = first[-1][0] if first else 0
    end = min(last[-1][0], start + _WIDEST_GAP) if last else start + _BEYOND_THE_DAMAGE
    between = [row for n in range(start, end) for row in _rows(db, f"{query} WHERE rowid = ?", n)]
    return first + between + last


def _rows(db: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple[Any, ...]]:
    with suppress(sqlite3.DatabaseError, UnicodeError, OverflowError, MemoryError):
        yield from db.execute(query, values)

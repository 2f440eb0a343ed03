"""What can still be read from a file, however damaged. Only checksums are trusted."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.soundness import checksum

_PAGE_COUNT = slice(28, 32)
"""In SQLite's header. If it is 0, the file's size counts."""
_WIDEST_GAP = 100_000
_BEYOND_THE_DAMAGE = 1000


class SalvagedGame(NamedTuple):
    line: str
    held: str
    aside: bool


class Salvage(NamedTuple):
    games: dict[str, SalvagedGame]
    """By id."""
    documents: list[tuple[Any, ...]]
    """As kind, person, key, value, revision and checksum, yet to be checked."""


def salvage(path: Path) -> Salvage:
    found = Salvage({}, [])
    content = path.read_bytes()
    for variant in (_with_a_new_first_page(content), content) if content else ():
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(variant)
            db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
            for _, expected, line, held, aside in _game_rows(db):
                text = (line or b"").decode(errors="replace")
                if text and checksum(text) == expected:
                    game = SalvagedGame(text, (held or b"").decode(errors="replace"), bool(aside))
                    found.games.setdefault(json.loads(text)["id"], game)
            query = "SELECT kind, person, key, value, revision, checksum FROM documents"
            found.documents.extend(_rows(db, query))
    return found


def _with_a_new_first_page(content: bytes) -> bytes:
    """That page describes the tables. The games always begin on the second."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(schema.MIGRATIONS))
        page = bytearray(db.serialize()[: db.execute("PRAGMA page_size").fetchone()[0]])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page) + content[len(page) :]


def _game_rows(db: sqlite3.Connection) -> list[tuple[Any, ...]]:
    """From both ends until the damage is met, and then one by one in between."""
    query = "SELECT number, checksum, CAST(record AS BLOB), CAST(held AS BLOB), aside FROM games"
    first = list(_rows(db, f"{query} ORDER BY number"))
    last = list(_rows(db, f"{query} ORDER BY number DESC"))
    start = first[-1][0] if first else 0
    end = min(last[-1][0], start + _WIDEST_GAP) if last else start + _BEYOND_THE_DAMAGE
    between = [row for n in range(start, end) for row in _rows(db, f"{query} WHERE number = ?", n)]
    return first + between + last


def _rows(db: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple[Any, ...]]:
    with suppress(sqlite3.DatabaseError, UnicodeError, OverflowError, MemoryError):
        yield from db.execute(query, values)

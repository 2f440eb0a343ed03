"""The two ways in which the table of games changes."""

import sqlite3

from fiveofakind.statistics.summary import SUMMARY_VERSION
from fiveofakind.storage.packing import UNPLAYABLE_STATE, Packed
from fiveofakind.storage.sqlite.soundness import checksum

UNFINISHED = "state = 'playing'"
UNPLAYABLE = f"state = '{UNPLAYABLE_STATE}'"


def put(db: sqlite3.Connection, game: Packed) -> None:
    row = game._asdict() | {"checksum": checksum(game.line), "summary_version": SUMMARY_VERSION}
    row["record"] = row.pop("line")
    changes = ", ".join(f"{column} = :{column}" for column in row if column != "id")
    db.execute(
        f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)}) "
        f"ON CONFLICT (id) DO UPDATE SET {changes}",
        row,
    )
    db.execute("DELETE FROM skill WHERE game = (SELECT number FROM games WHERE id = ?)", (game.id,))
    db.execute("DELETE FROM deleted WHERE id = ?", (game.id,))


def delete(db: sqlite3.Connection, where: str, *values: str) -> None:
    """The ids are noted, so that no backup's copy is taken for a game that was lost."""
    db.execute(f"INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE {where}", values)
    db.execute(f"DELETE FROM games WHERE {where}", values)

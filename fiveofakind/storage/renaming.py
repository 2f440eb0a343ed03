"""Renaming a person, in every game and document of the record."""

import json
import sqlite3
from contextlib import suppress

from fiveofakind.formats.notation import write_game
from fiveofakind.formats.values import JsonObject, one_line
from fiveofakind.game.game import HIGHEST_REVISION
from fiveofakind.game.seats import check_name, person_key
from fiveofakind.storage import documents
from fiveofakind.storage.ledger import checked
from fiveofakind.storage.packing import pack_seats
from fiveofakind.storage.sqlite.soundness import checksum
from fiveofakind.storage.store import Store


class SharedAGame(ValueError):
    """Two people who sat at one table cannot be merged."""


def rename(store: Store, old: str, new: str) -> None:
    """Rename a person. If the new name is someone's already, the two become one."""
    if not person_key(new):
        raise ValueError("a name cannot be empty")
    check_name(new)
    for game, _ in store.waiting.changes:  # They follow later, and must be able to.
        _rename_seat(write_game(game), old, new)
    store.renew_summaries()
    with store.database.writing() as db:
        _rename_in_games(db, old, new.strip())
        _rename_in_removed_games(db, old, new.strip())
        documents.rename(db, person_key(old), person_key(new))


def _rename_in_games(db: sqlite3.Connection, old: str, new: str) -> None:
    """The lines are edited without a replay, which would take ten times as long."""
    for number, *stored in db.execute("SELECT number, record, checksum FROM games").fetchall():
        written = json.loads(checked(*stored))
        if _rename_seat(written, old, new):
            written["revision"] = min(written.get("revision", 0) + 1, HIGHEST_REVISION)
            line = one_line(written)
            db.execute(
                "UPDATE games SET record = ?, checksum = ?, seats = ?, source = NULL "
                "WHERE number = ?",
                (line, checksum(line), pack_seats(written), number),
            )


def _rename_in_removed_games(db: sqlite3.Connection, old: str, new: str) -> None:
    query = "SELECT number, record, checksum, id, about FROM removed"
    for number, line, expected, game_id, about in db.execute(query).fetchall():
        written = json.loads(checked(line, expected, game_id, about))
        with suppress(SharedAGame):  # A removed game counts for nothing, so it bars no merge.
            if _rename_seat(written, old, new):
                line = one_line(written)
                query = "UPDATE removed SET record = ?, checksum = ? WHERE number = ?"
                db.execute(query, (line, checksum(game_id, about, line), number))


def _rename_seat(written: JsonObject, old: str, new: str) -> bool:
    """Rename the person in a written game, and say whether they were in it."""
    people = {person_key(seat["name"]): seat for seat in written["seats"] if "computer" not in seat}
    if person_key(old) not in people:
        return False
    if person_key(new) != person_key(old) and person_key(new) in people:
        raise SharedAGame(f"{old} and {new} have played in the same game")
    people[person_key(old)]["name"] = new
    return True

"""Putting a damaged or lost record right. Nothing is ever deleted for it."""

import os
import shutil
import sqlite3
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from fiveofakind.files import discard, put_in_place
from fiveofakind.storage.errors import Busy, Damaged, NotMended, StoreError, TooNew, store_errors
from fiveofakind.storage.ledger import Ledger
from fiveofakind.storage.repair.absorbing import (
    Rescued,
    absorb_backups,
    absorb_games,
    absorb_the_rest,
)
from fiveofakind.storage.repair.salvage import Salvage, SalvagedGame, salvage
from fiveofakind.storage.sqlite.backups import serial_of, time_of, unique_stamp
from fiveofakind.storage.sqlite.database import Database, note_backups
from fiveofakind.storage.sqlite.soundness import is_sound, is_there
from fiveofakind.storage.store import UNFINISHED, Store

_ATTEMPTS = 3


class Recovery(NamedTuple):
    rescued: Rescued
    """What came from the damaged file or from further backups."""
    rebuilt: bool = False
    """False if the record was sound, and only lacked what its backups hold."""
    set_aside: Path | None = None
    """The damaged file, unless the record was missing."""
    backup_made: datetime | None = None
    """When the restored backup was made, if one was restored."""


def catch_up_with_backups(store: Store) -> Recovery | None:
    """Add what the backups have to a sound record, for which an older copy may stand."""
    database = store.database
    rescued = absorb_backups(database, database.backups.all(), trust_1_0=False)
    return Recovery(rescued) if rescued != Rescued() else None


def recover(store: Store) -> Recovery | None:
    """Mend the record. None if it is whole after all, as when another process was quicker."""
    database = store.database
    for _ in range(_ATTEMPTS):
        fault = _fault_of(database)
        if fault is None:
            return catch_up_with_backups(store)
        try:
            with store_errors(database.path):
                if recovery := _rebuild(database):
                    return recovery
        except StoreError as error:
            if _fault_of(database) is None:  # Another program was quicker, and got in the way.
                return None
            obstacle = error.obstacle if isinstance(error, NotMended) else error
            raise NotMended(database.path, fault, obstacle) from error
    raise Busy(database.path)


def _fault_of(database: Database) -> Damaged | None:
    try:
        database.check()
    except Damaged as fault:
        return fault
    return Damaged(database.path) if database.exists() and not is_sound(database.path) else None


def _rebuild(database: Database) -> Recovery | None:
    """Build the new file apart and swap it in whole, so that a kill here loses nothing.

    None if another program changed the record meanwhile.
    """
    path, stamp = database.path, unique_stamp()
    before = _fingerprint(path)
    if before and is_sound(path):
        return None
    workshop = path.with_name(f"mending-{stamp}")
    mended = Database(workshop / path.name, timeout=0)
    set_aside = path.with_name(f"damaged-{stamp}.sqlite3") if before else None
    try:
        workshop.mkdir(parents=True)
        backups = database.backups.all()
        base = next(filter(_is_usable, backups), None)
        if base:
            shutil.copyfile(base, mended.path)
        with mended.writing() as db:
            note_backups(db, [base.name] if base else [])
            rescued = _absorb_later_state(db, salvage(path)) if before else Rescued()
        # Among the backups of 1.0 alone, there is no telling which is the latest.
        trust_1_0 = not (base and serial_of(base))
        rescued = rescued.plus(absorb_backups(mended, backups, trust_1_0=trust_1_0))
        if _fingerprint(path) != before:
            return None
        if set_aside:
            _keep(path, set_aside)
        database.journal.unlink(missing_ok=True)
        put_in_place(mended.path, path)
    except BaseException:
        if set_aside and _fingerprint(path) == before:
            discard(set_aside)
        raise
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    for left_by_a_kill in path.parent.glob("mending-*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    return Recovery(rescued, True, set_aside, time_of(base) if base else None)


def _absorb_later_state(db: sqlite3.Connection, later: Salvage) -> Rescued:
    """Bring a restored backup up to the record's own remains, which are the stored copies."""
    lines = dict(db.execute("SELECT id, record FROM games").fetchall())
    changed = {key: game for key, game in later.games.items() if lines.get(key) != game.line}
    deleted = {copy.id for copy in later.removed} & later.deleted - later.games.keys()
    earlier = {key: lines[key] for key in (*changed, *deleted) if key in lines}
    db.executemany("DELETE FROM games WHERE id = ?", zip(earlier))
    rescued = absorb_games(db, changed.values())
    absorb_the_rest(db, later)
    lacking = [SalvagedGame(line) for line in earlier.values() if not Ledger(db).accounts_for(line)]
    gave_way = absorb_games(db, lacking).gave_way
    asides = [(game.aside, key) for key, game in later.games.items()]
    db.executemany("UPDATE games SET aside = ?1 WHERE id = ?2 AND aside != ?1", asides)
    query = f"SELECT id FROM games WHERE {UNFINISHED} AND NOT length(cards)"
    for (unrolled,) in db.execute(query).fetchall():
        if later.games and unrolled not in later.games:  # Another game has taken its place.
            db.execute("DELETE FROM games WHERE id = ?", (unrolled,))
    return rescued.plus(Rescued(0, gave_way))


def _is_usable(backup: Path) -> bool:
    try:
        return is_sound(backup)
    except TooNew:
        return False


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    if not is_there(path):
        return None
    found = path.stat()
    return found.st_ino, found.st_size, found.st_mtime_ns


def _keep(path: Path, copy: Path) -> None:
    try:
        os.link(path, copy)  # It needs no room on the disk.
    except OSError:
        shutil.copyfile(path, copy)

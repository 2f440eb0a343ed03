"""Putting a damaged or lost record right. Nothing is ever deleted for it."""

import os
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import BadFile, write_lines
from fiveofakind.formats.notation import BadGame
from fiveofakind.game.copies import supersedes
from fiveofakind.storage import documents, rows
from fiveofakind.storage.errors import (
    Busy,
    Damaged,
    Incomplete,
    NotMended,
    StoreError,
    TooNew,
    store_errors,
)
from fiveofakind.storage.packing import Packed, unpack
from fiveofakind.storage.repair.salvage import Salvage, SalvagedGame, salvage
from fiveofakind.storage.sqlite.backups import games_beyond, is_from_1_0, serial_of, unique_stamp
from fiveofakind.storage.sqlite.database import Database
from fiveofakind.storage.sqlite.soundness import is_sound, is_there
from fiveofakind.storage.store import Store

_ATTEMPTS = 3


class Recovery(NamedTuple):
    set_aside: Path | None
    """The damaged file, or None if the record was missing or only lacked games."""
    backup_made: datetime | None
    """When the restored backup was made, or None if none was restored."""
    rescued: int
    """Games that came from the damaged file or from further backups."""
    only_lacked_games: bool = False


class SetApart(NamedTuple):
    path: Path
    games: int


def recover(store: Store) -> Recovery | None:
    """None if the record is whole after all, as when another process has just mended it."""
    database = store.database
    for _ in range(_ATTEMPTS):
        fault = _fault_of(database)
        if fault is None:
            return None
        try:
            with store_errors(database.path):
                if isinstance(fault, Incomplete):
                    return _complete(database)
                if recovery := _rebuild(database):
                    return recovery
        except StoreError as obstacle:
            if _fault_of(database) is None:  # Another program was quicker, and got in the way.
                return None
            raise NotMended(database.path, fault, obstacle) from obstacle
    raise Busy(database.path)


def set_apart_unplayable(store: Store) -> SetApart | None:
    """Move the games that cannot be replayed out of the record, into a game file beside it."""
    store.find_unplayable()
    with store.database.reading() as db:
        found = dict(db.execute(f"SELECT id, record FROM games WHERE {rows.UNPLAYABLE}"))
    if not found:
        return None
    path = store.database.path.with_name(f"unplayable-{unique_stamp()}.json")
    try:
        write_lines(path, found.values(), store.format())
        with store.database.writing() as db:
            for game_id in found:
                rows.delete(db, f"id = ? AND {rows.UNPLAYABLE}", game_id)
    except (BadFile, StoreError):  # They stay where they are, and still count nowhere.
        with suppress(OSError):
            path.unlink()
        path = store.database.path
    return SetApart(path, len(found))


def _fault_of(database: Database) -> Damaged | None:
    try:
        database.check()
    except Damaged as fault:
        if not isinstance(fault, Incomplete) or is_sound(database.path):
            return fault
    return Damaged(database.path) if database.exists() and not is_sound(database.path) else None


def _complete(database: Database) -> Recovery:
    """For a sound record that lacks games, as when an older copy has taken its place."""
    backups = database.backups()
    latest = salvage(backups[0])
    with database.writing() as db:
        count = _bring_back(db, backups, skip_1_0=True)
        _take_documents(db, latest)
    return Recovery(None, None, count, only_lacked_games=True)


def _rebuild(database: Database) -> Recovery | None:
    """The new file is built apart and swapped in whole, so a kill here loses nothing.

    None if another program changed the record meanwhile.
    """
    path, stamp = database.path, unique_stamp()
    before = _fingerprint(path)
    if before and is_sound(path):
        return None
    workshop = path.with_name(f"mending-{stamp}")
    mended = Database(workshop / path.name, patience=0)
    set_aside = path.with_name(f"damaged-{stamp}.sqlite3") if before else None
    try:
        workshop.mkdir(parents=True)
        backups = database.backups()
        base = next(filter(_usable, backups), None)
        if base:
            shutil.copyfile(base, mended.path)
        with mended.writing() as db:
            rescued = _take_latest(db, salvage(path)) if before else 0
            # Among the backups of 1.0 alone, there is no telling which is the latest.
            rescued += _bring_back(db, backups, skip_1_0=bool(base and serial_of(base)))
        made = datetime.fromtimestamp(base.stat().st_mtime, UTC) if base else None
        if _fingerprint(path) != before:
            return None
        if set_aside:
            _keep(path, set_aside)
        database.journal.unlink(missing_ok=True)
        mended.path.replace(path)
    except BaseException:
        if set_aside and _fingerprint(path) == before:
            set_aside.unlink(missing_ok=True)
        raise
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    for left_by_a_kill in path.parent.glob("mending-*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    return Recovery(set_aside, made, rescued)


def _take_latest(db: sqlite3.Connection, found: Salvage) -> int:
    """From the record's own remains, which are later than any backup."""
    rescued = sum(_take(db, game_id, game) for game_id, game in found.games.items())
    _take_documents(db, found)
    query = f"SELECT id FROM games WHERE {rows.UNFINISHED} AND NOT length(cards)"
    for (unrolled,) in db.execute(query).fetchall():
        if found.games and unrolled not in found.games:  # Another game has taken its place.
            rows.delete(db, "id = ?", unrolled)
    return rescued


def _take_documents(db: sqlite3.Connection, found: Salvage) -> None:
    documents.merge(db, filter(None, (documents.unpack_document(*row) for row in found.documents)))


def _take(db: sqlite3.Connection, game_id: str, game: SalvagedGame) -> bool:
    (stored,) = db.execute("SELECT max(record) FROM games WHERE id = ?", (game_id,)).fetchone()
    if changed := bool(stored != game.line):
        with suppress(BadGame):
            if stored and supersedes(unpack(stored), unpack(game.line)):
                return False
        rows.put(db, Packed.of_line(game.line, game.held))
    query = "UPDATE games SET aside = :aside WHERE id = :id AND aside != :aside"
    db.execute(query, {"id": game_id, "aside": game.aside})
    return changed


def _bring_back(db: sqlite3.Connection, backups: list[Path], *, skip_1_0: bool) -> int:
    """Add the games that these backups hold, unless they were deleted on purpose."""
    query = "SELECT id FROM games UNION ALL SELECT id FROM deleted"
    known = {game_id for (game_id,) in db.execute(query)}
    count = 0
    for backup in backups:
        if not (skip_1_0 and is_from_1_0(backup)) and (lost := games_beyond(backup, known)):
            games = salvage(backup).games
            count += sum(_take(db, key, game) for key, game in games.items() if key in lost)
            known |= lost
    return count


def _usable(backup: Path) -> bool:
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

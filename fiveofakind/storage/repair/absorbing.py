"""Taking in what a backup, or the remains of a damaged record, holds and the record lacks."""

import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.notation import BadGame
from fiveofakind.storage import documents, removed
from fiveofakind.storage.errors import Incomplete, NotMended, StoreError, TooNew, store_errors
from fiveofakind.storage.ledger import Fate, Ledger
from fiveofakind.storage.packing import Packed, unpack
from fiveofakind.storage.removed import RemovedGame, Why
from fiveofakind.storage.repair.salvage import Salvage, SalvagedGame, salvage
from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.backups import record_version_of
from fiveofakind.storage.sqlite.database import Database, note_backups
from fiveofakind.storage.sqlite.soundness import is_sound

log = logging.getLogger(__name__)


class Rescued(NamedTuple):
    games: int = 0
    gave_way: tuple[RemovedGame, ...] = ()

    def plus(self, other: "Rescued") -> "Rescued":
        return Rescued(self.games + other.games, self.gave_way + other.gave_way)


def absorb_backups(database: Database, backups: Iterable[Path], *, trust_1_0: bool) -> Rescued:
    """Put every backup that the record does not know through the rule of copies.

    Only then may a backup be dropped. Release 1.0 kept no note of deletions, so without
    ``trust_1_0`` a game that only its backups hold goes to Removed Games.
    """
    rescued, known = Rescued(), database.known_backups()
    for backup in backups:
        if backup.name not in known:
            # A newer release's backup is left alone, and a missing one has just been pruned.
            with store_errors(database.path), suppress(TooNew, FileNotFoundError):
                rescued = rescued.plus(_absorb_backup(database, backup, trust_1_0))
            known = database.known_backups()
    return rescued


def _absorb_backup(database: Database, backup: Path, trust_1_0: bool) -> Rescued:
    sound, version, found = is_sound(backup), record_version_of(backup), salvage(backup)
    with database.reading() as db:
        ledger = Ledger(db)
        of_this_release = version == len(schema.MIGRATIONS)
        games = [
            game
            for game in found.games.values()
            if not ledger.accounts_for(game.line, may_be_newer=of_this_release)
        ]
        if not of_this_release:
            # An earlier release's backup is from before a take-back or a correction, not beside it.
            games = [game for game in games if not _is_outranked(ledger, game)]
    try:
        with database.writing(derived=True) as db:
            if version == 1 and not trust_1_0:
                games = [game for game in games if not _keep_as_deleted(Ledger(db), game)]
            rescued = absorb_games(db, games)
            absorb_the_rest(db, found)
            note_backups(db, [backup.name, *(found.known_backups if sound else ())])
    except StoreError as obstacle:
        if games:
            raise NotMended(database.path, Incomplete(database.path), obstacle) from obstacle
        log.warning("The backup %s could not be noted as known: %s", backup.name, obstacle)
        return Rescued()
    return rescued


def absorb_games(db: sqlite3.Connection, games: Iterable[SalvagedGame]) -> Rescued:
    ledger, count, gave_way = Ledger(db), 0, []
    for game in games:
        packed = Packed.of_line(game.line, game.held)
        taken = ledger.take(packed)
        if taken.fate is not Fate.SKIPPED:
            count += 1
            db.execute("UPDATE games SET aside = ? WHERE id = ?", (game.aside, packed.id))
        if taken.gave_way:
            gave_way.append(taken.gave_way)
    return Rescued(count, tuple(gave_way))


def absorb_the_rest(db: sqlite3.Connection, found: Salvage) -> None:
    """The removed games, the notes of deletions and the documents."""
    ledger = Ledger(db)
    kept = set(db.execute("SELECT id, record FROM removed").fetchall())
    for copy in found.removed:
        if (copy.id, copy.line) not in kept and not ledger.accounts_for(
            copy.line, may_be_newer=True
        ):
            removed.insert(db, *copy)
    query = "INSERT OR IGNORE INTO deleted SELECT ?1 WHERE ?1 NOT IN (SELECT id FROM games)"
    db.executemany(query, zip(found.deleted))
    documents.merge(db, found.documents)


def _is_outranked(ledger: Ledger, game: SalvagedGame) -> bool:
    try:
        return ledger.outranks(unpack(game.line))
    except BadGame:
        return False


def _keep_as_deleted(ledger: Ledger, game: SalvagedGame) -> bool:
    """Put a game in Removed Games if the record has no copy of it, and say whether it did."""
    try:
        played = unpack(game.line)
    except BadGame:
        return False
    if ledger.knows(played):
        return False
    ledger.keep_removed(played, Why.DELETED)
    return True

"""Import, the same for the window and the command line."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import GameFile, open_game_file
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.values import one_line
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.games import card_keys
from fiveofakind.statistics.summary import State
from fiveofakind.storage.errors import StoreError, TooNew
from fiveofakind.storage.ledger import Fate, Ledger
from fiveofakind.storage.packing import Packed, digest
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.repair.absorbing import absorb_the_rest
from fiveofakind.storage.repair.salvage import Salvage, salvage
from fiveofakind.storage.sqlite.soundness import is_sound
from fiveofakind.storage.store import Store

_READING_SHARE = 0.9
_SQLITE = b"SQLite format 3\0"

log = logging.getLogger(__name__)


class ImportReport(NamedTuple):
    imported: int = 0
    skipped: int = 0
    replaced: Sequence[RemovedGame] = ()
    """Stored copies that gave way to the file's."""
    declined: Sequence[RemovedGame] = ()
    """Copies in the file that gave way to the stored ones."""
    deleted_here: Sequence[Packed] = ()
    """Games that had been deleted. They count as imported only if they were brought back."""


def is_backup(path: Path) -> bool:
    with suppress(OSError):  # Reading it as a game file will name the cause.
        if path.is_file():  # Looking into a pipe would use it up.
            with path.open("rb") as file:
                return file.read(len(_SQLITE)) == _SQLITE or path.suffix == ".sqlite3"
    return False


class IncomingFile:
    """A game file or a backup, on its way into the record."""

    def __init__(self, path: Path) -> None:
        self._backup = _open_backup(path) if is_backup(path) else None
        if self._backup:
            self._lines = [game.line for game in self._backup.games.values()]
            self._file = GameFile(path, [], [])
            self._sources = list(map(digest, self._lines))
        else:
            self._file = open_game_file(path)
            self._sources = [digest(one_line(written)) for written in self._file.games]
        self._packed: dict[int, Packed] = {}

    def check(self, store: Store, progress: Progress = quietly) -> list[Packed]:
        """Replay the games that are not stored exactly so, and raise at the first fault."""
        stored = _stored_digests(store)
        new = [index for index, source in enumerate(self._sources) if source not in stored]
        for done, index in enumerate(new):
            progress(done / len(new))
            if index not in self._packed:
                self._packed[index] = self._pack(index)._replace(source=self._sources[index])
        return [self._packed[index] for index in new]

    def store_in(
        self, store: Store, progress: Progress = quietly, *, undelete: bool = True
    ) -> ImportReport:
        """Import the games and documents, all or none."""
        games = self.check(store, part(progress, 0, _READING_SHARE))
        rest = self._backup or Salvage({}, [], set(), self._file.documents, set())
        report = merge(store, games, part(progress, _READING_SHARE, 1), rest, undelete=undelete)
        return report._replace(skipped=report.skipped + len(self._sources) - len(games))

    def _pack(self, index: int) -> Packed:
        if self._backup:
            return Packed.of_line(self._lines[index])
        packed = Packed.of(self._file.replay(index))
        self._file.games[index] = None  # Parsed JSON takes many times the room.
        return packed


def _open_backup(path: Path) -> Salvage:
    try:
        if not is_sound(path):
            raise BadFile(path, Reason("it is damaged, or not a backup of Five of a Kind"))
        return salvage(path)
    except TooNew as error:
        raise BadFile(path, Reason("it is a backup from a newer Five of a Kind")) from error
    except OSError as error:
        raise BadFile(path, error) from error


def _stored_digests(store: Store) -> set[bytes]:
    """The digests by which an import recognises what it need not replay.

    Of every stored line and its source. Looking converts nothing, as the file may be refused.
    """
    try:
        if not store.database.is_current():
            return set()
        with store.database.reading() as db:
            rows = db.execute("SELECT CAST(record AS TEXT), source FROM games").fetchall()
    except StoreError as error:  # Storing will meet it too, and report it.
        log.info("The record could not be searched for the file's games: %s", error)
        return set()
    return {each for line, source in rows for each in (digest(line or ""), source)}


def import_games(
    store: Store, path: Path, progress: Progress = quietly, *, undelete: bool = True
) -> ImportReport:
    return IncomingFile(path).store_in(store, progress, undelete=undelete)


def merge(
    store: Store,
    games: Sequence[Packed],
    progress: Progress = quietly,
    rest: Salvage | None = None,
    *,
    undelete: bool = True,
    from_sheets: bool = False,
) -> ImportReport:
    """Offer games to the record, all or none. Without ``undelete``, deleted ones stay away."""
    imported, deleted_here = 0, []
    replaced: list[RemovedGame] = []
    declined: list[RemovedGame] = []
    with store.database.writing() as db:
        ledger = Ledger(db)
        # Ended games go first: of two copies in one file, only the better is then counted.
        for done, game in enumerate(sorted(games, key=lambda game: game.state == State.PLAYING)):
            progress(done / len(games))
            from_a_sheet = from_sheets and bool(card_keys(game.id))
            fate, gave_way = ledger.take(game, undelete=undelete, from_sheets=from_a_sheet)
            if fate is Fate.DELETED_HERE:
                deleted_here.append(game)
            imported += fate is Fate.STORED or (fate is Fate.DELETED_HERE and undelete)
            if gave_way:
                (declined if fate is Fate.SKIPPED else replaced).append(gave_way)
        if rest:
            absorb_the_rest(db, rest)
    if imported or declined:
        store.back_up_if_possible()
    return ImportReport(imported, len(games) - imported, replaced, declined, deleted_here)

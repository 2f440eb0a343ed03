"""Import and export, the same for the window and the command line."""

import os
from contextlib import suppress
from pathlib import Path

from fiveofakind.formats.gamefile import BadFile, read_games, write_lines
from fiveofakind.formats.spreadsheet import write_spreadsheet
from fiveofakind.progress import Progress, quietly
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import ImportReport, Packed, Store

_READING_SHARE = 0.9


def import_games(store: Store, path: Path, progress: Progress = quietly) -> ImportReport:
    """The whole file is checked before the store is touched."""
    games = read_games(path, lambda done: progress(done * _READING_SHARE))
    packed = [Packed.of(game) for game in games]
    report = store.merge(packed, lambda n: progress(_READING_SHARE + n * (1 - _READING_SHARE)))
    if report.imported:
        with suppress(StoreError):  # The games are stored, so the import has not failed.
            store.database.back_up()
    return report


def export_games(store: Store, path: Path, progress: Progress = quietly) -> int:
    """Write a game file, or a spreadsheet if the name ends in ``.csv``, and count the games."""
    if os.path.realpath(path) == os.path.realpath(store.database.path):
        raise BadFile(path, ValueError("that is the record itself; choose another name"))
    if path.suffix.lower() == ".csv":
        return write_spreadsheet(path, store.summaries(), progress)
    return write_lines(path, store.lines(progress))

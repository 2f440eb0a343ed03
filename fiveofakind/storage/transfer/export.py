"""Export, the same for the window and the command line."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import write_lines
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.notation import read_game
from fiveofakind.progress import Progress, quietly
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.spreadsheet import write_spreadsheet
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store

_OTHER_KINDS = frozenset(
    [
        "xlsx",
        "xlsm",
        "xlsb",
        "xls",
        "ods",
        "numbers",
        "tsv",
        "pdf",
        "doc",
        "docx",
        "odt",
        "rtf",
        "htm",
        "html",
        "xml",
        "yaml",
        "yml",
        "toml",
        "jsonl",
        "sqlite",
        "sqlite3",
        "db",
        "zip",
        "gz",
        "tgz",
        "bz2",
        "xz",
        "zst",
        "7z",
        "tar",
        "png",
        "jpg",
        "jpeg",
    ]
)


class Exported(NamedTuple):
    games: int
    error: StoreError | None = None
    """Why the file holds only the games that were waiting to be saved."""


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


def check_suffix(path: Path) -> None:
    """Refuse a name that promises a kind of file which we do not write."""
    if path.suffix.lower().removeprefix(".") in _OTHER_KINDS:
        reason = Reason(
            "no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet",
            suffix=path.suffix,
        )
        raise BadFile(path, reason)


def export_games(
    store: Store,
    path: Path,
    progress: Progress = quietly,
    separator: str = ",",
    *,
    removed: bool = False,
) -> Exported:
    """Write a game file, or a spreadsheet if the name ends in ``.csv``.

    The caller has made sure that the file may be replaced. Moves that wait to be saved get out
    even if the record cannot be read.
    """
    if os.path.realpath(path) == os.path.realpath(store.database.path):
        raise BadFile(path, Reason("that is the record itself; choose another name"))
    check_suffix(path)
    try:
        store.database.check()  # Damage could hide games, and the file would lack them.
        if removed:
            return Exported(_write_removed(store, path, progress, separator))
        store.find_unplayable()
        return Exported(_write(store, path, progress, separator))
    except StoreError as error:
        if removed or not store.waiting.changes or path.exists():  # It may hold far more.
            raise
        return Exported(_write(store.only_waiting(), path, progress, separator), error)


def _write(store: Store, path: Path, progress: Progress, separator: str) -> int:
    if is_spreadsheet(path):
        return write_spreadsheet(path, store.summaries(), progress, separator)
    return write_lines(path, store.lines(progress), store.documents.all())


def _write_removed(store: Store, path: Path, progress: Progress, separator: str) -> int:
    lines = store.removed_lines()
    if not is_spreadsheet(path):
        return write_lines(path, lines)
    games = [summarize(read_game(json.loads(line))) for line in lines]
    return write_spreadsheet(path, games, progress, separator)

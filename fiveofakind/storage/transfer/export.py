"""Export, the same for the window and the command line."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import BadFile, format_for, line_of, write_lines
from fiveofakind.formats.spreadsheet import write_spreadsheet
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.reasons import Reason
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store


class Exported(NamedTuple):
    games: int
    error: StoreError | None = None
    """Why the file holds the unsaved games alone."""


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


def export_games(
    store: Store,
    path: Path,
    progress: Progress = quietly,
    unsaved: Sequence[Game] = (),
    separator: str = ",",
) -> Exported:
    """Write a game file, or a spreadsheet if the name ends in ``.csv``.

    Games that the store could not take stand in for their stored copies, and get out even if the
    store cannot be read.
    """
    if os.path.realpath(path) == os.path.realpath(store.database.path):
        raise BadFile(path, ValueError(Reason("that is the record itself; choose another name")))
    write = partial(_write_spreadsheet, separator) if is_spreadsheet(path) else _write_game_file
    try:
        store.database.check()  # Damage could hide games, and the file would lack them.
        store.find_unplayable()
        return Exported(write(store, unsaved, path, progress))
    except StoreError as error:
        if not unsaved:
            raise
        return Exported(write(None, unsaved, path, progress), error)


def _write_spreadsheet(
    separator: str, store: Store | None, unsaved: Sequence[Game], path: Path, progress: Progress
) -> int:
    newer = {game.setup.id for game in unsaved}
    stored = [game for game in store.summaries() if game.id not in newer] if store else []
    games = stored + [summarize(game) for game in unsaved if game.begun]
    return write_spreadsheet(path, games, progress, separator)


def _write_game_file(
    store: Store | None, unsaved: Sequence[Game], path: Path, progress: Progress
) -> int:
    newer = {game.setup.id for game in unsaved}

    def lines() -> Iterator[str]:
        for line in store.lines(progress) if store else ():
            if not (newer and json.loads(line)["id"] in newer):
                yield line
        yield from (line_of(game) for game in unsaved if game.begun or not game.abandoned)

    file_format = max(format_for(unsaved), store.format() if store else 1)
    return write_lines(path, lines(), file_format, store.documents.all() if store else ())

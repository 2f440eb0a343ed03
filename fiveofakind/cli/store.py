"""The record for a command: checked first, and mended with a notice where that is needed."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fiveofakind.cli.output import counted, printable, progress_line
from fiveofakind.folders import folders
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.repair.recovery import Recovery, catch_up_with_backups, recover
from fiveofakind.storage.repair.unplayable import set_apart_unplayable
from fiveofakind.storage.store import Store

T = TypeVar("T")


def with_store(data_dir: Path | None, work: Callable[[Store], T]) -> T:
    folder = folders(data_dir).data
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder}: not a folder")
    store = Store(folder)
    try:
        store.database.check()
        _tell_of(catch_up_with_backups(store))
        return work(_brought_up_to_date(store))
    except Damaged:
        _tell_of(recover(store))
        return work(_brought_up_to_date(store))


def is_no_folder(data_dir: Path | None) -> bool:
    return data_dir is not None and not folders(data_dir).data.is_dir()


def _brought_up_to_date(store: Store) -> Store:
    with progress_line("Upgrading the record") as progress:
        store.renew_summaries(progress)
    if found := set_apart_unplayable(store):
        _tell(
            f"{counted(found.games, 'stored game')} cannot be replayed and will be left out; "
            f"the moves are kept in {found.path}."
        )
    return store


def title_of(game: RemovedGame) -> str:
    return f"the game of {', '.join(game.names)} on {game.started.date().isoformat()}"


def _tell_of(recovery: Recovery | None) -> None:
    if recovery is None:
        return
    rescued, kept, made = recovery.rescued.games, recovery.set_aside, recovery.backup_made
    if recovery.rebuilt:
        fault = f"was damaged and is set aside as {kept}" if kept else "had disappeared"
        backup = f"the backup of {made:%Y-%m-%d %H:%M} UTC was" if made else "no backup could be"
        undone = " Games that were deleted after that backup may be back." if made else ""
        more = counted(rescued, "more game")
        _tell(f"The record {fault}; {backup} restored, and {more} rescued.{undone}")
    elif rescued:
        _tell(f"The record had lost {counted(rescued, 'game')}, restored from backups.")
    for game in recovery.rescued.gave_way:
        _tell(f"There were two copies of {title_of(game)}. One is in Removed Games.")


def _tell(notice: str) -> None:
    print(printable(notice), file=sys.stderr)

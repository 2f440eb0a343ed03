"""The record for a command: checked first, and mended with a notice where that is needed."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fiveofakind.cli.output import counted, printable, progress_line
from fiveofakind.folders import folders
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.repair.recovery import Recovery, recover, set_apart_unplayable
from fiveofakind.storage.store import Store

T = TypeVar("T")


def with_store(data_dir: Path | None, work: Callable[[Store], T]) -> T:
    folder = folders(data_dir).data
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder}: not a folder")
    store = Store(folder)
    try:
        store.database.check()
        return work(_brought_up_to_date(store))
    except Damaged:
        if recovery := recover(store):
            _tell(_account_of(recovery))
        return work(_brought_up_to_date(store))


def _brought_up_to_date(store: Store) -> Store:
    with progress_line("Upgrading the record") as progress:
        store.renew_summaries(progress)
    if found := set_apart_unplayable(store):
        _tell(
            f"{counted(found.games, 'stored game')} cannot be replayed and will be left out; "
            f"the moves are kept in {found.path}."
        )
    return store


def _account_of(recovery: Recovery) -> str:
    if recovery.only_lacked_games:
        return f"The record had lost {counted(recovery.rescued, 'game')}, restored from backups."
    kept, made = recovery.set_aside, recovery.backup_made
    fault = f"was damaged and is set aside as {kept}" if kept else "had disappeared"
    backup = f"the backup of {made:%Y-%m-%d %H:%M} UTC was" if made else "no backup could be"
    return (
        f"The record {fault}; {backup} restored, "
        f"and {counted(recovery.rescued, 'more game')} rescued."
    )


def _tell(notice: str) -> None:
    print(printable(notice), file=sys.stderr)

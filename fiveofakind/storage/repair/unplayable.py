"""Stored games that the rules refuse. They move to a game file beside the record."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import write_lines
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.ledger import Ledger
from fiveofakind.storage.sqlite.backups import unique_stamp
from fiveofakind.storage.store import UNPLAYABLE, Store

log = logging.getLogger(__name__)


class SetApart(NamedTuple):
    path: Path
    games: int


def set_apart_unplayable(store: Store) -> SetApart | None:
    store.find_unplayable()
    with store.database.reading() as db:
        found = dict(db.execute(f"SELECT id, record FROM games WHERE {UNPLAYABLE}"))
    if not found:
        return None
    path = store.folder / f"unplayable-{unique_stamp()}.json"
    try:
        write_lines(path, found.values())
        with store.database.writing() as db:
            for game_id in found:
                Ledger(db).forget(game_id)
    except (BadFile, StoreError) as error:  # They stay where they are, and still count nowhere.
        log.warning("Unplayable games could not be set apart: %s", error)
        with suppress(OSError):
            path.unlink()
        path = store.database.path
    return SetApart(path, len(found))

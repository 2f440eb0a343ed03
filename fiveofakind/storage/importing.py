"""Import, the same for the window and the command line."""

from contextlib import suppress
from pathlib import Path

from fiveofakind.formats.documents import Document
from fiveofakind.formats.gamefile import read_games
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.store import ImportReport, Store

_READING_SHARE = 0.9


def import_games(store: Store, path: Path, progress: Progress = quietly) -> ImportReport:
    """The whole file is checked before the store is touched."""
    documents: list[Document] = []
    games = read_games(path, part(progress, 0, _READING_SHARE), documents.append)
    packed = [Packed.of(game) for game in games]
    report = store.merge(packed, part(progress, _READING_SHARE, 1), documents)
    if report.imported:
        with suppress(StoreError):  # The games are stored, so the import has not failed.
            store.database.back_up()
    return report

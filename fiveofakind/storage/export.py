"""An export that also carries the games that the store could not take."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fiveofakind.formats.gamefile import line_of, write_lines
from fiveofakind.formats.spreadsheet import write_spreadsheet
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import GameSummary, state_of, summarize_cards
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer import export_games


class Exported(NamedTuple):
    games: int
    error: StoreError | None = None
    """Why the file holds the unsaved games alone."""


def export_with(
    store: Store, unsaved: Sequence[Game], path: Path, progress: Progress = quietly
) -> Exported:
    """An unsaved game takes the place of its stored copy, which is behind."""
    # The store's own file is refused by the plain export.
    if not unsaved or path.resolve() == store.database.path.resolve():
        return Exported(export_games(store, path, progress))
    try:
        return Exported(_write(store, unsaved, path, progress))
    except StoreError as error:
        return Exported(_write(None, unsaved, path, progress), error)


def _write(store: Store | None, unsaved: Sequence[Game], path: Path, progress: Progress) -> int:
    newer = {game.setup.id for game in unsaved}
    if path.suffix.lower() == ".csv":
        stored = [game for game in store.summaries() if game.id not in newer] if store else []
        return write_spreadsheet(path, stored + [_summary(g) for g in unsaved if g.begun], progress)

    def records() -> Iterator[str]:
        if store:
            yield from (r for r in store.lines(progress) if json.loads(r)["id"] not in newer)
        yield from (line_of(game) for game in unsaved if game.begun or not game.abandoned)

    return write_lines(path, records())


def _summary(game: Game) -> GameSummary:
    setup = game.setup
    return GameSummary(
        setup.id, setup.started, game.rules.id, state_of(game), summarize_cards(game)
    )

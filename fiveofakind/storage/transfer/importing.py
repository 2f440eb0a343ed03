"""Import, the same for the window and the command line."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fiveofakind.formats.documents import Document
from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.sheets.games import SheetGame, card_keys
from fiveofakind.game.game import Game
from fiveofakind.game.seats import BadSeats
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.store import ImportReport, Skip, Store

_READING_SHARE = 0.9


def import_games(store: Store, path: Path, progress: Progress = quietly) -> ImportReport:
    return checked_import(path, progress)(store)


def checked_import(path: Path, progress: Progress = quietly) -> Callable[[Store], ImportReport]:
    """Check a whole game file, and return the work of storing it."""
    documents: list[Document] = []
    games = read_games(path, part(progress, 0, _READING_SHARE), documents.append)
    packed = [Packed.of(game) for game in games]
    return lambda store: _merge(store, packed, progress, documents)


def import_sheets(
    store: Store, games: Sequence[SheetGame], progress: Progress = quietly
) -> ImportReport:
    """The skips name each game as the sheet does, since its id would tell the player nothing."""
    stored = {key: game for game in store.summaries() for key in (game.id, *card_keys(game.id))}
    packed, skips = [], []
    for count, game in enumerate(games):
        progress(_READING_SHARE * count / len(games))
        keys = (game.setup.id, *card_keys(game.setup.id))
        known = next((stored[key] for key in keys if key in stored), None)
        if known is None:
            packed.append(Packed.of(game.played()))
            continue
        ours = [summary.card(known.rules) for summary in known.cards]
        if all(card in ours for card in game.cards) and len(game.cards) <= len(ours):
            skips.append((game.title, Skip.ALREADY_STORED))
        elif joined := _joined(store.game(known.id), game):
            packed.append(Packed.of(joined))
        else:
            skips.append((game.title, Skip.DIFFERENT_MOVES))
    report = _merge(store, packed, progress)
    return ImportReport(report.imported, skips + report.skips)


def _joined(stored: Game | None, game: SheetGame) -> Game | None:
    """The game with the cards that the sheet has gained, if the stored ones are all still there."""
    if stored is None or not card_keys(stored.setup.id):
        return None
    gained = list(zip(game.setup.seats, game.cards, strict=True))
    for ours in stored.cards:
        if not (same := next((each for each in gained if each[1] == ours), None)):
            return None
        gained.remove(same)
    seats, cards = zip(*gained, strict=True)
    try:
        setup = replace(stored.setup, seats=stored.seats + seats)
    except BadSeats:  # A person was renamed in the record, to the newcomer's name.
        return None
    joined = SheetGame(game.title, setup, stored.cards + cards).played()
    return replace(joined, revision=stored.revision + 1)


def _merge(
    store: Store, packed: Sequence[Packed], progress: Progress, documents: Sequence[Document] = ()
) -> ImportReport:
    report = store.merge(packed, part(progress, _READING_SHARE, 1), documents)
    if report.imported:
        with suppress(StoreError):  # The games are stored, so the import has not failed.
            store.database.back_up()
    return report

"""Files that version 1.2 wrote. Every later version must open them whole; never regenerate them."""

import json

import pytest

from fiveofakind.formats.gamefile import read_games
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import read_sheets
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from fiveofakind.storage.transfer.sheets import import_sheets
from tests.helpers import STANDARD
from tests.storage.support import INPUTS, SAMPLES, restore_sample

GAMES = SAMPLES / "games-3.json"
TOTALS = [[288, 135], [239, 185], [3, 184, 182], [4, 23]]


def totals(store):
    return [[card.total for card in game.cards] for game in store.summaries()]


def bring_in(store, path):
    return import_sheets(store, read_sheets(open_sheets(path), STANDARD).games).imported


def imported(store):
    import_games(store, GAMES)


def restored(store):
    restore_sample(store, "record-3.sql")


@pytest.mark.parametrize("fill", [imported, restored])
def test_a_sample_opens_whole(store, tmp_path, fill):
    fill(store)
    store.database.check()
    games = list(read_games(GAMES))
    assert ([store.game(game.setup.id) for game in games], totals(store)) == (games, TOTALS)
    assert bring_in(store, INPUTS / "pair-dated.csv") == 0
    export_games(store, tmp_path / "out.json")
    exported, released = (json.loads(file.read_bytes()) for file in (tmp_path / "out.json", GAMES))
    assert [exported[key] for key in ("games", "documents")] == [
        released[key] for key in ("games", "documents")
    ]


def test_the_sample_record_keeps_its_removed_games(store):
    restored(store)
    assert [game.totals for game in store.removed_games()] == [[288, 135], [100]]


def test_the_sample_spreadsheet_gives_its_finished_games(store):
    bring_in(store, SAMPLES / "cards-3.csv")
    assert totals(store) == TOTALS[:3]

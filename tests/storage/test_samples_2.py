"""Files that version 1.1 wrote. Every later version must open them whole; never regenerate them."""

import json

import pytest

from fiveofakind.formats.gamefile import read_games
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage import house_rules
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games, merge
from tests.storage.support import SAMPLES, playing, restore_sample

GAMES = SAMPLES / "games-2.json"
TOTALS = [[185], [32], [15, 42], [31, 54], [72, 40], [21, 0], [15, 3], [25]]


def imported(store):
    assert import_games(store, GAMES)[:2] == (8, 0)


def restored(store):
    restore_sample(store, "record-2.sql")


@pytest.mark.parametrize("fill", [imported, restored])
def test_a_sample_opens_whole(store, tmp_path, fill):
    fill(store)
    store.database.check()
    games = list(read_games(GAMES))
    assert [store.game(game.setup.id) for game in games] == games
    assert store.summaries() == list(map(summarize, games))
    assert [[card.total for card in game.cards] for game in games] == TOTALS
    assert store.in_progress().held_faces == (1, 2)
    assert house_rules.read(store).names == {store.game("house-game").rules: "Sunday rules"}

    export_games(store, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes()) == json.loads(GAMES.read_bytes()) | {
        "format": 3
    }


def test_the_sample_record_remembers_a_deletion(store):
    restored(store)
    games = [Packed.of(playing(1).with_id(name)) for name in ("deleted-game", "another")]
    assert merge(store, games, undelete=False).deleted_here == games[:1]

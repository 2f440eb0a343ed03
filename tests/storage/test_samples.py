"""Files that version 1.0 wrote. Every later version must open them whole; never regenerate them."""

import json
import sqlite3
from contextlib import closing

import pytest

from fiveofakind.formats.gamefile import read_games
from fiveofakind.statistics.summary import summarize_cards
from fiveofakind.storage.database import is_sound
from fiveofakind.storage.transfer import export_games, import_games
from tests.storage.support import SAMPLES

GAMES = SAMPLES / "games-1.json"


def imported(store):
    assert import_games(store, GAMES) == (6, [])


def restored(store):
    store.database.path.parent.mkdir()
    with closing(sqlite3.connect(store.database.path)) as db:
        db.executescript((SAMPLES / "record-1.sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("fill", [imported, restored])
def test_a_sample_opens_whole(store, tmp_path, fill):
    fill(store)
    games = list(read_games(GAMES))
    assert [store.game(game.setup.id) for game in games] == games
    assert [summary.cards for summary in store.summaries()] == list(map(summarize_cards, games))
    assert store.in_progress().held_faces == (6, 6)
    assert is_sound(store.database.path)

    export_games(store, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes()) == json.loads(GAMES.read_bytes())
    export_games(store, tmp_path / "out.csv")
    sample = (SAMPLES / "cards-1.csv").read_bytes()
    assert (tmp_path / "out.csv").read_bytes().splitlines() == sample.splitlines()


def test_the_sample_record_keeps_the_coachs_findings(store):
    restored(store)
    assert store.unanalysed() == []
    assert list(store.findings("Zoë")) == [
        "standard-game",
        "tabletop-game",
        "1990-game",
        "yatzy-game",
    ]

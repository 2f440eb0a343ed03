"""Files that version 1.0 wrote. Every later version must open them whole; never regenerate them."""

import json

import pytest

from fiveofakind.coach.analysis import analyse_record
from fiveofakind.formats.gamefile import read_games
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.sqlite.soundness import is_sound
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.storage.support import SAMPLES, restore_sample

GAMES = SAMPLES / "games-1.json"


def imported(store):
    assert import_games(store, GAMES)[:2] == (6, 0)


def restored(store):
    restore_sample(store, "record-1.sql")


@pytest.mark.parametrize("fill", [imported, restored])
def test_a_sample_opens_whole(store, tmp_path, fill):
    fill(store)
    games = list(read_games(GAMES))
    assert [store.game(game.setup.id) for game in games] == games
    assert [summary.cards for summary in store.summaries()] == [summarize(g).cards for g in games]
    assert store.in_progress().held_faces == (6, 6)
    assert is_sound(store.database.path)

    export_games(store, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes()) == json.loads(GAMES.read_bytes()) | {
        "format": 3
    }
    export_games(store, tmp_path / "out.csv")
    sample = (SAMPLES / "cards-1.csv").read_bytes()
    lines = (tmp_path / "out.csv").read_bytes().splitlines()
    released = sample.splitlines()[0].count(b",") + 1  # Later columns come after these.
    assert [b",".join(line.split(b",")[:released]) for line in lines] == sample.splitlines()


def test_the_sample_record_has_its_findings_worked_out_again(store):
    restored(store)
    assert store.findings.of("Zoë") == {}
    analyse_record(store)
    assert store.findings.missing(store.summaries()[::-1]) == []
    assert set(store.findings.of("Zoë")) == {
        "standard-game",
        "tabletop-game",
        "1990-game",
        "yatzy-game",
    }

"""Exporting while moves are waiting to be saved."""

import pytest

from fiveofakind.formats.gamefile import BadFile, read_games
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.transfer.export import export_games
from tests.helpers import new_game
from tests.storage.support import finished, playing


def test_an_unsaved_game_takes_the_place_of_its_stored_copy(store, tmp_path):
    store.save([finished(1), playing(2, turns=2)])
    unsaved = [playing(2, turns=3).abandon(), new_game().abandon(), playing(3)]
    assert export_games(store, tmp_path / "a.json", unsaved=unsaved) == (3, None)
    assert list(read_games(tmp_path / "a.json")) == [finished(1), unsaved[0], unsaved[2]]
    assert export_games(store, tmp_path / "a.csv", unsaved=unsaved) == (3, None)
    lines = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()[1:]
    assert [line.split(",")[3] for line in lines] == ["finished", "abandoned", "playing"]


def test_unsaved_games_get_out_even_if_the_record_cannot_be_read(store, tmp_path):
    store.save([finished(1)])
    store.database.path.write_bytes(b"junk" * 500)
    count, trouble = export_games(store, tmp_path / "a.json", unsaved=[playing(2)])
    assert (count, type(trouble)) == (1, Damaged)
    assert list(read_games(tmp_path / "a.json")) == [playing(2)]


def test_it_never_replaces_the_record(store):
    store.save([finished(1)])
    with pytest.raises(BadFile, match="the record itself"):
        export_games(store, store.database.path, unsaved=[playing(2)])

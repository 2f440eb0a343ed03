"""Moves that the record cannot take wait on disk, and are seen by whatever reads it."""

import pytest

from fiveofakind import Roll, Row
from fiveofakind.formats.gamefile import read_games
from fiveofakind.game.amendments import TakeBack
from fiveofakind.session import Session
from fiveofakind.storage import lookups
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import dice, new_game, score
from tests.storage.support import INPUTS, finished, playing, removed_games, stored_ids
from tests.storage.test_errors import busy, read_only


def saver_of(store, gave_way=lambda _: None):
    return Autosave(store, lambda _: None, gave_way)


def test_whatever_reads_the_record_sees_the_games_that_wait(store, tmp_path):
    store.save([finished(1), unrolled := new_game(id="unrolled"), playing(2, turns=2)])
    waiting = [playing(2, turns=3).abandon(), unrolled.abandon(), playing(3, "Kim")]
    with read_only(store):
        saver_of(store).save(*waiting)
        next_start = Store(store.folder)
        assert [game.state for game in next_start.summaries()] == [
            "finished",
            "abandoned",
            "playing",
        ]
        assert next_start.in_progress() == waiting[2]
        assert "Kim" in lookups.people(next_start)
        assert export_games(next_start, tmp_path / "a.json") == (3, None)
    assert list(read_games(tmp_path / "a.json")) == [finished(1), waiting[0], waiting[2]]
    saver_of(next_start).catch_up()
    assert (stored_ids(next_start), Store(store.folder).waiting.changes) == (["g1", "g2", "g3"], [])


def test_they_get_out_even_if_the_record_cannot_be_read_but_replace_no_export(store, tmp_path):
    store.save([finished(1)])
    export_games(store, tmp_path / "whole.json")
    store.database.path.write_bytes(b"junk" * 500)
    saver_of(store).save(playing(2))
    count, trouble = export_games(store, tmp_path / "a.json")
    assert (count, type(trouble)) == (1, Damaged)
    assert list(read_games(tmp_path / "a.json")) == [playing(2)]
    with pytest.raises(Damaged):
        export_games(store, tmp_path / "whole.json")


def test_a_waiting_roll_never_overwrites_a_game_that_an_import_finished(store):
    import_games(store, INPUTS / "begun.json")
    told = []
    saver = saver_of(store, told.extend)
    session = Session(saver, store.in_progress())
    with busy(store):
        session.play(Roll(dice("12346")))
    rolled = session.game
    import_games(Store(store.folder), INPUTS / "whole.json")
    assert store.game("x0").finished
    saver.catch_up()
    assert (session.refresh(), session.game.finished) == (True, True)
    assert (removed_games(store), [game.names for game in told]) == ([rolled], [["Ann", "Bob"]])


def test_a_take_back_that_waited_removes_nothing_even_after_a_rename(store):
    store.save([score(new_game(take_backs=True), "12345 chance")])
    saver = saver_of(store)
    session = Session(saver, store.in_progress())
    with busy(store):
        session.amend(TakeBack())
        session.score(Row.LARGE_STRAIGHT)
    rename(store, "Ann", "Anna")
    saver.rename("Ann", "Anna")
    saver.catch_up()
    game = store.in_progress()
    assert (game.seat.name, game.card.total, removed_games(store)) == ("Anna", 40, [])

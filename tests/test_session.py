from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from fiveofakind import IllegalMove, Roll, Row
from fiveofakind import session as session_module
from fiveofakind.game.amendments import TakeBack
from fiveofakind.session import Session
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import merge
from tests.helpers import new_game, play_randomly
from tests.storage.support import put_in_place, removed_games


def open_session(folder, game=None):
    """As a start of the program does."""
    saver = Autosave(Store(folder), lambda trouble: trouble and pytest.fail(str(trouble)))
    session = Session(saver, Store(folder).in_progress() or new_game())
    if game:
        session.seat(game)
    return session


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_a_move_is_stored_before_it_is_announced(tmp_path, store):
    session, heard = open_session(tmp_path, new_game()), []
    session.moved.connect(lambda _, move: heard.append(store.in_progress() == session.game))
    session.roll()
    session.hold(frozenset({1}))
    session.score(Row.CHANCE)
    assert heard == [True] * 3


def test_an_illegal_move_changes_nothing_and_is_not_announced(tmp_path, store):
    session, heard = open_session(tmp_path, new_game()), []
    session.moved.connect(lambda _, move: heard.append(move))
    before = session.game
    with pytest.raises(IllegalMove):
        session.score(Row.CHANCE)
    assert (session.game, store.in_progress(), heard) == (before, before, [])


def test_a_restart_after_the_second_roll_has_the_same_dice_and_holds(tmp_path):
    session = open_session(tmp_path, new_game())
    session.roll()
    session.roll()
    session.hold(frozenset({2, 4}))
    resumed = open_session(tmp_path).game
    assert (resumed, resumed.rolls_left) == (session.game, 1)


def test_a_restart_buys_no_fourth_roll(tmp_path):
    session = open_session(tmp_path, new_game())
    for _ in range(3):
        session.roll()
    with pytest.raises(IllegalMove):
        open_session(tmp_path).roll()


def test_a_seed_gives_the_same_game_across_restarts_whoever_sits(tmp_path):
    def played(folder, players, restart):
        session = open_session(folder, new_game(*players, seed=5))
        for row in (Row.ONES, Row.ONES, Row.TWOS):
            session.roll()
            session.hold(frozenset({0, 3}))
            session = open_session(folder) if restart else session
            session.roll()
            session.score(row)
        return session.game.turns

    people = played(tmp_path / "a", ["Ann", "Bob"], restart=False)
    assert played(tmp_path / "b", ["earl:hard", "Ann"], restart=True) == people


def test_a_finished_game_is_one_dated_entry_however_often_the_program_starts(tmp_path, store):
    store.save([game := play_randomly(new_game(), turns=12)])
    session = open_session(tmp_path)
    session.roll()
    session.score(*session.game.legal_rows)
    for _ in range(2):
        assert not open_session(tmp_path).game.begun
    assert [(g.started, g.state) for g in store.summaries()] == [(game.setup.started, "finished")]


def test_a_game_starts_with_its_first_roll(tmp_path, store):
    long_ago = datetime(2001, 1, 1, tzinfo=UTC)
    session = open_session(tmp_path, new_game(started=long_ago))
    assert store.summaries() == []
    session.roll()
    assert store.summaries()[0].started > long_ago


def test_starting_over_abandons_only_a_game_that_had_begun(tmp_path, store):
    session = open_session(tmp_path, new_game(id="untouched"))
    session.seat(new_game(id="rolled"), [session.game])
    session.roll()
    session.seat(new_game(id="new"), [session.game])
    assert store.game("untouched") is None
    assert store.game("rolled").abandoned
    assert store.in_progress().setup.id == "new"


def test_a_game_put_aside_waits_and_is_not_resumed(tmp_path, store):
    session = open_session(tmp_path, new_game(id="first"))
    session.roll()
    first = session.game
    session.seat(play_randomly(new_game(id="second"), turns=12))
    session.roll()
    session.score(*session.game.legal_rows)
    assert (store.in_progress(), [game.id for game in store.unfinished()]) == (None, ["first"])
    session.seat(store.game("first"))
    assert store.in_progress() == first


def test_an_imported_game_never_takes_the_place_of_a_result(tmp_path, store):
    session = open_session(tmp_path, done := play_randomly(new_game()))
    merge(store, [Packed.of(play_randomly(new_game(), turns=2))])
    assert (session.refresh(), session.game) == (False, done)


def test_a_take_back_is_stored_before_it_is_announced(tmp_path, store):
    session, heard = open_session(tmp_path, new_game(take_backs=True)), []
    session.amended.connect(lambda *_: heard.append(store.in_progress()))
    session.roll()
    rolled = session.game
    session.score(Row.CHANCE)
    session.amend(TakeBack())
    assert heard == [replace(rolled, revision=1)]
    assert (session.refresh(), removed_games(store)) == (False, [])


def test_dice_that_stay_unless_marked(tmp_path):
    session = open_session(tmp_path, new_game())
    session.roll(then_hold_all=True)
    assert len(open_session(tmp_path).game.held) == 5


def test_help_marks_only_the_seat_to_move(tmp_path, store):
    session = open_session(tmp_path, new_game("Ann", "Bob"))
    session.roll()
    session.mark_assisted()
    assert [card.assisted for card in store.summaries()[0].cards] == [True, False]


def test_a_move_meant_for_a_position_that_an_import_overtook_is_dropped(tmp_path, store):
    session, seated = open_session(tmp_path, new_game()), []
    session.seated.connect(lambda: seated.append(session.game))
    further = play_randomly(session.game, turns=3)
    merge(store, [Packed.of(further)])
    session.roll()
    assert seated == [further] == [session.game] == [store.in_progress()]


@pytest.mark.parametrize("turns", [5, 13])
def test_starting_over_keeps_the_moves_that_an_import_added(tmp_path, store, turns):
    store.save([play_randomly(new_game(), turns=1)])
    session = open_session(tmp_path)
    further = play_randomly(session.game, turns=turns)
    merge(store, [Packed.of(further)])
    session.seat(new_game(), [session.game])
    assert store.game(further.setup.id) == further.abandon()


def test_a_rename_reaches_the_game_on_the_table(tmp_path, store):
    session = open_session(tmp_path, new_game("Ann"))
    rename(store, "ann", "Anna")
    assert session.refresh()
    assert session.game.seat.name == "Anna"
    assert not session.refresh()


def test_a_restored_backup_does_not_reopen_the_game_that_just_ended(tmp_path, store):
    store.save([early := play_randomly(new_game(), turns=12)])
    session = open_session(tmp_path)
    session.roll()
    session.score(*session.game.legal_rows)
    put_in_place(store, early)
    assert not session.refresh()
    assert store.game(early.setup.id).finished


def test_a_store_that_fell_behind_is_mended_by_the_next_move(tmp_path, store):
    store.save([early := new_game().play(Roll((1, 2, 3, 4, 5)))])
    session = open_session(tmp_path)
    session.score(Row.CHANCE)
    put_in_place(store, early)
    session.roll()
    assert store.in_progress() == session.game
    assert session.game.roll_count == 2


def test_no_order_depends_on_the_clock(tmp_path, store, monkeypatch):
    session = open_session(tmp_path)
    for number, day in enumerate([20, 18, 19, 21]):
        monkeypatch.setattr(session_module, "now", partial(datetime, 2026, 3, day, tzinfo=UTC))
        session.seat(new_game(id=f"g{number}"))
        session.roll()
    other = Store(tmp_path / "other")
    merge(other, [Packed.of_line(line) for line in list(store.lines())[::-1]])
    for record in (store, other):
        played = [(game.id, game.started.day) for game in record.summaries()]
        assert played == [("g0", 20), ("g1", 18), ("g2", 19), ("g3", 21)]

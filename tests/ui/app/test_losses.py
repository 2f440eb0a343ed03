"""The window never loses a game without saying so."""

import shutil
import threading

import pytest

from fiveofakind.storage import renaming
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import merge
from fiveofakind_ui.services import repair
from tests.benchmarks.faults import first_page_zeroed
from tests.helpers import new_game, play_randomly
from tests.storage.support import connected, finished, playing, spoil, stored_ids
from tests.storage.test_errors import full


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_a_deleted_record_is_restored_and_outlasts_many_evenings(launch, store):
    store.save([finished(1), finished(2)])
    store.database.back_up()
    store.database.path.unlink()
    for evening in range(6):
        ann = launch("" if evening else "--human Ann")
        if not evening:
            assert "had disappeared" in ann.question
            ann.press("Return")
        ann.take_turn_by_keyboard()
    assert stored_ids(store) == ["g1", "g2", ann.game.setup.id]


@pytest.mark.parametrize("keys", ["", "R"])
def test_a_folder_deleted_during_play_is_noticed_and_the_game_saved_again(
    launch, store, tmp_path, keys
):
    ann = launch(game=playing(1))
    shutil.rmtree(tmp_path)
    ann.press(keys)
    ann.wait_for(lambda: "had disappeared" in ann.question)
    assert (store.in_progress(), len(ann.game.dice)) == (ann.game, 5 if keys else 0)


def test_hidden_damage_is_found_soon_after_the_start(launch, store):
    store.save([finished(1)])
    store.database.back_up()
    with connected(store) as db:
        db.execute("UPDATE games SET checksum = 0")
    ann = launch()
    ann.wait_for(lambda: "was damaged" in ann.question)
    assert store.game("g1") == finished(1)


def test_damage_on_a_full_disk_names_both_and_is_mended_once_there_is_room(
    launch, store, tmp_path, monkeypatch
):
    monkeypatch.setattr(repair, "_SECONDS_BETWEEN_ATTEMPTS", 0)
    store.save([finished(n) for n in range(2, 9)])
    ann = launch(game=playing(1))
    with full(store):
        first_page_zeroed(store.database.path, None)
        ann.press("R")
        ann.wait_for(lambda: "disk is full" in ann.window.not_saved.label.text())
        assert "damaged" in ann.question
        assert "disk is full" in ann.question
        ann.press("Return")
        assert (ann.dialog, list(tmp_path.glob("damaged-*"))) == (None, [])
    ann.wait_for(ann.window.not_saved.isHidden)
    assert (len(stored_ids(store)), store.in_progress()) == (8, ann.game)
    assert len(list(tmp_path.glob("damaged-*"))) == 1


def test_a_game_that_cannot_be_replayed_is_set_apart_and_the_rest_works(launch, store):
    store.save([playing(1)])
    spoil(store, "g1")
    ann = launch()
    ann.wait_for(lambda: "cannot be replayed" in ann.question)
    ann.press("Return")
    assert ann.window.home.isVisible()
    ann.press("Return R")
    assert stored_ids(store) == [ann.game.setup.id]


def test_a_rename_while_a_computer_moves_leaves_one_person(launch, store, monkeypatch):
    locked, stored, announce = threading.Event(), threading.Event(), threading.Event()
    unlock, rename = threading.Event(), renaming.rename

    def slowly(store, old, new):
        """As with 10,000 games: moves come while it is at work, and before it is announced."""
        with store.database.writing():
            locked.set()
            unlock.wait(60)
        rename(store, old, new)
        stored.set()
        announce.wait(60)

    monkeypatch.setattr(renaming, "rename", slowly)
    ann, ended = launch("--human Ann --computer hank:easy"), []
    ann.window.record.rename("Ann", "Anna", ended.append)
    for reached, go_on in ((locked, unlock), (stored, announce)):
        ann.wait_for(reached.is_set)
        ann.take_turn_by_keyboard()
        ann.wait_for_turn()
        go_on.set()
    ann.wait_for(lambda: ended and not ann.window.record.store.waiting.changes)
    assert (ann.game.seats[0].name, len(ann.game.turns)) == ("Anna", 4)
    assert (store.in_progress(), store.summaries("Ann")) == (ann.game, [])


def test_an_imported_game_waits_while_results_show(launch, store):
    ann = launch(game=play_randomly(new_game(), turns=12))
    ann.finish_by_keyboard()
    first, imported = ann.game, []
    waiting = Packed.of(playing(1, "Ben"))
    ann.window.record.change(lambda store, _: merge(store, [waiting]), imported.append)
    ann.wait_for(lambda: imported)
    assert ann.game == first
    ann.window.games.rematch()
    ann.finish_by_keyboard()
    ann.wait(50)
    assert (ann.game.finished, ann.game.seats[0].name, ann.game != first) == (True, "Ann", True)
    assert [game.id for game in store.unfinished()] == ["g1"]

"""Whatever goes wrong, the player is told and the game is kept."""

import logging
import sys

import pytest

from fiveofakind import Roll, folders
from fiveofakind.folders import waiting_file
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import merge
from fiveofakind_ui.app.crashes import CrashReporter, start_logging
from tests.helpers import dice
from tests.storage.support import connected, finished, playing
from tests.storage.test_errors import busy, read_only


@pytest.mark.parametrize(("spell", "cause"), [(busy, "busy"), (read_only, "cannot be written")])
def test_play_goes_on_under_a_notice_until_saving_catches_up(launch, tmp_path, spell, cause):
    ann, store = launch(game=playing(1)), Store(tmp_path)
    with spell(store):
        ann.take_turn_by_keyboard()
        assert ann.window.not_saved.isVisible()
        assert cause in ann.window.not_saved.label.text()
    ann.wait_for(ann.window.not_saved.isHidden)
    assert len(store.in_progress().turns) == 3


def test_a_game_that_could_not_be_saved_comes_back_at_the_next_start(launch, tmp_path):
    ann = launch(game=playing(1, turns=11))
    with read_only(Store(tmp_path)):
        ann.take_turn_by_keyboard()
        assert "kept in another folder" in ann.window.not_saved.label.text()
        ann.press("Ctrl+Q")
        assert not ann.window.isVisible()
        ann = launch()
        assert len(ann.game.turns) == 12
        ann.take_turn_by_keyboard()
        game = ann.game
        launch()
    launch()
    assert (game.finished, Store(tmp_path).holds(game)) == (True, True)
    assert not waiting_file(tmp_path).exists()


def test_a_game_that_cannot_be_shown_does_not_keep_the_window_from_starting(
    launch, tmp_path, monkeypatch
):
    monkeypatch.setattr("fiveofakind_ui.table.game_screen.GameScreen.__init__", lambda *_: 1 / 0)
    ann = launch(game=playing(1))
    assert "has been put aside" in ann.question
    assert ann.window.home.isVisible()
    assert (Store(tmp_path).in_progress(), Store(tmp_path).game("g1")) == (None, playing(1))


def test_closing_with_moves_that_no_folder_takes_asks_first(launch, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr(folders, "waiting_folder", lambda: tmp_path / "a file" / "waiting")
    ann = launch(game=playing(1))
    with read_only(Store(tmp_path)):
        ann.press("R Ctrl+Q")
        assert "could not be saved" in ann.question
        ann.press("Return")
        assert ann.window.isVisible()


def test_a_damaged_record_is_restored_and_the_player_told(launch, tmp_path):
    launch(game=playing(1)).press("R")
    launch()  # Closing made a backup.
    store = Store(tmp_path)
    store.database.path.write_bytes(b"damage" * 1000)
    ann = launch()
    assert "has been restored" in ann.question
    assert ann.game.rolls_left == 2
    kept = ann.question.rpartition("kept as ")[2]
    assert (tmp_path / kept).read_bytes() == b"damage" * 1000


def test_a_newer_record_is_left_untouched(launch, tmp_path):
    store = Store(tmp_path)
    store.save([finished(1)])
    with connected(store) as db:
        db.execute("PRAGMA user_version = 99")
    before = store.database.path.read_bytes()
    ann = launch("--human Ann")
    ann.take_turn_by_keyboard()
    assert "newer" in ann.window.not_saved.label.text()
    assert store.database.path.read_bytes() == before


def test_a_game_carried_further_elsewhere_is_taken_up(launch, tmp_path):
    ann = launch(game=playing(1))
    merge(Store(tmp_path), [Packed.of(playing(1).play(Roll(dice("66665"))))])
    ann.press("R")
    assert (ann.game.dice, ann.game.rolls_left) == (dice("66665"), 2)


def test_an_unexpected_exception_is_logged_and_shown_and_play_resumes(
    launch, tmp_path, monkeypatch
):
    ann = launch("--computer hank --human Ann")
    ann.wait_for_turn()
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging(tmp_path / "logs")
    reporter = CrashReporter(tmp_path / "logs", ann.window)
    reporter.dismissed.connect(ann.window.resume)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    with monkeypatch.context() as patch:
        patch.setattr("fiveofakind.opponents.players.intend", lambda _: 1 / 0)
        ann.take_turn_by_keyboard()
        ann.wait_for(lambda: "ZeroDivisionError" in ann.question)
    logging.root.handlers[-1].close()
    assert "Traceback" in (tmp_path / "logs" / "errors.log").read_text(encoding="utf-8")
    ann.answer("Carry On")
    ann.wait_for_turn()
    assert len(ann.game.turns) == 3

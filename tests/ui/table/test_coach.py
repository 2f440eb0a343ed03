"""Hints and the tutor, at the table."""

import threading

import pytest

from fiveofakind import Roll, Row, Score
from fiveofakind.coach import advice as coach
from fiveofakind.game.moves import Keep
from fiveofakind.storage.store import Store
from tests.helpers import dice, new_game


def rolled(faces):
    return new_game().play(Roll(dice(faces)))


def hint(player):
    player.press("H")
    player.wait_for(lambda: player.play.advice)


@pytest.fixture
def pupil(launch):
    ann = launch(game=rolled("23456"), tutor=True)
    ann.wait_for(lambda: ann.window.game_screen.controllers.coach.ready)
    return ann


def test_a_hint_marks_the_dice_and_moves_nothing(launch, tmp_path):
    ann = launch(game=rolled("66162"))
    hint(ann)
    assert ann.play.advice == Keep(dice("666"))
    assert [die.advised for die in ann.table.turn.tray.dice] == [1, 1, 0, 1, 0]
    assert ann.table.hint_panel.isVisible()
    assert "Keeping 6\xa06\xa06" in ann.table.hint_panel.reason.text()
    assert (ann.game.held, ann.game.rolls_left) == (set(), 2)
    assert Store(tmp_path).in_progress().seat.assisted
    ann.press("1 2 4")
    assert ann.table.hint_panel.isVisible()
    ann.press("R")
    assert not ann.table.hint_panel.isVisible()


def test_a_hint_marks_the_row(launch):
    ann = launch(game=rolled("23456"))
    hint(ann)
    assert ann.play.advice == Score(Row.LARGE_STRAIGHT)
    assert ann.table.cards.cell(ann.line("large-straight"), 0).advised
    assert ann.play.picked is None


def test_at_the_1990_table_it_marks_the_dice_that_go(launch):
    ann = launch(game=rolled("66162"), table="1990")
    hint(ann)
    assert [die.advised for die in ann.table.strip.dice] == [0, 0, 1, 0, 1]


def test_play_goes_on_while_the_coach_works_out_the_odds(launch, monkeypatch):
    solved = threading.Event()

    def slowly(_rules, progress):
        while not solved.wait(0.01):
            progress(0.4)

    monkeypatch.setattr(coach, "prepare", slowly)
    ann = launch(game=rolled("66162"))
    ann.press("H")
    ann.wait_for(ann.table.hint_panel.progress.isVisible)
    assert ann.table.hint_panel.progress.value() == 40
    ann.press("R")
    assert ann.game.rolls_left == 1
    solved.set()
    ann.wait_for(lambda: ann.window.game_screen.controllers.coach.ready)
    assert ann.play.advice is None
    assert not ann.game.seat.assisted


def test_the_tutor_is_off_by_default(launch):
    ann = launch(game=rolled("23456"))
    ann.press("R")
    assert ann.game.rolls_left == 1
    assert not ann.game.seat.assisted


def test_the_tutor_speaks_before_the_dice_are_thrown(pupil):
    pupil.press("R")
    pupil.wait_for(lambda: "better move" in pupil.question)
    assert pupil.game.dice == dice("23456")
    pupil.answer("Think Again")
    assert pupil.game.rolls_left == 2
    pupil.press("R")
    pupil.wait_for(lambda: pupil.question)
    pupil.answer("Play Anyway")
    assert pupil.game.rolls_left == 1
    assert pupil.game.seat.assisted


def test_the_tutor_shows_the_better_move_and_lets_it_pass(pupil):
    pupil.press("Up Return")
    pupil.wait_for(lambda: pupil.question)
    pupil.answer("Show Me")
    pupil.wait_for(lambda: pupil.play.advice)
    pupil.click_row(pupil.play.advice.row)
    pupil.press("Return")
    pupil.wait_for(lambda: pupil.game.turns)
    assert pupil.game.card.rows == {Row.LARGE_STRAIGHT: 40}


def test_the_tutor_lets_a_loss_below_the_threshold_pass(pupil):
    pupil.window.settings.change(tutor_threshold=10)
    pupil.press("1 2 3 4 R")  # Costs 6.7.
    pupil.wait_for(lambda: pupil.game.rolls_left == 1)
    assert not pupil.dialog


def test_a_hint_says_which_held_die_to_let_go(launch):
    ann = launch(game=rolled("66162"))
    ann.press("1 5")
    hint(ann)
    assert [die.unwanted for die in ann.table.turn.tray.dice] == [0, 0, 0, 0, 1]

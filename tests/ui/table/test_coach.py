"""Hints and the tutor, at the table."""

import threading

import pytest

from fiveofakind import Roll, Row, Score
from fiveofakind.coach import advice as coach
from fiveofakind.game.moves import Keep
from fiveofakind.storage.store import Store
from fiveofakind_ui.table.coach.notes import Advice, Objection
from tests.coach.games import last_turn_behind
from tests.helpers import dice, new_game, score


def rolled(faces):
    return new_game().play(Roll(dice(faces)))


def hint(player):
    player.press("H")
    player.wait_for(lambda: player.play.input.advice)


def explained(player):
    player.wait_for(lambda: isinstance(player.table.controllers.coach.note, Advice))
    return player.table.hint_panel.explanation


def objection(player):
    player.wait_for(lambda: isinstance(player.table.controllers.coach.note, Objection))
    return player.table.hint_panel


@pytest.fixture
def pupil(launch):
    ann = launch(game=rolled("23456"), tutor=True)
    ann.wait_for(lambda: ann.window.game_screen.controllers.coach.ready)
    return ann


def test_a_hint_marks_the_dice_and_moves_nothing(launch, tmp_path):
    ann = launch(game=rolled("66162"))
    hint(ann)
    assert ann.play.input.advice == Keep(dice("666"))
    assert [die.advised for die in ann.table.view.tray.dice] == [1, 1, 0, 1, 0]
    assert ann.table.hint_panel.isVisible()
    assert explained(ann).verdict.dice == dice("666")
    assert (ann.game.held, ann.game.rolls_left) == (set(), 2)
    assert Store(tmp_path).in_progress().seat.assisted
    ann.press("1 2 4")
    assert ann.table.hint_panel.isVisible()
    ann.press("R")
    assert not ann.table.hint_panel.isVisible()


def test_a_hint_marks_the_row(launch):
    ann = launch(game=rolled("23456"))
    hint(ann)
    assert ann.play.input.advice == Score(Row.LARGE_STRAIGHT)
    assert ann.table.view.cards.cell(ann.line("large-straight"), 0).advised
    assert ann.play.input.picked is None


def test_at_the_1990_table_it_marks_the_dice_that_go(launch):
    ann = launch(game=rolled("66162"), table="1990")
    hint(ann)
    assert [die.advised for die in ann.table.view.strip.dice] == [0, 0, 1, 0, 1]


def test_play_goes_on_while_the_coach_works_out_the_odds(launch, monkeypatch):
    solved = threading.Event()

    def slowly(_rules, progress):
        while not solved.wait(0.01):
            progress(0.4)

    monkeypatch.setattr(coach, "prepare", slowly)
    ann = launch(game=rolled("66162"))
    ann.press("H")
    ann.wait_for(ann.table.hint_panel.isVisible)
    assert ann.table.hint_panel.explanation.verdict.text().endswith("40%")
    ann.press("R")
    assert ann.game.rolls_left == 1
    solved.set()
    ann.wait_for(lambda: ann.window.game_screen.controllers.coach.ready)
    assert ann.play.input.advice is None
    assert not ann.game.seat.assisted


def test_the_tutor_is_off_by_default(launch):
    ann = launch(game=rolled("23456"))
    ann.press("R")
    assert ann.game.rolls_left == 1
    assert not ann.game.seat.assisted


def test_after_a_failed_preparation_the_next_hint_tries_again(launch, monkeypatch, qtbot):
    def fail(*_arguments):
        raise MemoryError

    ann = launch(game=rolled("66162"))
    with monkeypatch.context() as patch, qtbot.capture_exceptions() as errors:
        patch.setattr(coach, "rank_moves", fail)
        ann.press("H")
        ann.wait_for(lambda: errors)
    assert not ann.table.hint_panel.isVisible()
    ann.press("H")
    assert explained(ann).verdict.dice == dice("666")


def compared(explanation):
    return [line.choice for line in explanation.moves.lines if line.isChecked()]


@pytest.mark.parametrize(("keys", "rival"), [("3 5", Keep((1, 2))), ("Up", Score(Row.CHANCE))])
@pytest.mark.parametrize("order", ["{} H", "H {}"])
def test_a_hint_compares_with_what_is_held_or_picked_before_or_after_it(launch, keys, rival, order):
    ann = launch(game=rolled("66162"))
    ann.press(order.format(keys))
    assert compared(explained(ann)) == [rival]


def test_the_list_scrolls_to_the_move_that_is_compared(launch):
    ann = launch(game=rolled("66162"), size=(640, 440))
    ann.press("H")
    explanation = explained(ann)
    ann.press("Up Up")
    (line,) = (line for line in explanation.moves.lines if line.isChecked())
    ann.wait_for(lambda: not line.visibleRegion().isEmpty())
    assert explanation.scroller.verticalScrollBar().value() > 0


def test_a_hold_left_from_the_last_roll_is_not_taken_for_a_choice(launch):
    ann = launch("--challenge k66")
    ann.press("R 3 4 R H")
    assert (explained(ann).verdict.dice, compared(explained(ann))) == (dice("6666"), [])


def test_a_click_in_the_list_compares_that_move(launch):
    ann = launch("--challenge k47")
    ann.press("R H")
    (run,) = (line for line in explained(ann).moves.lines if line.choice == Keep((2, 3, 4)))
    assert run.odds.startswith("Small Straight 8 times in 10")
    ann.click(run)
    assert compared(explained(ann)) == [run.choice]


def test_only_the_first_hint_says_that_it_ends_the_grading(launch):
    ann = launch(game=rolled("66162"))
    ann.press("H")
    assert "not graded" in explained(ann).aside.text()
    ann.press("R H")
    assert not explained(ann).aside.text()


def test_the_coach_gets_ready_once_a_game_has_begun(launch):
    ann = launch("--human Ann")
    ann.press("R")
    ann.wait_for(lambda: ann.table.controllers.coach.ready)
    assert not ann.game.seat.assisted


def test_escape_puts_a_hint_away_before_it_drops_typed_faces(launch):
    ann = launch(game=new_game("Ann*"))
    ann.click(ann.table.paper_bar.show_dice)
    ann.press("2 2 5 5 5 H")
    explained(ann)
    ann.press("Esc")
    assert (ann.play.input.advice, ann.play.game.dice) == (None, dice("22555"))


def test_a_late_hint_marks_the_move_that_wins_most_often(launch):
    ann = launch(game=last_turn_behind())
    ann.press("H")
    assert "not the best for points, but it wins most often" in explained(ann).words.text()
    assert isinstance(ann.play.input.advice, Keep)


def test_the_tutor_speaks_beside_the_dice_before_they_are_thrown(pupil):
    pupil.press("R")
    view = objection(pupil)
    assert not pupil.dialog
    assert view.think_again.hasFocus()
    assert "better move" in view.explanation.spoken
    pupil.press("Esc")
    pupil.wait_for(lambda: not view.isVisible())
    assert (pupil.game.dice, pupil.game.rolls_left) == (dice("23456"), 2)
    pupil.press("R")
    objection(pupil)
    pupil.press("P")
    pupil.wait_for(lambda: pupil.game.rolls_left == 1)
    assert pupil.game.seat.assisted


@pytest.mark.parametrize("key", ["1", "Down", "Return"])
def test_a_change_of_mind_leaves_nothing_to_play_anyway(pupil, key):
    pupil.press("Up Return")
    view = objection(pupil)
    pupil.press(key)
    assert not view.isVisible()
    pupil.table.controllers.coach.play_anyway()
    assert not pupil.game.turns


def test_show_me_clears_a_picked_zero_and_compares_with_it(pupil):
    pupil.press("Down Return")
    pupil.click(objection(pupil).show_me)
    pupil.wait_for(lambda: pupil.play.input.advice)
    assert pupil.play.input.picked is None
    assert not pupil.table.view.record.isEnabled()
    assert compared(explained(pupil)) == [Score(Row.ONES)]
    pupil.click_row(pupil.play.input.advice.row)
    pupil.press("Return")
    pupil.wait_for(lambda: pupil.game.turns)
    assert pupil.game.card.rows == {Row.LARGE_STRAIGHT: 40}


def test_the_tutor_lets_a_loss_below_the_threshold_pass(pupil):
    pupil.window.settings.change(tutor_threshold=10)
    pupil.press("1 2 3 4 R")  # Costs 6.7.
    pupil.wait_for(lambda: pupil.game.rolls_left == 1)
    assert not pupil.table.hint_panel.isVisible()


def test_a_hint_says_which_held_die_to_let_go(launch):
    ann = launch(game=rolled("66162"))
    ann.press("1 5")
    hint(ann)
    assert [die.unwanted for die in ann.table.view.tray.dice] == [0, 0, 0, 0, 1]


def test_a_hint_calls_a_zero_a_zero(launch):
    rows = [f"12356 {row}" for row in new_game().rules.rows if row != "five-of-a-kind"]
    ann = launch(game=score(new_game(), *rows))
    ann.press("R R R")
    hint(ann)
    assert explained(ann).verdict.text() == "Hint: A zero in Five of a Kind"


def test_a_tutor_who_is_switched_on_in_mid_game_gets_ready(launch):
    ann = launch(game=rolled("23456"))
    ann.window.commands.tutor.trigger()
    ann.wait_for(lambda: ann.table.controllers.coach.ready)
    ann.press("R")
    assert objection(ann).isVisible()


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_escape_puts_a_hint_away(launch, table):
    ann = launch(game=rolled("23456"), table=table)
    hint(ann)
    explained(ann)
    ann.press("Esc")
    assert (ann.play.input.advice, ann.table.hint_panel.isVisible()) == (None, False)
    assert ann.table.log.isVisible()

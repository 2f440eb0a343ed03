from datetime import timedelta

import pytest

from fiveofakind.coach.advice import rank_moves
from fiveofakind.coach.habits import Habit
from fiveofakind.coach.problem import Problem
from fiveofakind.game.moves import Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind.practice import lesson
from fiveofakind.practice.days import day_of, today
from fiveofakind.practice.exercise import Exercise, Source
from fiveofakind.practice.schedule import notes
from fiveofakind.storage.store import Store
from fiveofakind_ui.position import move_input
from fiveofakind_ui.practice import practice_window
from fiveofakind_ui.text.coach.reasons import reason
from tests.helpers import STANDARD, card, dice
from tests.ui.practice.pupil import Pupil, begin

BREAK_THE_HOUSE = Exercise(
    Problem(card(), dice("15151"), 2), Keep((1, 1, 1)), Source.FRESH, None, Score(Row.FULL_HOUSE)
)


@pytest.fixture
def set_problems(monkeypatch):
    return lambda *exercises: monkeypatch.setattr(lesson, "lesson", lambda *_: list(exercises))


def test_a_day_by_keyboard_has_an_end_and_what_was_missed_returns(launch, monkeypatch):
    player = launch("--human Sam --rules 1990")
    pupil, missed = begin(player), []
    for number in range(8):
        assert pupil.board.view.heading.title.text() == f"Problem {number + 1} of 8"
        if number in (1, 4):
            missed.append(pupil.exercise.problem)
            pupil.answer_wrongly()
        else:
            pupil.answer_rightly()
        assert pupil.board.explanation.verdict.text().startswith(
            "Better" if number in (1, 4) else "Right!"
        )
        pupil.press("Return")
    pause = pupil.window.pause
    assert (pause.isVisible(), pause.result.text()) == (True, "6 of 8 right")
    pupil.press("Esc")
    assert (pupil.window.isVisible(), player.game.begun) == (False, False)
    assert (begin(player).window.pause.isVisible(), pause.heading.text()) == (
        True,
        "Done for today",
    )

    monkeypatch.setattr(practice_window, "today", lambda: today() + timedelta(1))
    exercises = begin(player).window.exercises
    assert {each.problem for each in exercises if each.source is Source.REPEAT} == set(missed)


def test_a_wrong_answer_by_mouse_is_explained_and_cannot_be_tried_again(
    launch, set_problems, tmp_path
):
    set_problems(BREAK_THE_HOUSE, BREAK_THE_HOUSE)
    pupil = begin(launch("--human Sam"))
    board = pupil.board
    cell = board.view.card.view.visualRect(
        board.view.cards.index(board.view.cards.lines.index(Row.FULL_HOUSE), 0)
    )
    pupil.click(board.view.card.view.viewport(), cell.center())
    pupil.click(board.view.record)
    pupil.rest()
    assert board.explanation.words.text().startswith(
        reason(rank_moves(board.input.game), Score(Row.FULL_HOUSE))
    )
    assert board.explanation.aside.text().startswith("Stopping early. ")
    assert [die.advised for die in board.view.tray.dice] == [True, False, True, False, True]
    pupil.press("1 3 5 R")
    pupil.rest()
    assert day_of(Store(tmp_path), "Sam", today()).answers == (False,)
    assert [note.solved for note in notes(Store(tmp_path), "Sam").values()] == [False]


def test_what_is_no_move_is_no_answer(launch, set_problems):
    set_problems(BREAK_THE_HOUSE)
    pupil = begin(launch())
    pupil.press("Return")
    assert pupil.board.view.status.text().startswith("Pick a row first")
    pupil.press("1 2 3 4 5 R")
    assert pupil.board.view.status.text().startswith("There is nothing to roll")
    pupil.press("2 4")
    pupil.repeat("R")
    assert pupil.window.marks.answers == ()
    pupil.press("R")
    assert pupil.window.marks.answers == (True,)


def test_haste_neither_answers_unseen_dice_nor_skips_the_explanation(
    launch, set_problems, monkeypatch
):
    set_problems(BREAK_THE_HOUSE, BREAK_THE_HOUSE)
    monkeypatch.setattr(move_input, "TUMBLE", 600_000)
    monkeypatch.setattr(practice_window, "_GLANCE", 600_000)
    pupil = begin(launch(animation="normal"))
    pupil.press("R")
    assert pupil.window.marks.answers == ()
    pupil.press("Down Return Return")
    assert (pupil.window.marks.answers, pupil.board.view.heading.title.text()) == (
        (False,),
        "Problem 1 of 2",
    )


def test_closing_keeps_the_day_and_a_rename_follows(launch, tmp_path):
    player = launch("--human Sam --rules 1990")
    pupil = begin(player)
    pupil.answer_wrongly()
    pupil.press("Escape")
    pupil = begin(player)
    assert pupil.board.view.heading.title.text() == "Problem 2 of 8"
    player.window.record.rename("Sam", "Samantha", lambda _: None)
    pupil.rest()
    pupil.answer_rightly()
    assert day_of(Store(tmp_path), "Samantha", today()).answers == (False, True)


def test_escape_closes_it_wherever_the_focus_is(launch, set_problems):
    set_problems(BREAK_THE_HOUSE)
    player = launch()
    for keys in ("Esc", "Down Esc"):
        pupil = begin(player)
        pupil.press(keys)
        assert not pupil.window.isVisible()


def test_a_chosen_habit_is_drilled_and_its_progress_shown(launch):
    player = launch("--human Sam")
    player.window._practise("Sam", STANDARD, Habit.SPENDS_CHANCE)
    pupil = Pupil(player)
    assert {each.habit for each in pupil.window.exercises} == {Habit.SPENDS_CHANCE}
    pupil.answer_rightly()
    pupil.press("Esc")
    subjects = begin(player).window.subject
    going = subjects.itemText(subjects.findData(str(Habit.SPENDS_CHANCE)))
    assert going == "Spending Chance too soon: 1 of 1 right"


def test_after_the_day_s_eight_there_are_more_on_request(launch):
    pupil = begin(launch("--human Sam"))
    while pupil.window.exercises:
        pupil.answer_rightly()
        pupil.press("Return")
    assert pupil.window.pause.heading.text() == "Done for today"
    pupil.click(pupil.window.pause.more)
    pupil.rest()
    assert len(pupil.window.exercises) == 8


def test_the_tables_commands_rest_while_practice_is_in_front(launch, set_problems):
    set_problems(BREAK_THE_HOUSE)
    player = launch("--human Sam")
    pupil, commands = begin(player), player.window.commands
    assert not any(each.isEnabled() for each in (commands.take_back, commands.roll))
    pupil.press("Esc")
    player.settle()
    assert all(each.isEnabled() for each in (commands.take_back, commands.roll))

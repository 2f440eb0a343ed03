"""Whole games: their start, their computers, their end, and coming back to them."""

from threading import Event

import pytest

from fiveofakind import RULE_SETS, Roll, Row, Score
from fiveofakind.storage.store import Store
from fiveofakind_ui.services import jobs
from fiveofakind_ui.table import computers
from tests.helpers import dice, new_game, play_randomly, score
from tests.ui.player import PATIENCE


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_against_a_computer_by_keyboard_alone(launch, rules):
    ann = launch(f"--human Ann --computer hank --rules {rules} --seed 1", table="felt")
    ann.finish_by_keyboard()
    winner = ann.game.seats[ann.game.winners[0]].name
    assert ann.table.result.headline.text().startswith(f"{winner} wins")
    assert sum(" Took " in entry for entry in ann.log) == 2 * len(ann.game.rules.rows)


def test_a_game_by_mouse_alone(launch):
    ann = launch("--seed 2")
    ann.click(ann.window.home.two)
    turn = ann.table.view
    while ann.game.in_progress:
        turns = len(ann.game.turns)
        for button in (turn.roll, turn.tray.dice[2], turn.roll):
            ann.click(button)
        ann.click_row(next(iter(ann.game.legal_rows)))
        ann.click(turn.record)
        if ann.question:
            ann.answer("Yes, Write 0")
        assert len(ann.game.turns) == turns + 1
    assert all(len(turn.holds[0]) == 1 for turn in ann.game.turns)
    assert ann.table.result.isVisible()


def test_animation_never_changes_a_seeded_game(launch, monkeypatch):
    from fiveofakind_ui.services import pace

    monkeypatch.setitem(pace._FACTORS, pace.Speed.FAST, 0.01)
    flags, games = "--computer bubba:easy --human Ann --seed 7", []
    for animation, skip in (("off", False), ("fast", False), ("slow", True)):
        ann = launch(flags, animation=animation)
        while ann.game.in_progress:
            if skip:
                ann.press("S")
            ann.wait_for_turn()
            ann.take_turn_by_keyboard()
        games.append(ann.game.turns)
    assert games[0] == games[1] == games[2]


def test_a_computer_s_turn_ignores_the_player(launch, monkeypatch):
    from fiveofakind_ui.table import computers

    monkeypatch.setattr(computers, "_LOOK", 600_000)
    ann = launch("--computer hank --human Ann", animation="fast")
    ann.wait_for(lambda: ann.game.dice)
    before, turn = ann.game, ann.table.view
    for button in (turn.tray.dice[0], turn.roll, turn.record):
        ann.click(button)
    ann.click_row("chance")
    ann.press("R 1 Down Return H")
    assert (ann.game, ann.play.input.picked) == (before, None)
    ann.click(ann.table.skip)
    ann.wait_for_turn()
    assert ann.log[0].startswith("Hank rolled")


def test_no_move_of_a_computer_lands_in_the_next_game(launch, monkeypatch):
    thinking, decided = Event(), Event()

    def choose(_game, _progress):
        thinking.set()
        decided.wait(PATIENCE / 1000)
        return Score(Row.CHANCE)

    monkeypatch.setattr(computers, "_choose", choose)
    ann = launch("--computer hank:easy --human Ann")
    ann.wait_for(thinking.is_set)
    ann.window.games.session.seat(waiting := new_game("Ann").play(Roll(dice("12346"))))
    decided.set()
    ann.wait_for(lambda: not jobs._running)
    ann.wait(20)
    assert (ann.game, ann.play.input.picked) == (waiting, None)


def nearly_drawn():
    rows = [f"12356 {row}" for row in new_game().rules.rows for _ in range(2)]
    return score(new_game("Ann", "Ben"), *rows[:-1])


def test_a_draw_names_both_and_the_next_seat_starts_the_rematch(launch, load_dice):
    ann = launch(game=nearly_drawn())
    load_dice("12356")
    ann.take_turn_by_keyboard()
    assert ann.table.result.headline.text() == "A draw: Ann and Ben have 34 points each."
    ann.repeat("Return")
    assert ann.game.finished
    ann.press("Return")
    assert [seat.name for seat in ann.game.seats] == ["Ben", "Ann"]
    assert not ann.game.begun


def test_the_last_double_click_leaves_the_result_on_show(launch, qapp):
    ann = launch(game=nearly_drawn())
    ann.press("R Down")
    qapp.setDoubleClickInterval(60_000)
    place = ann.place_of(ann.table.view.record)
    ann.click_at(ann.window, place)
    ann.click_at(ann.window, place)
    ann.press("Return")
    assert ann.game.finished
    assert ann.table.result.isVisible()


def test_a_game_resumes_in_mid_turn(launch):
    ann = launch("--human Ann --computer earl")
    ann.press("R 2 R 4")
    left = ann.game
    ann = launch()
    assert (ann.game.dice, ann.game.held, ann.game.rolls_left) == (left.dice, {1, 3}, 1)
    assert tuple(die.face for die in ann.table.view.tray.dice) == left.dice


def test_a_finished_game_is_recorded_once(launch, tmp_path):
    game = nearly_drawn()
    launch(game=game).take_turn_by_keyboard()
    launch()
    assert launch().window.home.isVisible()
    (summary,) = Store(tmp_path).summaries("Ann")
    assert summary.started == game.setup.started


def test_abandoning_names_the_streak_at_stake(launch, tmp_path):
    rows = [f"{d} {row}" for row in new_game().rules.rows for d in ("66655", "11224")]
    Store(tmp_path).save([score(new_game("Ann", "hank:easy"), *rows)])
    going = score(new_game("Ann", "hank:easy"), "12345 chance", "12345 chance")
    ann = launch("--human Cy", game=going)
    ann.wait_for(lambda: ann.question)
    assert "Ann’s streak of 1 win." in ann.question
    ann.press("Esc")
    assert ann.game.turns == going.turns
    ann.press("Ctrl+R")
    ann.wait_for(lambda: ann.question)
    ann.press("Y")
    assert not ann.game.begun
    assert Store(tmp_path).game(going.setup.id).abandoned


def test_a_game_without_a_roll_is_replaced_for_nothing(launch, tmp_path):
    launch("--human Ann")
    ann = launch("--human Ben")
    assert not ann.dialog
    assert ann.game.seat.name == "Ben"
    assert not Store(tmp_path).summaries("Ann")


def test_the_game_goes_on_after_the_statistics(launch):
    ann = launch(game=play_randomly(new_game(), turns=3))
    ann.press("R Ctrl+T")
    assert ann.window.statistics.isVisible()
    ann.window.statistics.close()
    ann.press("R")
    assert ann.game.rolls_left == 1


def test_a_new_best_score_is_celebrated(launch, tmp_path, load_dice):
    rows = [f"12356 {row}" for row in new_game().rules.rows]
    Store(tmp_path).save([score(new_game(), *rows)])
    ann = launch(game=score(new_game(), *rows[:-1]))
    load_dice("66655")
    ann.take_turn_by_keyboard()
    ann.wait_for(ann.table.result.news.text)
    assert ann.table.result.news.text() == "A new best score for Ann!"
    assert ann.game.card.rows[Row.CHANCE] == 28


@pytest.mark.parametrize("remarks", [True, False])
def test_remarks_can_be_switched_off(launch, remarks):
    ann = launch("--computer hank --computer bubba --seed 3", remarks=remarks)
    ann.wait_for_turn()
    assert any("“" in entry for entry in ann.log) == remarks

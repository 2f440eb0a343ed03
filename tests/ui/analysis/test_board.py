import pytest

from fiveofakind.game.moves import Keep, Roll, Score
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.scoring import Row
from tests.helpers import dice, new_game, score
from tests.ui.statistics.visitor import Visitor


def open_board(player):
    player.press("Ctrl+B")
    Visitor.rest(player)
    return player.dialog


def best(player):
    Visitor.rest(player)
    return player.dialog.explanation.ranked.advised


def click_cell(player, row):
    view = player.dialog.view
    card, cell = view.card.view, view.cards.index(view.cards.lines.index(Row(row)), 0)
    player.click(card.viewport(), card.visualRect(cell).center())


def test_a_position_is_entered_by_keyboard_and_the_list_follows(launch):
    board = open_board(ann := launch())
    assert board.explanation.verdict.text() == "Enter the five dice."
    ann.press("2 3 4 4 6")
    assert best(ann) == Keep((4, 4))
    ann.press("Down Down Down Down Return 1 2 Return")
    assert (board.set_up.problem.card.rows, best(ann)) == ({Row.FOURS: 12}, Keep((2, 3, 4)))
    ann.press("Del")
    assert best(ann) == Keep((4, 4))


def test_a_position_is_entered_by_mouse(launch):
    board = open_board(ann := launch())
    for face in (2, 3, 4, 5, 5):
        ann.click(board.faces.faces[face - 1])
    ann.click(board.view.tray.dice[4])
    assert best(ann) == Score(Row.LARGE_STRAIGHT)
    click_cell(ann, "large-straight")
    ann.click(list(board.set_up.chooser.values.values())[-1])
    assert board.set_up.problem.card.rows == {Row.LARGE_STRAIGHT: 40}
    click_cell(ann, "large-straight")
    ann.click(board.set_up.chooser.empty)
    assert not board.set_up.problem.card.rows


def test_an_impossible_card_is_explained(launch):
    board = open_board(ann := launch())
    ann.press("1 2 3 4 5")
    click_cell(ann, "twos")
    ann.press("7 Return")
    assert board.set_up.chooser.problem.text() == "No dice score 7 here."
    ann.press("4 Return")
    board.rules.choose(RULE_SETS["yatzy-in-order"])
    assert board.explanation.verdict.text().endswith("in order, with no gap.")
    assert not board.switch.isEnabled()


def test_the_turn_is_played_on_and_nothing_is_recorded(launch):
    board = open_board(ann := launch())
    ann.press("2 3 4 4 6")
    ann.click(board.switch)
    ann.press("3 4 R")
    game = board.input.game
    assert (game.rolls_left, game.dice[2:4]) == (1, (4, 4))
    assert best(ann) == board.input.advice
    ann.press("Up Return")
    assert Row.CHANCE in board.input.game.card.rows
    ann.click(board.switch)
    assert board.view.position.dice == dice("23446")
    assert not ann.window.record.store.summaries()


@pytest.mark.parametrize("rolled", [True, False])
def test_opening_it_on_an_unfinished_game_makes_that_card_assisted(launch, rolled):
    game = score(new_game("Ann", "Ben"), "12345 chance")
    ann = launch(game=game.play(Roll(dice("66612"))) if rolled else game)
    board = open_board(ann)
    assert board.set_up.complete == rolled
    assert [seat.assisted for seat in ann.game.seats] == [False, True]


@pytest.mark.parametrize("box", ["rules", "rolls_left"])
def test_faces_can_be_typed_straight_after_a_box_was_used(launch, box):
    board = open_board(ann := launch())
    getattr(board, box).setFocus()
    ann.press("1 3 4 1 6")
    assert board.set_up.problem[1:] == (dice("13416"), 2)
    assert board.rules.rules == RULE_SETS["standard"]

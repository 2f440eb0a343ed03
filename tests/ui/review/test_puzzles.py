from fiveofakind import Row
from fiveofakind.practice import schedule
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import new_game, score
from tests.ui.statistics.games import played
from tests.ui.statistics.visitor import column

SLIPS = score(new_game(), "66666 ones", "55512 twos", "23456 large-straight").abandon()


def click_row(visitor, row):
    position = visitor.window.position
    view, cards = position.view.card.view, position.view.cards
    visitor.click(view.viewport(), view.visualRect(cards.index(cards.lines.index(row), 0)).center())
    visitor.click(position.view.record)
    visitor.rest()


def test_the_mistakes_are_set_without_their_answers(reviewing):
    window = reviewing(SLIPS, "Try Again").window
    assert column(window.puzzles.list, "Round") == ["1", "2"]
    assert (
        window.position.explanation.verdict.text(),
        window.position.explanation.words.text(),
    ) == ("Your move", "")


def test_a_row_is_tried_on_the_card(reviewing):
    visitor = reviewing(SLIPS, "Try Again")
    window = visitor.window
    click_row(visitor, Row.SIXES)
    assert window.position.explanation.verdict.text() == "There is a better move"
    assert "Five of a Kind" not in window.position.explanation.words.text()
    click_row(visitor, Row.FIVE_OF_A_KIND)
    assert "Five of a Kind pays" in window.position.explanation.words.text()
    assert window.position.explanation.verdict.text() == "Solved!"
    assert column(window.puzzles.list, "Solved") == ["yes", ""]


def test_a_hold_is_tried_with_the_keys(reviewing):
    visitor = reviewing(SLIPS, "Try Again")
    position = visitor.window.position
    visitor.click(visitor.window.puzzles.next)
    visitor.press("1 2 3 4 5 R")
    assert "nothing to roll" in position.view.status.text()
    visitor.press("4 5 R")
    visitor.rest()
    assert position.explanation.verdict.text() == "Solved!"


def test_a_row_is_tried_with_the_keys(reviewing):
    visitor = reviewing(SLIPS, "Try Again")
    position = visitor.window.position
    visitor.press("Up Up Return")
    visitor.rest()
    assert position.explanation.verdict.text() == "Solved!"


def test_the_answer_comes_on_request_and_solves_nothing(reviewing):
    visitor = reviewing(SLIPS, "Try Again")
    window = visitor.window
    visitor.click(window.puzzles.reveal)
    assert "Five of a Kind" in window.position.explanation.verdict.text()
    assert column(window.puzzles.list, "Solved") == ["", ""]


def test_a_computers_mistakes_make_no_puzzles(reviewing):
    game = score(new_game("Ann", "hank:easy"), "23456 large-straight", "66666 ones").abandon()
    puzzles = reviewing(game, "Try Again").window.puzzles
    assert puzzles.task.text().startswith("Nothing to try again")
    assert not puzzles.reveal.isVisible()


def test_a_solved_puzzle_is_remembered_and_the_game_left_alone(launch):
    player = launch(game=played(1, {"Ann": {"ones": "66666"}}, rounds=12))
    player.finish_by_keyboard()
    game, records = player.game, list(player.window.record.store.lines())
    player.window.commands.review.trigger()
    window = player.window.findChild(ReviewWindow)
    player.wait_for(lambda: window.puzzles.list.current is not None)
    window.tabs.setCurrentIndex(3)
    window.position.view.cell_clicked.emit(Row.FIVE_OF_A_KIND, 0)
    window.position.view.record.click()
    player.wait_for(lambda: window.position.explanation.verdict.text() == "Solved!")
    window.close()
    assert (player.game, list(player.window.record.store.lines())) == (game, records)
    player.wait_for(lambda: schedule.solved(player.window.record.store, "Ann"))
    player.wait_for(lambda: not player.window.findChild(ReviewWindow))
    player.window.commands.review.trigger()
    puzzles = player.window.findChild(ReviewWindow).puzzles
    player.wait_for(lambda: puzzles.caption.text().startswith("Solved: 1 of"))
    assert column(puzzles.list, "Solved")[0] == "yes"

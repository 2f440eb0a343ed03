"""Real dice, corrections and leaving in the statistics and the history."""

from fiveofakind import Row
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer
from fiveofakind_ui.review.replay import ReplayWindow
from tests.helpers import SHORT, new_game, play_randomly, score
from tests.ui.statistics.visitor import column

ZEROS = [f"=0 {row}" for row in SHORT.rows[:-1]]


def on_paper():
    return score(new_game("Ann*", rules=SHORT), *ZEROS, "=20 chance")


def test_real_dice_are_filtered_in_or_out_by_those_who_have_used_them(panel):
    reader = panel([score(new_game(rules=SHORT), "12345 chance")], tab="History")
    assert not reader.window.filters.dice.isVisible()
    reader = panel([on_paper()], tab="History")
    for choice, scores in {"Real dice": ["20"], "The program’s dice": ["(15)"]}.items():
        reader.choose(reader.window.filters.dice, choice)
        assert column(reader.page.table, "Score") == scores


def test_the_test_of_the_dice_says_how_many_games_it_leaves_out(panel):
    tables = new_game(), new_game(challenge="x"), new_game("Ann*"), new_game("Ann", "Ben*")
    reader = panel([score(game, "12345 chance") for game in tables], tab="Dice")
    assert reader.page.left_out.text() == (
        "Left out: 1 challenge, whose dice are fixed. Left out: 2 games with real dice."
    )
    assert sum(reader.page.people.chart.plot.series[0].values) == 5


def test_the_history_marks_a_card_that_was_left(panel):
    left = amend(score(new_game(rules=SHORT), "12345 chance"), Leave(0, Computer.HANK))
    reader = panel([play_randomly(left)], tab="History")
    assert column(reader.page.table, "Result") == ["Left early"]


def test_the_history_gives_a_rival_who_left_none_of_the_computers_points(panel):
    game = amend(new_game("Ann", "Ben", "Player 3", rules=SHORT), Leave(1, Computer.HANK))
    game = play_randomly(game)
    reader = panel([game], person="Ann", tab="History")
    _, second, third = (card.total for card in game.cards)
    rivals = f"Ben (left) ({second}), Player 3 ({third})"
    assert column(reader.page.table, "Opponents") == [rivals]


def test_the_replay_shows_paper_turns_and_corrects_them_in_the_record(panel, record):
    reader = panel([game := on_paper()], tab="History")
    history = reader.page
    assert (column(history.table, "Notes"), record.store.removed_games()) == (["real dice"], [])
    reader.click(history.replay)
    replay = reader.window = reader.opened(ReplayWindow)
    assert (
        "Ann took 20 in Chance.\nThis turn was written as on paper"
        in replay.position.explanation.words.text()
    )
    replay.position.view.card.view.setFocus()
    reader.press("Down Return 8 Return")
    assert (
        "Corrected for Ann: 8 in Twos, not 0 in Twos." in replay.position.explanation.words.text()
    )
    assert record.store.game(game.setup.id).cards[0].rows[Row.TWOS] == 8
    reader.wait_for(lambda: column(history.table, "Score") == ["28"])
    assert (column(history.table, "Notes"), record.store.removed_games()) == (["real dice"], [])


def test_the_replay_does_not_bring_back_a_deleted_game(panel, record):
    reader = panel([game := on_paper()], tab="History")
    reader.click(reader.page.replay)
    replay = reader.window = reader.opened(ReplayWindow)
    record.store.delete(game.setup.id)
    replay.position.view.card.view.setFocus()
    reader.press("Return 1 Return")
    assert reader.question.startswith("This game has changed in the record.")
    assert record.store.game(game.setup.id) is None

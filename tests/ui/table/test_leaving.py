"""Handing a card to a computer."""

from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer, Difficulty, Leaving
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.widgets.portraits import portrait, portrait_at
from tests.helpers import SHORT, new_game, play_randomly, score
from tests.ui.statistics.visitor import Visitor


def ask_to_leave(player):
    player.window.commands.leave.trigger()
    player.wait_for(lambda: player.dialog and player.dialog.go_ahead.isEnabled())
    return player.dialog


def test_the_computer_plays_on_and_the_table_says_who(launch, tmp_path):
    player = launch(game=score(new_game("Ann", "Ben", rules=SHORT), *["12345 chance"] * 2))
    dialog = ask_to_leave(player)
    assert "streak" not in dialog.cost.text()
    player.press("Tab Home Down Tab Down Y")
    player.wait_for_turn()
    assert player.game.seats[0].left == Leaving(1, Computer.BUBBA, Difficulty.HARD)
    assert Store(tmp_path).in_progress() == player.game
    assert player.table.view.cards.index(0, 0).data(11).startswith("Ones, Bubba (Ann): ")
    assert portrait_at(player.game, 0) is portrait(Computer.BUBBA)
    for told in (player.log, launch().log):
        assert told[0].startswith("Ann rolled")
        assert told[2] == "Ann has left. Bubba (Hard) plays the card."
        assert told[3].startswith("Bubba (Ann) rolled")


def test_the_question_names_a_streak_and_enter_cancels(launch, tmp_path):
    games = (play_randomly(new_game("Ann", "hank:easy", rules=SHORT), seed) for seed in range(99))
    Store(tmp_path).save([next(game for game in games if game.winners == (0,))])
    player = launch(game=(game := play_randomly(new_game("Ann", "hank:easy", rules=SHORT), 0, 2)))
    dialog = ask_to_leave(player)
    assert dialog.cost.text().endswith("Leaving ends Ann’s streak of 1 win.")
    assert dialog.computer.currentText() == "Bubba"
    player.press("Return")
    assert (player.dialog, player.game) == (None, game)


def test_nobody_congratulates_the_person_who_left(launch, tmp_path):
    Store(tmp_path).save([score(new_game("Ann*", rules=SHORT), *lowest())])
    game = score(new_game("Ann", rules=SHORT), "66666 chance")
    player = launch(game=amend(game, Leave(0, Computer.HANK)), animation="slow")
    assert player.status == "Hank (Ann) is playing."
    assert not player.window.commands.leave.isEnabled()
    sounds = []
    player.table.controllers.commentary.sounded.connect(sounds.append)
    player.window.settings.change(animation="off")
    player.wait_for(lambda: player.game.finished)
    Visitor.rest(player)
    assert player.table.result.headline.text().startswith("Hank (Ann) finishes with")
    assert (player.table.result.news.text(), sounds[-1]) == ("", Sound.SCORE)


def lowest():
    return [f"={SHORT.possible_points[row][0]} {row}" for row in SHORT.rows]

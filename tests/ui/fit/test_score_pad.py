from fiveofakind import Row
from fiveofakind.game.amendments import Correct, Leave, amend
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.seats import Computer
from fiveofakind.storage.store import Store
from fiveofakind_ui.people.people_window import MergeDialog
from fiveofakind_ui.review.replay import ReplayWindow
from tests.helpers import SHORT, new_game, play_randomly, score
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG, TALLEST
from tests.ui.statistics.visitor import Visitor


def test_the_pad_and_its_chooser(start):
    game = new_game(*[f"{name}*" for name in ALIKE[::-1]], rules=TALLEST, take_backs=True)
    player = start(game=score(game, *["=50 five-of-a-kind"] * 6, *["=0 ones"] * 2))
    found = misfits(player.window, names=ALIKE)
    player.click(player.table.paper_bar.show_dice)
    for keys in ("", "Up", "Esc 1 2", "3 4 5", "Esc"):
        player.press(keys)
        found += misfits(player.window, names=ALIKE)
    player.click(player.table.pad.every_roll)
    for keys in ("", "1 2 3 4 5 6", "1 R"):
        player.press(keys)
        found += misfits(player.window, names=ALIKE)
    assert not found, "\n".join(found)


def test_a_refused_correction(start):
    game = score(new_game(f"{LONG}*"), "=50 five-of-a-kind")
    player = start(game=game.play(PaperScore(Row.THREE_OF_A_KIND, 20, extra=True)))
    for row, keys in {"five-of-a-kind": "0 Return", "chance": "4"}.items():
        player.click_row(row)
        player.press(keys)
        chooser = player.table.pad.chooser
        assert not misfits(chooser)
        assert player.table.view.rect().contains(chooser.geometry())
        player.press("Esc")


def test_leaving(start):
    player = start(game=score(new_game(LONG, "Ann", "Ben", rules=SHORT), "12345 chance"))
    player.window.commands.leave.trigger()
    player.wait_for(lambda: player.dialog and player.dialog.go_ahead.isEnabled())
    player.press("Home")
    assert not misfits(player.dialog)


def test_the_history_the_filters_and_the_replay(start, tmp_path):
    game = score(new_game(f"{LONG}*", "Ann", "earl:hard", rules=SHORT, seed=1), "=3 ones")
    game = amend(amend(game, Correct(0, game.turns[0])), Leave(1, Computer.BUBBA))
    Store(tmp_path).save([game := play_randomly(game)])
    player = start()
    player.window.commands.statistics.trigger()
    window, found = player.window.statistics, []
    for tab in window.lazy_tabs:
        Visitor.rest(player)
        window.tabs.setCurrentWidget(tab)
        Visitor.rest(player)
        found += misfits(window, names=ALIKE)
    replay = ReplayWindow(game, window, player.window.record)
    replay.show()
    found += misfits(replay, names=(LONG, "Bubba (Ann)", "Earl"))
    assert not found, "\n".join(found)


def test_joining_mending_merging_and_entering_a_result(start):
    player = start(game=score(new_game("Ann*", "Ben*"), "=3 ones"))
    commands = player.window.commands
    for command in (commands.join, commands.mend, commands.enter_result):
        command.trigger()
        player.settle()
        assert not misfits(player.dialog)
        player.press("Esc")
    MergeDialog("Grnadma", ["Grandma"], print, player.window).open()
    assert not misfits(player.dialog)

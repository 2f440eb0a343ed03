import pytest

from fiveofakind_ui.app.crashes import CrashReporter
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, nearly_over


@pytest.mark.parametrize("command", ["preferences", "about"])
def test_a_dialog(start, command):
    player = start()
    getattr(player.window.commands, command).trigger()
    player.wait_for(lambda: player.dialog)
    assert not misfits(player.dialog)


def test_the_question_before_a_restart_and_the_notice_of_a_crash(start, tmp_path):
    player = start(game=nearly_over(*ALIKE))
    player.press("Ctrl+R")
    player.wait_for(lambda: player.dialog)
    assert not misfits(player.dialog)
    player.press("Esc")
    CrashReporter(tmp_path, player.window).report(KeyError, KeyError("no such row " * 30), None)
    player.wait_for(lambda: player.dialog)
    assert not misfits(player.dialog)

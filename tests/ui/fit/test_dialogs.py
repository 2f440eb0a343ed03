import pytest

from tests.ui.fit.checker import misfits


@pytest.mark.parametrize("command", ["preferences", "about"])
def test_a_dialog(start, command):
    player = start()
    getattr(player.window.commands, command).trigger()
    player.wait_for(lambda: player.dialog)
    assert not misfits(player.dialog)

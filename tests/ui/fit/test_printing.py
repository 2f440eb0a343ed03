from fiveofakind.coach.thumb import pars
from tests.ui.fit.checker import misfits


def test_the_print_window(start):
    player = start()
    player.window.commands.print_cards.trigger()
    player.wait_for(lambda: player.dialog)
    assert not misfits(player.dialog, scrolling=[player.dialog.preview])


def test_the_rules_of_thumb(start, monkeypatch):
    monkeypatch.setattr(pars, "_GAMES", 20)
    player = start()
    player.window.commands.thumb.trigger()
    page = player.dialog
    player.wait_for(page.buttons.isEnabled)
    assert not misfits(player.dialog, scrolling=[page.reader])

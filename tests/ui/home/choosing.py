"""What a player does on the home screen."""

from PySide6.QtTest import QTest

from fiveofakind.game.seats import CHARACTERS


def table_of(*players):
    """As settings."""
    empty = 6 - len(players)
    seats = [who if who in CHARACTERS else "person" for who in players]
    names = ["" if who in CHARACTERS else who for who in players]
    return {"seats": seats + ["nobody"] * empty, "names": names + [""] * empty}


def set_a_table(player):
    player.click(player.window.home.set_a_table)
    return player.window.home.table_setter


def pick(player, box, text):
    player.wait_for(lambda: box.findText(text) >= 0)
    box.setFocus()
    box.setCurrentIndex(index := box.findText(text))
    box.activated.emit(index)
    player.settle()


def type_name(player, name):
    player.dialog.name.selectAll()
    QTest.keyClicks(player.dialog.name, name)
    player.press("Return")


def add_person(player, box, name):
    pick(player, box, "New Person…")
    type_name(player, name)
    player.wait_for(lambda: not player.dialog)

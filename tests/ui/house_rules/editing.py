"""The way to the editor of house rules."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest


def open_editor(player):
    home = player.window.home
    if not home.table_setter.isVisible():
        player.click(home.set_a_table)
    player.click(home.table_setter.rules_chooser.edit)
    player.wait_for(lambda: player.dialog)
    return player.dialog


def tick(player, box):
    player.click(box, QPoint(6, box.height() // 2))


def type_in(player, field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    player.settle()

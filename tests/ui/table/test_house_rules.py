"""The tables say what these rules say, not what the usual ones do."""

import pytest
from PySide6.QtCore import Qt

from fiveofakind.formats.rulesfile import read_rules
from tests.helpers import new_game, score


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_in_order_the_next_row_is_named_and_the_others_wait(launch, load_dice, table):
    rules = read_rules({"base": "yatzy-in-order", "rolls": 2})
    ann = launch(game=score(new_game(rules=rules), "11234 ones"), table=table)
    load_dice("22345", "22345")
    ann.press("R")
    assert "This turn is for Twos" in ann.status
    assert (ann.cell("twos"), ann.cell("chance")) == ("4", "")
    ann.click_row("chance")
    assert ann.status == "The rows are written from top to bottom, and Twos is next."
    assert ann.status in ann.table.view.cards.index(ann.line("chance"), 0).data(Qt.ToolTipRole)
    ann.press("5 R R")
    assert "only two rolls" in ann.status


def test_a_free_joker_may_go_anywhere(launch, load_dice):
    rules = read_rules({"base": "yacht", "joker": "free"})
    ann = launch(game=score(new_game(rules=rules), "44444 five-of-a-kind", "44123 fours"))
    load_dice("44444")
    ann.press("R")
    assert "any open row" in ann.status
    assert (ann.cell("ones"), ann.cell("large-straight")) == ("0", "30")

"""Hints and the tutor, on both tables."""

import pytest

from fiveofakind import Roll
from tests.coach.games import last_turn_behind
from tests.helpers import dice, new_game
from tests.ui.fit.checker import misfits
from tests.ui.table.test_coach import explained, objection


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_the_tutor_and_a_hint(start, table):
    ann = start(game=new_game().play(Roll(dice("11155"))), table=table, tutor=True)
    ann.wait_for(lambda: ann.table.controllers.coach.ready)
    ann.click_row("chance")
    if table == "felt":
        ann.press("Return")
    objection(ann)
    assert not misfits(ann.window)
    ann.press("H")
    assert not misfits(ann.window, scrolling=[explained(ann).scroller] * (table == "1990"))


def test_a_hint_about_winning(start):
    ann = start(game=last_turn_behind())
    ann.press("H")
    explained(ann)
    assert not misfits(ann.window)

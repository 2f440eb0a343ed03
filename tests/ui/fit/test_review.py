"""The review, and the analysis board."""

import pytest
from PySide6.QtWidgets import QScrollArea

from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE
from tests.ui.statistics.visitor import Visitor


@pytest.mark.parametrize(
    ("names", "turns"), [(("Ann", "Ben"), None), (ALIKE, 18)], ids=["two", "six"]
)
def test_the_review(start, names, turns):
    ann = start()
    game = play_randomly(new_game(*names), turns=turns).abandon()
    window = ReviewWindow(game, ann.window, ann.window.record)
    window.show()
    Visitor.rest(ann)
    may_scroll = [window.position.view.card.view, window.position.explanation.scroller]
    found = misfits(window, names=names, scrolling=may_scroll)
    window.switch.click()
    assert not found + misfits(window, names=names, scrolling=may_scroll)


def test_the_analysis_board(start):
    ann = start()
    ann.press("Ctrl+B")
    found = misfits(ann.dialog)
    ann.press("2 3 4 4 6")
    Visitor.rest(ann)
    assert not found + misfits(ann.dialog, scrolling=ann.dialog.view.findChildren(QScrollArea))

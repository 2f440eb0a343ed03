"""Every tab of the review."""

import pytest

from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE


@pytest.mark.parametrize(
    ("names", "turns"),
    [(("Ann", "Ben"), None), (ALIKE, 18)],
    ids=["two", "six"],
)
def test_the_review(start, names, turns):
    ann = start()
    game = play_randomly(new_game(*names), turns=turns).abandon()
    window = ReviewWindow(game, ann.window)
    window.show()
    ann.wait_for(lambda: window.comparisons)
    found = []
    for tab in range(window.tabs.count()):
        window.tabs.setCurrentIndex(tab)
        found += misfits(window, names=names)
    assert not found

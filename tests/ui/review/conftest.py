import pytest

from fiveofakind import Roll, Row, Score
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import dice, score
from tests.ui.statistics.games import played
from tests.ui.statistics.visitor import Visitor


@pytest.fixture
def reviewing(qtbot, record):
    """Open a game's review, and wait for the coach."""
    visitors = []

    def open_review(game, **options):
        visitor = Visitor(qtbot, lambda root: ReviewWindow(game, root, record, **options))
        visitors.append(visitor)
        visitor.window.show()
        visitor.rest()
        return visitor

    yield open_review
    for visitor in visitors:
        visitor.leave()


@pytest.fixture
def gamble():
    """Ann needs 30 in Chance. She lets two fives go, which costs 2 × (5 − 4.25) points."""
    game = score(played(1, {"earl:hard": {}, "Ann": {}}, rounds=12), "66665 chance")
    game = game.play(Roll(dice("66554")))
    game = game.play(game.hold_for(dice("66"))).play(Roll(dice("66666")))
    return game.play(Score(Row.CHANCE))

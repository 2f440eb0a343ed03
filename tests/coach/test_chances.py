import numpy as np
import pytest

from fiveofakind.coach import chances
from tests.helpers import SHORT, new_game, play_randomly


@pytest.mark.parametrize("seats", [2, 4])
def test_the_chances_begin_even_add_up_and_end_on_the_winner(seats):
    game = play_randomly(new_game(*"ABCD"[:seats], rules=SHORT))
    course = chances.through(game)
    assert len(course) == len(game.turns) + 1
    assert course[0] == (pytest.approx([1 / seats] * seats), False)
    assert [sum(each.by_seat) for each in course] == pytest.approx([1] * len(course))
    won = [(seat in game.winners) / len(game.winners) for seat in range(seats)]
    assert course[-1] == (pytest.approx(won), True)


def test_a_draw_is_shared_among_all_who_have_it():
    ten, ten_or_less = np.eye(11)[10], np.eye(11)[[9, 10]].mean(axis=0)
    assert chances._shares([ten, ten, ten_or_less]) == pytest.approx([5 / 12, 5 / 12, 1 / 6])


def test_an_estimate_is_close_to_the_exact_chance(monkeypatch):
    game = play_randomly(new_game("A", "B"), seed=4)
    estimated = chances.through(game)[16:20]
    monkeypatch.setattr(chances, "EXACT_ROWS", 5)
    for estimate, exact in zip(estimated, chances.through(game)[16:20], strict=True):
        assert (estimate.exact, exact.exact) == (False, True)
        assert estimate.by_seat == pytest.approx(exact.by_seat, abs=0.05)

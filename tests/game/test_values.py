"""A game is a value."""

import pickle
from copy import copy, deepcopy

import pytest

from fiveofakind import Row
from tests.helpers import new_game
from tests.storage.support import finished, playing


def test_a_card_is_read_only_and_a_copied_game_equals_the_original():
    game = new_game("Ann", "Ben")
    with pytest.raises(TypeError):
        game.cards[0].rows[Row.CHANCE] = 30
    assert [card.total for card in game.cards] == [0, 0]
    for each in (game, playing(1), finished(2, "Ann", "earl:hard", rules="yatzy")):
        assert copy(each) == deepcopy(each) == pickle.loads(pickle.dumps(each)) == each

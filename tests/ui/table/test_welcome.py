"""What the empty log says about the game."""

from dataclasses import replace

import pytest

from fiveofakind_ui.text.guidance import welcome
from tests.helpers import new_game


@pytest.mark.parametrize(("rolls", "words"), [(2, "twice"), (3, "three times"), (4, "four times")])
def test_it_names_the_rolls_of_these_rules(rolls, words):
    assert f"roll up to {words} and" in welcome(replace(new_game().rules, rolls=rolls))

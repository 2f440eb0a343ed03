"""The public names, used as a script would use them."""

import pytest

import fiveofakind
from fiveofakind import RULE_SETS, Game, Hold, IllegalMove, Roll, Row, Score, Seat, Setup


def test_the_promised_names():
    promised = "RULE_SETS Card Game Hold IllegalMove Roll Row Score Seat Setup"
    assert fiveofakind.__all__ == promised.split()


def test_lists_and_ids_will_do_and_are_not_kept():
    seats, dice = [Seat("Ann")], [3, 3, 1, 5, 6]
    game = Game.new(Setup(RULE_SETS["standard"], seats)).play(Roll(dice)).play(Hold([0, 1]))
    seats.clear()
    dice.clear()
    assert (game.seat.name, game.dice, game.held) == ("Ann", (3, 3, 1, 5, 6), {0, 1})
    (row,) = game.play(Score("threes")).cards[0].rows
    assert row is Row.THREES
    with pytest.raises(IllegalMove, match="no row sevens"):
        game.play(Score("sevens"))


def test_a_rule_sets_id_in_its_place_is_named():
    with pytest.raises(TypeError, match="RULE_SETS"):
        Setup("standard", (Seat("Ann"),))


def test_a_printed_card_names_its_rules():
    (card,) = Game.new(Setup(RULE_SETS["yatzy"], [Seat("Ann")])).cards
    assert repr(card) == "Card(rules=RULE_SETS['yatzy'], rows={}, extra_bonus=0)"

import pytest

from fiveofakind import Roll
from fiveofakind.game.dice import seeded_dice
from fiveofakind.game.moves import Keep
from fiveofakind.opponents.motives import Motive
from fiveofakind.opponents.players import choose
from fiveofakind.opponents.sacrifices import sacrifice
from tests.helpers import dice, new_game
from tests.opponents.endgames import last_chance, needs_five_alike


def test_earl_breaks_up_a_large_straight_when_only_five_alike_can_save_him():
    game = needs_five_alike()
    choice = choose(game)
    assert isinstance(choice, Keep)
    motive, chance, chance_for_points = sacrifice(game, choice)
    assert (motive, chance_for_points) == (Motive.ONLY_FIVE_ALIKE, 0)
    assert chance == pytest.approx(221 / 17496, rel=1e-4)  # Five alike in two rolls.


def test_earl_stops_at_a_total_that_wins():
    game = last_chance(19, "34556")
    assert choose(game) == Keep((4, 5, 5, 6))
    assert sacrifice(game, choose(game)) is None  # Under a point, which nobody would notice.
    game = last_chance(14, "23334")
    assert sacrifice(game, choose(game)).motive is Motive.CERTAIN_WIN


def test_nothing_is_claimed_for_the_best_move_a_slip_or_an_early_turn():
    game = last_chance(28, "11266")
    assert sacrifice(game, choose(game)) is None
    assert sacrifice(game, Keep((1, 1))) is None
    assert sacrifice(new_game("earl:hard", "Ann").play(Roll(dice("23456"))), Keep(())) is None


def test_before_the_last_turn_he_gambles_or_plays_safe_but_is_never_certain():
    motives = set()
    for seed in range(40):
        game = new_game("optimal:hard", "earl:hard", "optimal:hard", seed=seed)
        while not game.finished:
            game = game.play(game.throw(seeded_dice(seed)))
            found = sacrifice(game, choice := choose(game))
            motives |= {found.motive} if found else set()
            game = game.play(game.hold_for(choice.faces) if isinstance(choice, Keep) else choice)
    assert motives - {Motive.ONLY_FIVE_ALIKE} == {Motive.BEHIND, Motive.AHEAD}

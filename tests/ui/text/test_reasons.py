"""What the coach says about a position, and that the figures bear it out."""

import pytest

from fiveofakind.coach.advice import rank_moves
from fiveofakind.coach.causes import Why, causes
from fiveofakind.coach.problem import Problem
from fiveofakind.game.moves import Keep, Roll, Score
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.scoring import Row
from fiveofakind_ui.text.coach.reasons import drawback, how_often, prospect, reason
from tests.helpers import SHORT, STANDARD, card, dice, new_game, play_randomly

ONLY_FIVE = {row.replace("-", "_"): 0 for row in STANDARD.rows if row is not Row.FIVE_OF_A_KIND}


def ranked(faces, rolls_left, **rows):
    return rank_moves(Problem(card(**rows), dice(faces), rolls_left).as_game("Ann"))


def said(*arguments):
    return " ".join(reason(*arguments).split())


def test_the_list_has_the_moves_that_a_person_would_consider_and_no_junk():
    moves = ranked("23446", 2)
    assert moves.listed()[:2] == [Keep((4, 4)), Keep((2, 3, 4))]
    assert Keep((3, 4, 4)) not in moves.listed()
    assert Keep((3, 4, 4)) in moves.listed(also=Keep((3, 4, 4)))


def test_a_straight_that_is_made_is_a_free_try_at_the_next():
    assert said(ranked("23455", 1)) == (
        "Keeping 2 3 4 5 is a free try at Large Straight: you keep Small Straight whatever comes."
    )


def test_what_is_given_up_comes_first():
    moves = ranked("66555", 2)
    assert said(moves).startswith("Keeping 5 5 5 gives up a sure 25 in Full House.")
    assert said(moves, Keep((6, 6))).startswith("Keeping 6 6 throws away 5 5 5.")


def test_higher_dice_are_not_said_to_come_up_oftener():
    moves = ranked("66551", 2, fives=20, sixes=24, full_house=25)
    assert said(moves, Keep((5, 5))) == (
        "Keeping 6 6 has the same odds as the lower dice, and adds up to more."
    )


def test_long_odds_are_given_and_not_called_close():
    assert said(ranked("41366", 1, **ONLY_FIVE), Keep((1,))) == (
        "Keeping 6 6 makes Five of a Kind 1 time in 216. The other move makes it 1 time in 1,296."
    )


def test_too_few_in_the_last_upper_row_end_the_bonus():
    moves = ranked("55126", 0, ones=3, twos=6, threes=9, fours=12, sixes=18)
    assert said(moves, Score(Row.FIVES)).startswith(
        "Writing 10 in Fives ends your chance of the upper bonus."
    )
    assert prospect(moves, Score(Row.FIVES)) == "10 points, ends the bonus"


def test_an_obvious_move_gets_no_sentence():
    assert said(ranked("44446", 1)) == ""


def test_the_drawback_gives_no_answer_away():
    assert drawback(ranked("12446", 0), Score(Row.CHANCE)).startswith("Chance takes any dice")
    assert "Large" not in drawback(ranked("23456", 0), Score(Row.SIXES))


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.97, "nearly always"), (0.78, "8 times in 10"), (1 / 3, "1 time in 3"), (0, "never")],
)
def test_odds_in_words(chance, words):
    assert how_often(chance) == words


@pytest.mark.parametrize(
    "rules", [SHORT, STANDARD, RULE_SETS["yacht"]], ids=["short", "all", "yacht"]
)
def test_every_cause_is_borne_out_by_the_figures(rules):
    seen = set()
    for before, move in play_randomly(new_game(rules=rules), seed=3).history():
        if isinstance(move, Roll):
            moves = rank_moves(before.play(move))
            for other, outlook in moves.moves.items():
                assert "{" not in reason(moves, other) + prospect(moves, other)
                for cause in causes(moves, other):
                    seen.add(cause.why)
                    own = moves.moves[cause.move]
                    if cause.why is Why.ENDS_BONUS:
                        assert own.bonus_chance == 0
                    if cause.why is Why.BREAKS_UP:
                        assert own.odds[cause.row] < 1
                    if cause.why is Why.AS_GOOD:
                        assert moves.best.expected - outlook.expected <= 0.25
                    if cause.why in (Why.BUILDS_BONUS, Why.FALLS_SHORT, Why.BETTER_ODDS):
                        assert cause.figure > cause.other_figure
    assert len(seen) > 4

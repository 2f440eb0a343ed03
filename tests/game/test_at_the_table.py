"""Real dice, take-backs, corrections, leaving and challenges."""

from dataclasses import replace
from hashlib import sha256

import pytest

from fiveofakind import Hold, Roll, Row, Score
from fiveofakind.game import errors
from fiveofakind.game.amendments import Correct, Leave, TakeBack, allows, amend
from fiveofakind.game.dice import fair_dice
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.seats import BadSeats, Computer
from tests.helpers import dice, new_game, play_randomly, score


def paper(row, points, extra=False):
    return Turn.on_paper(PaperScore(Row(row), points, extra))


def test_paper_is_trusted_but_needs_real_dice_and_possible_points():
    game = score(new_game("Ann*"), "=50 five-of-a-kind")
    assert game.play(PaperScore(Row.LARGE_STRAIGHT, 40, extra=True)).card.total == 190
    with pytest.raises(errors.NoSuchPoints):
        score(game, "=7 twos")
    with pytest.raises(errors.NoSuchPoints):
        new_game("Ann*").play(PaperScore(Row.FOURS, 20, extra=True))
    with pytest.raises(errors.NotRealDice):
        score(new_game("Ann"), "=4 twos")


def test_a_take_back_returns_to_the_same_dice_and_rolls_left():
    game = new_game("Ann", "Ben", take_backs=True).play(Roll(dice("33156")))
    game = game.play(Hold({0, 1})).play(Roll(dice("33322")))
    scored = game.play(Score(Row.CHANCE))
    assert amend(scored, TakeBack()) == replace(game, revision=1)


@pytest.mark.parametrize(
    "game",
    [
        score(new_game(), "12345 chance"),
        score(new_game(take_backs=True), "12345 chance").play(Roll(dice("12345"))),
        score(new_game("hank:easy", "Ann", take_backs=True), "12345 chance"),
        play_randomly(new_game(take_backs=True)),
        new_game(take_backs=True),
    ],
)
def test_when_a_row_is_final(game):
    assert not allows(game, TakeBack())


def test_a_correction_reaches_the_card_unless_it_breaks_a_later_turn():
    game = score(new_game("Ann*", "Ben"), "=3 ones", "12345 chance", "=6 twos")
    corrected = amend(game, Correct(0, paper("threes", 9)))
    assert (corrected.cards[0].rows, corrected.revision) == ({"threes": 9, "twos": 6}, 1)
    with pytest.raises(errors.LaterTurnIllegal, match="turn 3"):
        amend(game, Correct(0, paper("twos", 2)))
    with pytest.raises(errors.NotRealDice):
        amend(game, Correct(1, paper("chance", 30)))


def test_after_leaving_a_computer_plays_the_card_with_the_programs_dice():
    game = amend(score(new_game("Ann*"), "=3 ones"), Leave(0, Computer.HANK))
    assert (game.seat.left.after, game.seat.computer, game.player.computer) == (1, None, "hank")
    assert [game.has_real_dice(index) for index in (0, 1)] == [True, False]
    assert not allows(game, Leave(0, Computer.EARL))


def test_a_challenge_gives_its_faces_in_order_to_whichever_dice_are_thrown():
    def faces(text):
        number = int.from_bytes(sha256(text.encode()).digest())
        return tuple(number // 6**place % 6 + 1 for place in range(5))

    game = new_game("Ann", "earl:hard", challenge=" Café ")
    game = game.play(game.throw(fair_dice))
    first, second = faces("café/1/1"), faces("café/1/2")
    assert game.dice == first
    thrown = game.play(Hold({0, 3})).throw(fair_dice).dice
    assert thrown == (first[0], second[0], second[1], first[3], second[2])
    assert game.play(Score(Row.CHANCE)).throw(fair_dice).dice == first
    with pytest.raises(BadSeats):
        new_game("Ann", "Ben", challenge="x")

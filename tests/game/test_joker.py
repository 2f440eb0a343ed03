import pytest

from fiveofakind import Hold, Roll, Row, Score
from fiveofakind.game.errors import RowBarred, RowTaken
from tests.helpers import card, dice, new_game, score

FOURS = dice("44444")
LOWER = {
    "three-of-a-kind": 20,
    "four-of-a-kind": 20,
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "chance": 20,
}

jokers = pytest.mark.parametrize(
    ("rules", "written", "extra"),
    [("standard", 50, 100), ("tabletop", 50, 100), ("tabletop", 0, 0)],
)


@jokers
def test_the_open_upper_row_of_that_face_is_forced(rules, written, extra):
    before = card(rules, five_of_a_kind=written)
    assert before.legal_rows(FOURS) == {"fours": 20}
    assert before.write(Row.FOURS, FOURS).total == written + 20 + extra
    with pytest.raises(RowBarred, match="must go in fours"):
        before.write(Row.LARGE_STRAIGHT, FOURS)


@jokers
def test_then_any_lower_row_pays_in_full(rules, written, extra):
    before = card(rules, five_of_a_kind=written, fours=12)
    assert before.legal_rows(FOURS) == LOWER
    for row, points in LOWER.items():
        after = before.write(Row(row), FOURS)
        assert (after.rows[row], after.extra_bonus) == (points, extra)
    with pytest.raises(RowBarred):
        before.write(Row.ONES, FOURS)


@jokers
def test_last_an_upper_row_gets_zero(rules, written, extra):
    before = card(rules, five_of_a_kind=written, fours=12, ones=3, **LOWER)
    assert before.legal_rows(FOURS) == {"twos": 0, "threes": 0, "fives": 0, "sixes": 0}
    assert before.write(Row.SIXES, FOURS).total == before.total + extra


@pytest.mark.parametrize(
    ("rules", "written"), [("standard", 0), ("1990", 0), ("1990", 50), ("yatzy", 0), ("yatzy", 50)]
)
def test_otherwise_five_alike_are_ordinary_dice(rules, written):
    before = card(rules, five_of_a_kind=written)
    legal = before.legal_rows(FOURS)
    assert tuple(legal) == before.open_rows
    assert legal["full-house"] == legal["small-straight"] == legal["large-straight"] == 0
    assert before.write(Row.FOURS, FOURS).extra_bonus == 0


def test_the_first_fifty_earns_no_extra_and_each_later_one_does():
    game = score(new_game(), "44444 five-of-a-kind")
    assert game.card.total == 50
    assert score(game, "44444 fours", "44444 chance").card.extra_bonus == 200


def test_the_fifty_cannot_be_written_again():
    game = score(new_game(), "44444 five-of-a-kind").play(Roll(FOURS))
    with pytest.raises(RowTaken):
        game.play(Score(Row.FIVE_OF_A_KIND))
    assert game.card.rows == {"five-of-a-kind": 50}


@pytest.mark.parametrize(("last", "extra"), [("44441", 0), ("44444", 100)])
def test_only_the_dice_that_are_scored_earn_it(last, extra):
    game = score(new_game(), "44444 five-of-a-kind").play(Roll(FOURS))
    game = game.play(Hold(frozenset(range(4)))).play(Roll(dice(last)))
    assert game.card.extra_bonus == 0
    assert game.play(Score(Row.FOURS)).card.extra_bonus == extra


def test_the_last_turns_extra_bonus_decides_the_game():
    game = score(new_game("Ann", "Bob"), *["66666 five-of-a-kind"] * 2)
    for row in game.card.open_rows[1:]:
        game = score(game, *[f"12346 {row}"] * 2)
    game = score(game, "11112 ones", "66666 ones")
    assert game.winners == (1,)
    assert game.cards[1].total == game.cards[0].total - 4 + 100

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveofakind import RULE_SETS, Hold, Roll, Row, Score
from fiveofakind.coach.advice import advise
from fiveofakind.coach.decisions import Grade
from fiveofakind.coach.mistakes import mistakes_in
from fiveofakind.coach.review import review
from fiveofakind.game.moves import Keep
from fiveofakind.opponents.simulate import simulate
from fiveofakind.solver.cache import load_table
from tests.helpers import STANDARD, dice, new_game, play_randomly, score, seat


@st.composite
def games(draw):
    """Random games, some of them stopped after any move."""
    names = "ABC"[: draw(st.integers(1, 3))]
    rules = draw(st.sampled_from(list(RULE_SETS)))
    game = play_randomly(new_game(*names, rules=rules), draw(st.integers(0, 999)))
    stopped = (before for before, _ in islice(game.history(), draw(st.integers(0, 250)), None))
    return next(stopped, game) if draw(st.booleans()) else game


@given(games())
def test_the_account_holds_for_every_seat(game):
    for card, account in zip(game.cards, review(game), strict=True):
        assert account.expected == load_table(game.rules).expected
        balance = account.expected + account.luck - account.lost
        assert account.final == pytest.approx(balance, abs=0.01)
        assert account.course[0] == (0, account.expected)
        assert account.course[-1].expected == account.final
        if card.full:
            assert account.final == card.total


@given(games())
def test_steps_name_the_positions_of_the_game(game):
    after = (before.play(move) for before, move in game.history() if not isinstance(move, Hold))
    positions = [None, *after]
    accounts = review(game)
    steps = sorted(point.step for account in accounts for point in account.course[1:])
    assert steps == list(range(1, len(positions)))
    for index, account in enumerate(accounts):
        for decision in account.decisions:
            there = positions[decision.step]
            assert (there.to_move, len(there.turns) + 1) == (index, decision.turn)
            assert (there.dice, there.rolls_left) == (decision.dice, decision.rolls_left)
            options = dict(advise(there.card, there.dice, there.rolls_left))
            gap = options[decision.best] - options[decision.played]
            assert decision.lost == pytest.approx(gap, abs=0.001)
            assert (decision.lost == 0) == (decision.best == decision.played)


def test_luck_is_the_swing_of_the_roll_whatever_is_done_with_it():
    (wise,), (wasteful,) = (
        review(score(new_game(), f"66666 {row}")) for row in ("five-of-a-kind", "ones")
    )
    assert wise.luck == wasteful.luck == pytest.approx(wise.final - wise.expected, abs=0.001)
    assert (wise.lost, wise.decisions[0].grade) == (0, Grade.BEST)
    assert wasteful.lost == pytest.approx(wise.final - wasteful.final, abs=0.001)
    assert wasteful.decisions[0].grade is Grade.BLUNDER


def test_decisions_are_told_apart():
    game = new_game()
    for roll in ("23456", "11246", "66662"):
        game = game.play(Roll(dice(roll)))
    game = score(game.play(Score(Row.TWOS)), "12466 chance").play(Roll(dice("33356")))
    game = game.play(Roll(dice("12345")))
    found = mistakes_in(game, review(game.abandon())[0])
    assert [(made.turn, habit, made.row) for _, _, made, habit in found] == [
        (1, "rolls-on", Row.TWOS),
        (1, "overlooks-pairs", Row.TWOS),
        (1, "wastes-upper-row", Row.TWOS),
        (2, "stops-early", Row.CHANCE),
        (3, "overlooks-pairs", None),
    ]
    assert review(game)[0].decisions[0].played == Keep(())


def test_chances_are_given_only_on_request_late_in_a_game_against_others():
    def turns_with_chances(game, **request):
        decisions = (d for account in review(game, **request) for d in account.decisions)
        return {d.turn for d in decisions if d.chance_played is not None}

    pair, solo = play_randomly(new_game("Ann", "Ben")), play_randomly(new_game())
    assert turns_with_chances(pair, chances=True) == set(range(15, 27))
    assert not turns_with_chances(pair)
    assert not turns_with_chances(solo, chances=True)


def test_whatever_earl_gives_up_is_for_the_win():
    grades = set()
    for game in simulate(STANDARD, [seat("optimal:hard"), seat("earl:hard")], 8, seed=1):
        decisions = review(game, chances=True)[1].decisions
        grades |= {decision.grade for decision in decisions}
        assert all(each.chance_played > each.chance_best for each in decisions if each.lost)
    assert grades == {Grade.BEST, Grade.FOR_THE_WIN}

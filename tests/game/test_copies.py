"""The rule for two copies of one game."""

from dataclasses import replace

import pytest

from fiveofakind import Roll
from fiveofakind.game.copies import are_one_game, bring_back, settle
from tests.helpers import dice, new_game, play_randomly, score
from tests.storage.support import day, playing

BEGUN, FURTHER = playing(1), playing(1, turns=3)
WHOLE = play_randomly(FURTHER)
ASTRAY = score(BEGUN, "66666 five-of-a-kind")
WITH_DICE = score(new_game("Ann*"), "12345 large-straight", "66655 sixes")
ON_PAPER = score(new_game("Ann*"), "=18 sixes", "=40 large-straight")


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (FURTHER, BEGUN),
        (BEGUN.play(Roll(dice("12345"))), BEGUN),
        (BEGUN.abandon(), BEGUN),
        (FURTHER, BEGUN.abandon()),
        (BEGUN.renamed("Ann", "Anna"), BEGUN),
        (WITH_DICE, ON_PAPER),
        (BEGUN, new_game()),
    ],
)
def test_a_copy_with_all_the_turns_stands_and_nothing_is_kept(better, worse):
    assert settle(better, worse) == settle(worse, better) == (better, None)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (WHOLE, ASTRAY),
        (WHOLE, ASTRAY.revised()),
        (WHOLE, BEGUN.play(Roll(dice("66666")))),
        (BEGUN.revised(), FURTHER),
        (ON_PAPER.revised(), WITH_DICE),
    ],
)
def test_otherwise_the_finished_or_the_later_revised_stands_and_the_other_is_kept(better, worse):
    assert settle(better, worse) == settle(worse, better) == (better, worse)


def test_in_a_tie_the_stored_copy_stands_except_between_score_sheets():
    assert settle(FURTHER, ASTRAY) == (FURTHER, ASTRAY)
    assert settle(FURTHER, ASTRAY, incoming_wins_a_tie=True) == (ASTRAY, FURTHER)


def test_a_tie_between_two_changes_by_hand_is_settled_for_both_records():
    for ours, theirs in [
        (FURTHER.revised(), ASTRAY.revised()),
        (BEGUN.renamed("Ann", "Anna"), BEGUN.renamed("Ann", "Annie")),
    ]:
        stands = settle(ours, theirs).stands
        assert stands == ours.revised() == settle(theirs, stands).stands


def test_a_copy_that_is_brought_back_outranks_the_one_that_it_replaces():
    assert bring_back(ASTRAY, FURTHER.revised()) == (ASTRAY.revised().revised(), FURTHER.revised())
    assert bring_back(FURTHER, BEGUN) == (FURTHER.revised(), None)


def test_the_start_or_a_person_makes_two_games_one():
    setup = BEGUN.setup
    stranger = BEGUN.renamed("Ann", "Cy").setup
    assert are_one_game(setup, stranger)
    assert are_one_game(setup, replace(setup, started=day(9)))
    assert not are_one_game(setup, replace(stranger, started=day(9)))

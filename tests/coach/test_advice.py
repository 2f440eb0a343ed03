import pytest

from fiveofakind import RULE_SETS, Game, Roll, Row, Score, Setup
from fiveofakind.coach.advice import Fact, FactKind, advise, cost, hint, prepare
from fiveofakind.game.moves import Keep
from tests.helpers import card, dice, play_randomly, seat
from tests.solver.plain import SHORT, late_card, position


def near(value):
    return pytest.approx(value, abs=1e-5)


def test_advice_lists_every_distinct_move_best_first():
    options = advise(card(), dice("11346"), 2)
    holds = [option.choice.faces for option in options if isinstance(option.choice, Keep)]
    assert len(holds) == len(set(holds)) == 3 * 2 * 2 * 2 - 1
    assert len(options) == len(holds) + 13
    expected = [option.expected for option in options]
    assert expected == sorted(expected, reverse=True)


def test_after_the_third_roll_only_rows_are_advised():
    options = advise(late_card("ones chance"), dice("11346"), 0)
    assert {option.choice for option in options} == {Score(Row.ONES), Score(Row.CHANCE)}


def test_on_a_tie_the_row_comes_first_and_nothing_is_lost():
    game = position([late_card("small-straight")], "12346", 2)
    first, second, *_ = hint(game).options
    assert first == (Score(Row.SMALL_STRAIGHT), 30)
    assert second == (Keep((1, 2, 3, 4)), 30)
    assert cost(game, second.choice) == 0


def test_the_cost_is_the_gap_to_the_best():
    game = position([late_card("chance")], "66661", 1)
    assert cost(game, Keep((6, 6, 6, 6))) == 0
    assert cost(game, Score(Row.CHANCE)) == near(3.5 - 1)


@pytest.mark.parametrize(("rolls_left", "chance"), [(1, 1 / 3), (2, 1 - (2 / 3) ** 2)])
def test_an_open_ended_run_is_explained_by_its_chance(rolls_left, chance):
    advice = hint(position([late_card("large-straight")], "23455", rolls_left))
    assert advice.options[0] == (Keep((2, 3, 4, 5)), near(40 * chance))
    assert advice.facts == (Fact(FactKind.MAKES_ROW, Row.LARGE_STRAIGHT, near(chance)),)


def test_a_hold_for_the_bonus_is_explained_by_the_bonus():
    advice = hint(position([late_card("sixes", SHORT, each_face=3)], "66123", 1))
    assert advice.facts == (
        Fact(FactKind.LIKELY_ROW, Row.SIXES, near(1), near(15)),
        Fact(FactKind.BONUS_CHANCE, None, near(1 - (5 / 6) ** 3), near(1 - (5 / 6) ** 2)),
    )


def test_a_good_score_is_explained_by_par():
    facts = hint(position([late_card("chance")], "66655", 1)).facts
    assert facts == (Fact(FactKind.ABOVE_PAR, Row.CHANCE, 28, near(70 / 3)),)


def test_a_zero_is_explained_by_what_the_row_was_worth():
    (fact,) = hint(position([late_card("ones large-straight")], "22466", 0)).facts
    assert fact[:2] == (FactKind.CHEAPEST_SACRIFICE, Row.ONES)
    assert fact.value > 5 * (1 - (5 / 6) ** 3)  # Ones alone, and a second try at the straight.


def test_a_joker_leaves_no_choice():
    facts = hint(position([card(five_of_a_kind=50)], "44444", 0)).facts
    assert facts == (Fact(FactKind.FORCED, Row.FOURS, 20), Fact(FactKind.EXTRA_BONUS, None, 100))


def test_a_joker_is_explained_by_its_bonus():
    facts = hint(position([card(five_of_a_kind=50)], "33333", 2)).facts
    assert Fact(FactKind.EXTRA_BONUS, None, 100) in facts
    assert FactKind.CHEAPEST_SACRIFICE not in [fact.kind for fact in facts]


def test_the_most_that_a_row_pays_is_not_called_a_sacrifice():
    facts = hint(position([card()], "12344", 0)).facts
    assert facts[0] == Fact(FactKind.FULL_MARKS, Row.SMALL_STRAIGHT, 30)


@pytest.mark.parametrize("rules", [SHORT, RULE_SETS["1990"]], ids=["bonus", "no bonus"])
def test_every_hint_has_facts_that_fit_its_move(rules):
    about_holds = {FactKind.MAKES_ROW, FactKind.LIKELY_ROW}
    for seed in range(10):
        for game, move in play_randomly(Game.new(Setup(rules, (seat("Ann"),))), seed).history():
            if isinstance(move, Roll):
                continue
            options, facts = hint(game)
            best = options[0].choice
            assert 1 <= len(facts) <= 3
            for fact in facts:
                if fact.kind is FactKind.BONUS_CHANCE:
                    assert rules.upper_bonus
                    assert 0 <= fact.other < fact.value <= 1
                elif fact.kind in about_holds:
                    assert isinstance(best, Keep)
                    assert 0 < fact.value <= 1
                else:
                    assert best == Score(fact.row)


@pytest.mark.parametrize("rules", [SHORT, RULE_SETS["1990"]], ids=["bonus", "no bonus"])
def test_preparing_reports_progress_to_the_end(rules, empty_cache):
    fractions = []
    prepare(rules, fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1

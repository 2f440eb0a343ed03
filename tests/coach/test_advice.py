import pytest

from fiveofakind import RULE_SETS, Game, Roll, Row, Score, Setup
from fiveofakind.coach.advice import advise, cost, outlooks, prepare, rank_moves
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
    first, second, *_ = advise(game.card, game.dice, game.rolls_left)
    assert first == (Score(Row.SMALL_STRAIGHT), 30)
    assert second == (Keep((1, 2, 3, 4)), 30)
    assert cost(game, second.choice) == 0


def test_the_cost_is_the_gap_to_the_best():
    game = position([late_card("chance")], "66661", 1)
    assert cost(game, Keep((6, 6, 6, 6))) == 0
    assert cost(game, Score(Row.CHANCE)) == near(3.5 - 1)


@pytest.mark.parametrize(("rolls_left", "chance"), [(1, 1 / 3), (2, 1 - (2 / 3) ** 2)])
def test_an_open_ended_run_has_its_known_chance(rolls_left, chance):
    best = rank_moves(position([late_card("large-straight")], "23455", rolls_left)).best
    assert best[:5] == (Keep(dice("2345")), *map(near, (40 * chance, 40 * chance, 0, 0)))
    assert best.points[Row.LARGE_STRAIGHT] == near(40 * chance)
    assert best.odds == {Row.LARGE_STRAIGHT: near(chance)}


def test_the_chance_of_the_bonus_is_that_of_the_missing_six():
    game = position([late_card("sixes", SHORT, each_face=3)], "66123", 1)
    found = rank_moves(game)
    assert found.best.bonus_chance == near(1 - (5 / 6) ** 3)
    assert found.moves[Keep(dice("366"))].bonus_chance == near(1 - (5 / 6) ** 2)


def test_later_turns_are_what_the_open_row_is_known_to_bring():
    found = rank_moves(position([late_card("ones chance")], "11346", 0))
    assert (found.best.choice, found.best.now, found.best.later) == (
        Score(Row.ONES),
        2,
        near(70 / 3),
    )
    other = found.moves[Score(Row.CHANCE)]
    assert (other.now, other.later) == (15, near(5 * (1 - (5 / 6) ** 3)))


def test_an_extra_bonus_belongs_to_this_turn():
    found = rank_moves(position([card(five_of_a_kind=50)], "44444", 0))
    assert list(found.moves) == [Score(Row.FOURS)]
    assert found.best.now == 120


@pytest.mark.parametrize(("each_face", "chance"), [(4, 1), (0, 0)], ids=["earned", "missed"])
def test_a_settled_bonus_is_certain_either_way(each_face, chance):
    found = outlooks(late_card("ones chance", each_face=each_face), dice("11346"), 2)
    assert {outlook.bonus_chance for outlook in found} == {chance}


@pytest.mark.parametrize("rules", [SHORT, RULE_SETS["yacht"]], ids=["bonus", "no bonus"])
def test_the_parts_add_up_to_the_expected_total(rules):
    for seed in range(3):
        for game, move in play_randomly(Game.new(Setup(rules, (seat("Ann"),))), seed).history():
            if isinstance(move, Roll):
                continue
            for each in rank_moves(game).moves.values():
                so_far = sum(game.card.rows.values()) + game.card.extra_bonus
                parts = so_far + each.now + rules.upper_bonus * each.bonus_chance + each.later
                assert parts == pytest.approx(each.expected, abs=1e-3)


def test_the_list_has_the_tempting_move_and_any_that_the_player_asks_about():
    found = rank_moves(position([card()], "11155", 2))
    assert Score(Row.FULL_HOUSE) in found.listed()
    assert Score(Row.SIXES) not in found.listed()
    assert Score(Row.SIXES) in found.listed(also=Score(Row.SIXES))


def test_the_best_choice_for_winning_is_advised_where_it_differs():
    behind = rank_moves(position([late_card("", chance=29), late_card("chance")], "66644", 1))
    assert behind.advised == Keep(dice("666")) != behind.best.choice
    assert (behind.wins[behind.advised], behind.wins[behind.best.choice]) == (near(2 / 36), 0)
    ahead = rank_moves(position([late_card("", chance=5), late_card("chance")], "66644", 1))
    assert (ahead.advised, ahead.wins) == (ahead.best.choice, None)


@pytest.mark.parametrize("rules", [SHORT, RULE_SETS["1990"]], ids=["bonus", "no bonus"])
def test_preparing_reports_progress_to_the_end(rules, empty_cache):
    fractions = []
    prepare(rules, fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1

import pytest

from fiveofakind import Row, Score
from fiveofakind.coach.advice import advise, cost
from fiveofakind.game.moves import Keep
from fiveofakind.opponents.players import choose
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.winning import race
from tests.helpers import STANDARD, dice
from tests.solver import plain
from tests.solver.plain import PlainTurn, late_card, position


def finished_on(total, rules="standard"):
    return late_card("", rules, chance=total)


def result(total, rivals):
    top = max(rival.total for rival in rivals)
    return (total > top) + (total == top) / 2


@pytest.mark.parametrize(
    ("own", "totals"),
    [
        (late_card("chance"), [27]),
        (late_card("chance"), [12, 19, 19, 5, 18]),
        (late_card("fours", each_face=3), [98]),
        (late_card("three-of-a-kind", five_of_a_kind=50), [90]),
        (late_card("two-pairs", "yatzy"), [20]),
    ],
)
def test_earls_last_turn_agrees_with_brute_force(own, totals):
    rivals = [finished_on(total, own.rules.id) for total in totals]
    turn = PlainTurn(own, lambda full: result(full.total, rivals))
    for roll, _ in plain.throws(5):
        for rolls_left in (2, 1):
            game = position([*rivals, own], "".join(map(str, roll)), rolls_left, "earl:hard")
            chances = turn.options(roll, rolls_left)
            assert chances[choose(game)] == pytest.approx(max(chances.values()), abs=1e-12)


def test_chances_allow_for_a_rival_who_is_still_to_play():
    own, rival = late_card("chance"), late_card("sixes", chance=10)
    hit = 1 - (5 / 6) ** 3  # Each of the rival's dice ends as a six with this chance.
    sixes = [ways * hit**n * (1 - hit) ** (5 - n) for n, ways in enumerate([1, 5, 10, 10, 5, 1])]

    def chance(full):
        return sum(p * result(full.total, [finished_on(10 + 6 * n)]) for n, p in enumerate(sixes))

    plan = race(load_table(STANDARD), [own, rival], 0).plan
    expected = PlainTurn(own, chance).options(dice("12456"), 2)
    assert plan.options(own, dice("12456"), 2) == pytest.approx(expected, abs=1e-12)


def test_between_equal_cards_points_win_half_and_playing_to_win_no_less():
    equal = late_card("twos fives full-house chance", each_face=3, five_of_a_kind=50)
    even = race(load_table(STANDARD), [equal, equal], 0)
    assert even.chance_for_points == pytest.approx(0.5, abs=1e-12)
    assert 0 < even.edge < 0.05


def test_earl_gives_up_points_when_only_thirty_will_do():
    cards = [finished_on(30), late_card("chance")]
    assert choose(position(cards, "66655", 1, "earl:hard")) == Keep((6, 6, 6))
    assert choose(position(cards, "66655", 1, "optimal:hard")) == Score(Row.CHANCE)


@pytest.mark.parametrize("lead", [-900, 900])
def test_with_the_result_settled_earl_plays_for_points(lead):
    own = late_card("threes full-house small-straight chance", ones=0, four_of_a_kind=900)
    rival = late_card("ones twos chance", four_of_a_kind=900 - lead)
    for roll in ["12346", "33356", "66655", "11246"]:
        for rolls_left in range(3):
            best = advise(own, dice(roll), rolls_left)[0].choice
            assert choose(position([rival, own], roll, rolls_left, "earl:hard")) == best


def test_the_tutor_excuses_only_what_raises_the_chance_of_winning():
    own, sixes = late_card("chance"), Keep((6, 6, 6))
    assert cost(position([finished_on(30), own], "66655", 1), sixes) == 0
    assert cost(position([finished_on(20), own], "66655", 1), sixes) == pytest.approx(3)
    assert cost(position([own], "66655", 1), sixes) == pytest.approx(3)

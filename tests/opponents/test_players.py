from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from fiveofakind import RULE_SETS, Hold, Roll, Row, Score
from fiveofakind.coach.review import review
from fiveofakind.game.dice import five_alike, seeded_dice
from fiveofakind.game.game import ALL_DICE
from fiveofakind.game.moves import Keep
from fiveofakind.game.seats import CHARACTERS, LADDER, Difficulty
from fiveofakind.opponents.players import choose, intend, prepare
from fiveofakind.opponents.simulate import simulate
from tests.benchmarks.aims import aimless_share, habits_of
from tests.helpers import STANDARD, card, dice, new_game, seat
from tests.solver.plain import late_card, position

EVERYONE = [f"{computer}:{level}" for computer in CHARACTERS for level in Difficulty]
WEAK = [who for who in EVERYONE if not who.endswith("hard")]


@cache
def solo_games(who):
    return list(simulate(STANDARD, [seat(who)], 500, seed=1))


def mean_of(who, figure):
    return fmean(map(figure, solo_games(who)))


def test_the_ladder_has_nine_steps():
    means = [mean_of(f"{s.computer}:{s.difficulty}", lambda game: game.card.total) for s in LADDER]
    assert means == pytest.approx([170, 182, 194, 208, 220, 232, 243, 251, 254.5], abs=8)


@pytest.mark.parametrize("who", EVERYONE)
def test_every_hold_has_an_aim(who):
    assert aimless_share(solo_games(who)[:15]) <= 0.01


@pytest.mark.parametrize("who", WEAK)
def test_with_only_five_of_a_kind_open_they_keep_one_face_and_say_why(who):
    for seed in range(10):
        choice, aim = intend(position([late_card("five-of-a-kind")], "44661", 2, who, seed))
        assert (choice.faces in (dice("44"), dice("66")), aim) == (True, Row.FIVE_OF_A_KIND)


def test_the_coach_finds_each_character_s_own_habits():
    costliest = [[habit for habit, _ in habits_of(solo_games(who)[:60])] for who in WEAK[1::2]]
    assert len({tuple(habits) for habits in costliest}) == len(CHARACTERS)


@pytest.mark.parametrize("level", Difficulty)
def test_each_keeps_his_leaning_at_every_level(level):
    def keenest(figure):
        return max(CHARACTERS, key=lambda computer: mean_of(f"{computer}:{level}", figure))

    assert keenest(lambda game: game.card.upper) == "hank"
    assert keenest(lambda game: sum(five_alike(turn.rolls[-1]) for turn in game.turns)) == "bubba"


@pytest.mark.parametrize("who", ["earl:hard", "optimal:easy"])
def test_perfect_players_lose_nothing_alone(who):
    for game in simulate(STANDARD, [seat(who)], 20, seed=1):
        assert review(game)[0].lost == 0


@pytest.mark.parametrize("who", EVERYONE)
@pytest.mark.parametrize(
    ("roll", "row"),
    [("23456", Row.LARGE_STRAIGHT), ("11111", Row.FIVE_OF_A_KIND), ("66666", Row.FIVE_OF_A_KIND)],
)
def test_nobody_breaks_up_a_finished_hand(who, roll, row):
    for seed in range(10):
        for rolls_left in range(3):
            assert choose(position([card()], roll, rolls_left, who, seed)) == Score(row)


@pytest.mark.parametrize("who", WEAK)
def test_weak_players_do_nothing_absurd_in_whole_games(who):
    for game in solo_games(who)[:100]:
        for before, move in game.history():
            legal = {} if isinstance(move, Roll) else before.legal_rows
            for row in (Row.FIVE_OF_A_KIND, Row.LARGE_STRAIGHT):
                if legal.get(row) and not before.card.placement(before.dice):
                    assert move == Score(row)
            if isinstance(move, Score) and before.rolls_left:
                assert legal[move.row] or before.card.extra_bonus_for(before.dice)


@pytest.mark.parametrize("who", WEAK)
def test_weak_players_do_not_overlook_four_alike(who):
    for seed in range(20):
        assert choose(position([card()], "33334", 2, who, seed)) == Keep((3, 3, 3, 3))
        assert choose(position([card()], "11116", 0, who, seed)) != Score(Row.SIXES)
        late = late_card("threes sixes chance")
        assert choose(position([late], "33336", 0, who, seed)) != Score(Row.SIXES)


@pytest.mark.parametrize("who", ["earl:hard", "optimal:hard"])
def test_perfect_players_do_not_roll_on_when_it_can_gain_nothing(who):
    late = late_card("threes full-house small-straight chance")
    assert choose(position([late], "12346", 1, who)) == Score(Row.SMALL_STRAIGHT)


@pytest.mark.parametrize("who", EVERYONE)
def test_with_only_five_of_a_kind_open_a_poor_roll_gets_a_legal_move(who):
    last = [late_card("five-of-a-kind")]
    for rolls_left in (2, 1):
        game = position(last, "61314", rolls_left, who)
        assert game.play(game.hold_for(choose(game).faces)).held != ALL_DICE
    assert choose(position(last, "61314", 0, who)) == Score(Row.FIVE_OF_A_KIND)


def test_weak_players_vary_with_the_seed_or_the_id_and_with_nothing_else():
    game = new_game("earl:easy").play(Roll(dice("23355")))

    def choices(**setups):
        ((name, values),) = setups.items()
        games = (replace(game, setup=replace(game.setup, **{name: value})) for value in values)
        return set(map(choose, games))

    assert len(choices(seed=range(20))) > 1
    assert len(choices(id="abcdefghijklmnopqrst")) > 1
    game = replace(game, setup=replace(game.setup, seed=0))
    assert choices(id="abcdefghijklmnopqrst") == {choose(game.play(Hold(frozenset([0, 4]))))}


@pytest.mark.parametrize("rules", ["standard", "1990"])
def test_a_simulated_game_is_the_one_that_its_seed_gives_move_by_move(rules):
    players = ["hank:easy", "bubba:normal", "earl:hard", "earl:normal", "optimal:hard", "hank:hard"]
    *_, simulated = simulate(RULE_SETS[rules], list(map(seat, players)), 3, seed=7)
    game = new_game(*players, rules=rules, seed=simulated.setup.seed)
    while not game.finished:
        game = game.play(game.throw(seeded_dice(game.setup.seed)))
        choice = choose(game)
        game = game.play(game.hold_for(choice.faces) if isinstance(choice, Keep) else choice)
    assert game.turns == simulated.turns


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_simulations_repeat_their_moves_but_never_an_id(rules):
    seats = [seat("earl:easy"), seat("optimal:hard")]
    first, again, other = (list(simulate(rules, seats, 5, seed)) for seed in (1, 1, -1))
    assert all(game.finished for game in first)
    assert [game.turns for game in first] == [game.turns for game in again]
    assert len({game.turns for game in first + other}) == 10
    assert len({game.setup.id for game in first + again + other}) == 15


def test_preparing_reports_one_rising_progress(empty_cache):
    fractions = []
    seats = [seat("Ann"), seat("hank:easy"), seat("bubba:hard")]
    prepare(RULE_SETS["1990"], seats, fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


@pytest.mark.parametrize("who", WEAK)
def test_weak_players_waste_neither_three_alike_nor_a_straight_that_is_made(who):
    for seed in range(20):
        assert choose(position([card()], "32252", 0, who, seed)) != Score(Row.FIVES)
        late = late_card("twos small-straight chance")
        assert choose(position([late], "62453", 1, who, seed)) != Keep((2,))

import pytest

from fiveofakind import RULE_SETS, Row, Score
from fiveofakind.coach import standings
from fiveofakind.coach.analysis import assess
from fiveofakind.coach.habits import Habit, habit_of
from fiveofakind.coach.mistakes import mistakes_in, served_the_win
from fiveofakind.coach.problem import Problem
from fiveofakind.coach.review import review
from fiveofakind.game.moves import Keep, Roll
from fiveofakind.opponents.simulate import simulate
from fiveofakind.solver.cache import Memo
from tests.benchmarks.habits import covered
from tests.coach import habitual
from tests.helpers import STANDARD, card, dice, new_game, play_randomly, score, seat


def assessed(store, games, rules=STANDARD):
    store.save(games)
    return assess(store, store.summaries(), "ann", rules)


@pytest.mark.parametrize("rules", ["standard", "1990"])
@pytest.mark.parametrize("habit", Habit)
def test_a_planted_habit_is_named_first(store, habit, rules):
    games = habitual.history(*[getattr(habitual, habit.name.lower())] * 4, rules=rules)
    found = assessed(store, games, RULE_SETS[rules])
    assert found.habits[0][0] == habit
    assert found.habits[0][1] > 0.8 * found.lost > 0


def test_perfect_play_has_no_habit(store):
    found = assessed(store, habitual.history(habitual.perfect))
    assert (found.lost, found.habits, found.rank) == (0, [], "master")


def choice(text):
    return Keep(dice(text)) if text.isdigit() or not text else Score(Row(text))


@pytest.mark.parametrize(
    ("faces", "played", "best", "habit"),
    [
        ("12355", "chance", "55", "stops-early"),
        ("12355", "chance", "ones", "spends-chance"),
        ("12346", "1234", "234", "keeps-too-many"),
        ("12346", "234", "", "keeps-too-many"),
        ("12345", "2345", "large-straight", "rolls-on"),
        ("23446", "24", "2346", "overlooks-straights"),
        ("22556", "55", "2255", "keeps-too-few"),
        ("45666", "three-of-a-kind", "chance", None),
    ],
)
def test_where_habits_overlap_or_none_fits(faces, played, best, habit):
    assert habit_of(Problem(card(), dice(faces), 1), choice(played), choice(best)) == habit


def test_nobody_chases_a_straight_that_is_written():
    problem = Problem(card(small_straight=30, large_straight=40), dice("22456"), 2)
    assert habit_of(problem, choice("456"), choice("22")) == "overlooks-pairs"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_habits_cover_most_of_what_weak_computers_lose(level):
    assert covered(STANDARD, seat(f"earl:{level}"), 30) > 0.8


def test_a_mistake_has_the_position_that_it_was_made_in():
    game = play_randomly(new_game("Ann", "Ben", "Cy"), 3)
    faced = [
        Problem.of(before)
        for before, move in game.history()
        if before.to_move == 1 and not isinstance(move, Roll)
    ]
    reviewed = review(game)[1]
    lossy = [problem for problem, made in zip(faced, reviewed.decisions, strict=True) if made.lost]
    assert [mistake.problem for mistake in mistakes_in(game, reviewed)] == lossy != []


def test_points_given_up_for_the_win_are_told_from_mistakes():
    told = set()
    for game in simulate(STANDARD, [seat("hank:hard"), seat("earl:hard")], 4, seed=1):
        reviews = review(game, chances=True)
        for mistake in (each for seat_review in reviews for each in mistakes_in(game, seat_review)):
            assert served_the_win(mistake) == (mistake.decision.grade == "for_the_win")
            told.add(served_the_win(mistake))
    assert told == {True, False}


def test_only_unassisted_full_cards_with_dice_are_judged(store):
    (plain,) = habitual.history(habitual.stops_early)
    paper = play_randomly(score(new_game("Ann*"), "=20 fours"))
    others = [paper, play_randomly(new_game(seed=1)), play_randomly(new_game(), turns=5).abandon()]
    found = assessed(store, [plain, *others, play_randomly(new_game(rules="1990"))])
    assert (found.games, found.on_paper) == (1, 1)
    assert found.lost == pytest.approx(review(plain)[0].lost)


def test_the_opponents_are_measured_once_under_the_rules_in_question(monkeypatch):
    monkeypatch.setattr(standings, "GAMES", 12)
    ladder = standings.standings(RULE_SETS["1990"])
    assert ladder[0] == (seat("earl:hard"), 0)
    assert ladder[-1].opponent.difficulty == "easy"
    assert len({each.opponent for each in ladder}) == 9
    monkeypatch.setattr(standings, "_known", Memo())
    monkeypatch.setattr(standings, "simulate", None)
    assert standings.standings(RULE_SETS["1990"]) == ladder

import pytest

from fiveofakind import RULE_SETS, Hold, Roll, Row, Score
from fiveofakind.statistics import figures as statistics
from fiveofakind.statistics.fairness import FaceCounts
from fiveofakind.statistics.figures import ALONE, Filter
from fiveofakind.statistics.summary import summarize
from tests.helpers import STANDARD, dice, new_game, score
from tests.storage.support import day, finished

HIGH, LOW = "66655", "11246"
HIGH_TOTAL, LOW_TOTAL = 10 + 18 + 28 + 25 + 28, 2 + 2 + 4 + 6 + 14


def all_rows(game, *rolls):
    return score(game, *(f"{roll} {row}" for row in game.rules.rows for roll in rolls))


def ann_plays(letter, number):
    """Win, Draw, Loss, Abandoned or Playing against Earl; in lower case, against Bob."""
    rival = "earl:hard" if letter.isupper() else "Bob"
    game = new_game("Ann", rival, started=day(number))
    if letter in "AaPp":
        game = game.play(Roll(dice(LOW)))
        return game.abandon() if letter in "Aa" else game
    return all_rows(game, *{"W": (HIGH, LOW), "D": (LOW, LOW), "L": (LOW, HIGH)}[letter.upper()])


def season(letters):
    return [ann_plays(letter, number) for number, letter in enumerate(letters)]


@pytest.fixture
def figures(store):
    def of(games, person="Ann", rules="standard", **filters):
        store.save(games)
        return statistics.figures(store.summaries(), Filter(person, RULE_SETS[rules], **filters))

    return of


def test_with_no_full_card_there_is_no_highest_or_average(figures):
    assert figures([]) == (0, 0, None, None, 0, 0, 0, 0, 0, 0, 0)
    assert figures(season("A")) == (1, 0, None, None, 0, 0, 0, 0, 0, 0, 0)


def test_a_game_counts_for_every_seat_from_its_first_roll(figures):
    game = new_game("Bob", "Ann")
    assert figures([game]).games_played == 0
    assert figures([game.play(Roll(dice(LOW)))]).games_played == 1


def test_outcomes_and_scores(figures):
    found = figures([*season("WwDLA"), all_rows(new_game("Ann"), LOW)])
    assert (found.games_played, found.games_completed, found.highest) == (6, 5, HIGH_TOTAL)
    assert found.average == (2 * HIGH_TOTAL + 3 * LOW_TOTAL) / 5
    assert (found.wins, found.draws, found.losses) == (2, 1, 1)


def test_a_draw_for_two_is_a_loss_for_the_third(figures):
    game = all_rows(new_game("Ann", "Bob", "Cy"), HIGH, HIGH, LOW)
    assert [figures([game], name)[6:9] for name in ("Bob", "Cy")] == [(0, 0, 1), (0, 1, 0)]


def test_a_full_card_counts_even_if_the_game_was_then_abandoned(figures):
    game = new_game("Ann", "Bob")
    game = score(game, *[f"{HIGH} {row}" for row in STANDARD.rows for _ in "AB"][:-1]).abandon()
    assert figures([game]) == (1, 1, HIGH_TOTAL, HIGH_TOTAL, 0, 0, 0, 0, 0, 0, 0)
    assert figures([], "Bob").highest is None


def test_five_kind_rolls_count_rolls_and_nothing_else(figures):
    game = new_game("Ann", "earl:easy").play(Roll(dice("44444")))
    for move in (Hold(frozenset(range(5))), Hold(frozenset(range(4)))):
        game = game.play(move)
        assert figures([game]).five_kind_rolls == 1
    game = game.play(Roll(dice("44444"))).play(Roll(dice("44441"))).play(Score(Row.FOURS))
    assert figures([score(game, "55555 fives")]).five_kind_rolls == 2


@pytest.mark.parametrize(("rules", "bonuses"), [("standard", 1), ("yatzy", 1), ("1990", None)])
def test_upper_bonuses_count_on_unfinished_cards(figures, rules, bonuses):
    start = ("66666 sixes", "55555 fives")
    games = [
        score(new_game(rules=rules), *start, "44123 fours"),
        score(new_game(rules=rules), *start, "41123 fours", "31124 threes").abandon(),
    ]
    assert figures(games, rules=rules).upper_bonuses == bonuses


def test_figures_are_per_person_and_rule_set_and_never_a_computers(figures):
    games = [finished(1, "Zoë", "earl:hard"), finished(2, "ZOË"), finished(3, "Zoë", rules="1990")]
    assert figures(games, " zoe\u0308").games_played == 2
    assert figures([], "Zoë", "1990").games_played == 1
    assert figures([], "Earl").games_played == 0


@pytest.mark.parametrize(
    ("letters", "streak", "best"),
    [("WWW", 3, 3), ("WDW", 2, 2), ("WWLW", 1, 2), ("WWA", 0, 2), ("WwlaW", 2, 2), ("WP", 1, 1)],
)
def test_streaks_go_by_order_of_start(figures, letters, streak, best):
    assert figures(reversed(season(letters)))[-2:] == (streak, best)


def test_filters_by_opponent_and_period_leave_the_streak_alone(figures):
    games = [*season("WWlW"), all_rows(new_game("Ann", started=day(9)), LOW)]
    for filters, played in [
        ({"opponent": "person:bob"}, 1),
        ({"opponent": "computer:earl"}, 3),
        ({"opponent": ALONE}, 1),
        ({"since": day(2)}, 3),
    ]:
        found = figures(games, **filters)
        assert (found.games_played, found.streak, found.best_streak) == (played, 3, 3)


def test_hints_and_seeds_can_be_filtered_out_of_everything(figures):
    first, hinted = season("WW")
    hinted = hinted.with_seat(0, hinted.seats[0]._replace(assisted=True))
    seeded = all_rows(new_game("Ann", "earl:hard", seed=0), HIGH, LOW)
    assert figures([first, hinted, seeded]).streak == 3
    unaided = figures([], with_assisted=False)
    assert (unaided.games_played, unaided.streak) == (1, 1)


def test_rivalries_are_by_opponent_and_difficulty(store):
    store.save([*season("WWLdA"), all_rows(new_game("Ann", "earl:easy"), LOW, HIGH)])
    entries = statistics.select(store.summaries(), Filter("Ann", STANDARD))
    found = {(r.rival.name, r.rival.difficulty): r[1:] for r in statistics.rivalries(entries)}
    assert found == {
        ("Earl", "hard"): (2, 1, 0),
        ("Earl", "easy"): (0, 1, 0),
        ("Bob", None): (0, 0, 1),
    }


def test_people_begin_with_the_latest_game_and_are_spelled_as_last_typed(store):
    store.save([finished(1, "ann", "Cy"), finished(2, "earl:easy", "Bob", "ANN")])
    assert statistics.people(store.summaries()) == ["Bob", "ANN", "Cy"]
    assert [game.id for game in store.summaries("cy")] == ["g1"]


def test_averages():
    cards = summarize(ann_plays("W", 0)).cards
    averages = statistics.row_averages(cards, STANDARD)
    assert (averages[Row.SIXES], averages[Row.CHANCE]) == (12, 21)
    assert statistics.row_averages([], STANDARD) == {}
    assert statistics.moving_average([2, 4, 9, 1], span=2) == [2, 3, 6.5, 5]


def test_the_highest_possible_card_survives_packing(store):
    game = score(new_game(), "66666 five-of-a-kind")
    for face in range(1, 7):
        game = score(game, f"{str(face) * 5} {STANDARD.rows[face - 1]}")
    game = score(game, *(f"66666 {row}" for row in game.card.open_rows))
    store.save([game])
    (summary,) = store.summaries()
    assert summary.cards == summarize(game).cards
    assert summary.cards[0].card(STANDARD) == game.cards[0]
    assert summary.cards[0].total == 1575


def test_fairness_counts_only_dice_that_were_thrown():
    game = new_game("Ann", "earl:hard").play(Roll(dice("66612"))).play(Hold(frozenset({0, 1, 2})))
    game = game.play(Roll(dice("66663"))).play(Score(Row.SIXES)).play(Roll(dice("55555")))
    ann, earl = summarize(game).cards
    assert FaceCounts.of([ann]).counts == (1, 1, 1, 0, 0, 4)
    assert FaceCounts.of([ann, earl]).counts == (1, 1, 1, 0, 5, 4)


def test_the_chi_square_test_agrees_with_the_tables():
    assert FaceCounts((10,) * 6).p_value == 1
    assert FaceCounts((15, 5, 10, 10, 10, 10)).p_value == pytest.approx(0.4159, abs=1e-4)
    assert FaceCounts((20, 0, 10, 10, 10, 10)).chi_square == 20
    assert FaceCounts((20, 0, 10, 10, 10, 10)).p_value == pytest.approx(0.00125, abs=1e-5)
    assert (FaceCounts.of([]).chi_square, FaceCounts((29, 0, 0, 0, 0, 0)).p_value) == (0, None)

"""How real dice and leaving count, in the figures and in ``stats``."""

import json

import pytest

from fiveofakind import Row
from fiveofakind.cli.main import main
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.seats import Computer
from fiveofakind.statistics.dashboard import tallies
from fiveofakind.statistics.figures import Filter, figures
from tests.helpers import STANDARD, new_game, play_randomly, score


@pytest.fixture
def stats(store, capsys):
    def of(*games, player="Ann"):
        store.save(games)
        main(["stats", "--json", "--player", player, "--data-dir", str(store.database.path.parent)])
        return json.loads(capsys.readouterr().out)

    return of


def won_by(winner, *players, **setup):
    games = (play_randomly(new_game(*players, **setup), seed) for seed in range(99))
    return next(game for game in games if game.winners == (winner,))


def test_a_paper_card_counts_with_a_five_kind_roll_for_the_row_and_each_extra_bonus(stats):
    game = score(new_game("Ann*"), "=50 five-of-a-kind", "=25 fives", "=20 fours")
    game = game.play(PaperScore(Row.SIXES, 30, extra=True))
    game = score(game, "=5 chance", *[f"=0 {row}" for row in game.card.open_rows[:-1]])
    found = stats(game, score(new_game("Ann*"), "=0 five-of-a-kind"))
    assert (found["games_played"], found["games_completed"], found["highest"]) == (2, 1, 265)
    assert (found["five_kind_rolls"], found["upper_bonuses"]) == (2, 1)


def test_challenges_and_games_with_real_dice_leave_streaks_alone(stats):
    found = stats(
        won_by(0, "Ann", "hank:easy"),
        won_by(1, "Ann*", "hank:easy"),
        won_by(2, "Ann", "Ben*", "hank:easy"),
        won_by(0, "Ann*", "hank:easy"),
        score(new_game("Ann", "hank:easy", challenge="x"), "12345 chance").abandon(),
    )
    assert [found[key] for key in ("wins", "losses", "streak", "best_streak")] == [2, 2, 1, 1]


def test_the_filter_takes_cards_with_real_dice_in_or_out_and_leaves_the_streak(store):
    store.save([won_by(0, "Ann", "hank:easy"), won_by(0, "Ann*"), won_by(0, "Ann", "Ben*")])
    found = [
        figures(store.summaries(), Filter("Ann", STANDARD, real_dice=real))
        for real in (None, True, False)
    ]
    assert [(each.games_played, each.streak) for each in found] == [(3, 1), (1, 1), (2, 1)]
    counted = tallies(store.summaries())
    assert (counted.with_real_dice, counted.people) == (2, tallies(store.summaries()[:1]).people)


def test_for_one_who_leaves_the_game_is_abandoned_and_for_the_others_unchanged(stats):
    game = score(new_game("Ann", "Ben", "hank:easy"), "66666 sixes", *["12345 chance"] * 2)
    game = score(amend(game, Leave(0, Computer.EARL)), "55555 fives")
    game = play_randomly(game)
    ann = stats(won_by(0, "Ann", "hank:easy"), game)
    alone = stats(player="Ben")
    assert (ann["games_played"], ann["games_completed"]) == (2, 1)
    assert [ann[key] for key in ("wins", "losses", "streak", "best_streak")] == [1, 0, 0, 1]
    assert (alone["highest"], alone["wins"] + alone["losses"]) == (game.cards[1].total, 1)


def test_the_stand_ins_rolls_are_not_the_persons(stats):
    game = amend(score(new_game(), "66666 sixes"), Leave(0, Computer.EARL))
    found = stats(score(game, "55555 fives", "44444 fours"))
    assert (found["five_kind_rolls"], found["upper_bonuses"]) == (1, 0)

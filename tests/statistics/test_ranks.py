from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer
from fiveofakind.statistics.ranks import ranking
from fiveofakind.statistics.summary import summarize
from tests.game.matches import played
from tests.helpers import SHORT, new_game, play_randomly, score


def alone(chance, name="Ann", rules=SHORT):
    """A game whose only points are those of these dice in Chance."""
    rows = [f"{'22222' if row == 'ones' else '11111'} {row}" for row in rules.rows[:-1]]
    return score(new_game(name, rules=rules), *rows, f"{chance} chance")


def test_a_game_is_ranked_among_the_persons_full_cards_under_its_rules():
    game = alone("33333")
    others = [alone("66666", "ANN"), alone("33333"), alone("11111"), alone("55555", "Ben")]
    others += [play_randomly(new_game()), play_randomly(new_game(rules=SHORT), turns=7), game]
    [rank], rivalry, _ = ranking(game, map(summarize, others))
    assert (rank.total, rank.place, rank.games, rank.to_beat) == (15, 2, 4, 30)
    assert (rank.new_best, rivalry) == (False, None)


def test_neither_a_first_game_nor_an_equal_one_is_a_new_best():
    for before, new_best in (([], False), (["33333"], False), (["33332"], True)):
        [rank] = ranking(alone("33333"), [summarize(alone(dice)) for dice in before]).ranks
        assert (rank.place, rank.new_best) == (1, new_best)


def test_the_record_against_an_opponent_counts_this_game_and_only_his_level():
    tables = [("Earl", "hard"), ("Earl", "hard"), ("Ann", "easy"), ("Ann", "hard")]
    games = [played(winner, new_game("Ann", f"earl:{level}")) for winner, level in tables]
    assert ranking(games[-1], map(summarize, games[:-1])).rivalry[1:] == (1, 2, 0)


def test_who_has_left_is_neither_ranked_nor_a_rival():
    game = amend(play_randomly(new_game("Ann", "Ben"), turns=2), Leave(1, Computer.HANK))
    ranks, rivalry, _ = ranking(play_randomly(game), [])
    assert ([rank.seat for rank in ranks], rivalry) == ([0], None)

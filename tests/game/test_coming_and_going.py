"""Writing out of turn, joining, putting a card down, mending a game, and results."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from fiveofakind import RULE_SETS, Game, Roll, Row
from fiveofakind.coach import chances
from fiveofakind.coach.review import review
from fiveofakind.formats.notation import BadGame, read_game, write_game
from fiveofakind.game.amendments import Empty, Join, Leave, Mend, TakeBack, allows, amend
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.match import next_game
from fiveofakind.game.moves import PaperScore, Score
from fiveofakind.game.seats import BadSeats, Computer
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.statistics.matches import match_standing
from fiveofakind.statistics.summary import summarize
from tests.helpers import SHORT, dice, new_game, play_randomly, score, seat

MATCH = Match("m", 3, DecidedBy.WINS)


def write_for(game, index, row, points):
    return game.out_of_turn(index).play(PaperScore(Row(row), points))


def test_the_seat_with_the_fewest_rows_is_to_move():
    game = write_for(new_game("Ann*", "Ben*", "Cy*"), 1, "twos", 4)
    assert (game.to_move, score(game, "=1 ones").to_move) == (0, 2)
    turns = write_game(score(game, "=1 ones", "=3 ones"))["turns"]
    assert [turn.get("seat") for turn in turns] == [1, None, None]


def test_only_paper_is_written_out_of_turn_and_only_between_turns():
    game = new_game("Ann", "Ben*", "Cy")
    for refused, index in ((game.play(Roll(dice("12345"))), 1), (game, 2)):
        with pytest.raises(IllegalMove):
            write_for(refused, index, "ones", 1)
    written = write_game(new_game("Ann*", "Ben*"))
    with pytest.raises(BadGame, match="turn 1: only points on paper"):
        read_game(written | {"turns": [{"rolls": ["12345"], "row": "ones", "seat": 1}]})


def test_an_emptied_cell_is_written_next_whatever_was_rolled_since():
    game = score(new_game("Ann*", "earl:hard"), "=2 ones", "12345 chance", "=4 twos", "11111 ones")
    emptied = amend(game, Empty(0))
    assert (emptied.cards[0].rows, emptied.to_move, emptied.revision) == ({"twos": 4}, 0, 1)
    assert not allows(game, Empty(1))
    assert not allows(play_randomly(game), Empty(0))


def test_who_joins_catches_up_first():
    game = amend(play_randomly(new_game("Ann", "Ben"), turns=5), Join(seat("Cy")))
    assert play_randomly(game, turns=10).turn_seats[5:] == (2, 2, 1, 2, 0)
    assert write_game(game)["seats"][2] == {"name": "Cy", "joined": 5}
    assert not allows(game, Join(seat("ann")))
    assert not allows(new_game(challenge="x"), Join(seat("Cy")))


def test_a_card_that_was_put_down_cannot_win():
    game = score(new_game("Ann*", "Ben*", rules=SHORT), "=40 large-straight")
    game = amend(game, Leave(0))
    assert not allows(game, Leave(1))
    game = score(game, *[f"=0 {row}" for row in SHORT.rows[:-1]], "=5 chance")
    assert (game.winners, write_game(game)["seats"][0]["left"]) == ((1,), {"after": 1})
    assert [card.outcome for card in summarize(game).cards] == [None, "win"]
    assert chances.through(game)[-1].by_seat == [0, 1]


@pytest.mark.parametrize(("taker", "goes_on"), [(None, "Ben Cy"), (Computer.HANK, "Ben Cy Ann")])
def test_in_a_match_only_an_owners_card_wins(taker, goes_on):
    game = score(new_game("Ann*", "Ben*", "Cy*", rules=SHORT, match=MATCH), "=40 large-straight")
    game = amend(game, Leave(0, taker))
    while not game.finished:
        row = game.card.open_rows[0]
        points = 6 + game.to_move if row is Row.CHANCE else 0
        game = score(game, f"={points} {row}" if game.to_move else f"66666 {row}")
    standing = match_standing([summarize(game)])
    assert (game.winners, standing.tallies[0].wins) == ((2,), 1)
    assert [each.name for each in next_game(game).seats] == goes_on.split()
    assert {tally.seat.name for tally in standing.tallies if not tally.gone} == set(goes_on.split())


def test_only_real_dice_change_hands_or_days_and_dice_only_before_the_first_turn():
    game, day = score(new_game("Ann*", "Ben"), "=2 ones"), datetime(2020, 1, 1, tzinfo=UTC)

    def allowed(*who, started=game.setup.started):
        return allows(game, Mend(tuple(map(seat, who)), started))

    assert (allowed("Cy*", "Ben"), allowed("Ann*", "Ben*")) == (True, True)
    assert not any([allowed("Ann*", "Cy"), allowed("Ann", "Ben"), allowed("Ben*", "Ben")])
    assert not allowed("Ann*", "Ben", started=day)
    paper = new_game("Ann*")
    assert amend(paper, Mend(paper.seats, day)).setup.started == day


@pytest.mark.parametrize(("rules", "most"), [("standard", 1575), ("yatzy", 374)])
def test_a_results_total_is_at_most_what_its_rules_can_pay(rules, most):
    setup = new_game("Ann", "Ben", rules=RULE_SETS[rules]).setup
    result = Game.of_totals(setup, [0, most])
    assert (result.finished, result.winners, read_game(write_game(result))) == (True, (1,), result)
    for totals in ([0, most + 1], [-1, 0], [1]):
        with pytest.raises(IllegalMove):
            Game.of_totals(setup, totals)
    with pytest.raises(IllegalMove):
        Game.of_totals(replace(setup, seats=[seat("earl:hard")]), [1])


def any_change(game, random):
    index, kind = random.randrange(len(game.seats)), random.random()
    if kind < 0.3:
        row = random.choice(game.rules.rows)
        return write_for(game, index, row, random.choice(game.rules.possible_points[row]))
    if kind < 0.65:
        return play_randomly(game, random.random(), len(game.turns) + 1)
    if kind < 0.75:
        return game.play(Roll(dice("12346")))
    rare = [
        Join(seat(f"P{len(game.seats)}" + "*" * (index % 2))),
        Leave(index, random.choice([None, Computer.HANK])),
    ]
    return amend(game, random.choice([*[Empty(random.randrange(12)), TakeBack()] * 3, *rare]))


@pytest.mark.parametrize("seed", range(25))
def test_whatever_happens_at_a_table_is_read_back_and_can_be_reviewed(seed):
    random, game = Random(seed), new_game("Ann*", "Ben", "Cy*", rules=SHORT, take_backs=True)
    while not game.finished:
        if (game.dice and not game.rolls_left) or (game.dice and random.random() < 0.6):
            game = game.play(Score(next(iter(game.legal_rows))))
        with suppress(IllegalMove, BadSeats):
            game = any_change(game, random)
        assert read_game(write_game(game)) == game
    assert len(review(game, chances=True)) == len(chances.through(game)[-1].by_seat)
    assert all(
        card.full or each.put_down for card, each in zip(game.cards, game.seats, strict=True)
    )

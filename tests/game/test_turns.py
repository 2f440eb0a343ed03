from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveofakind import RULE_SETS, Hold, IllegalMove, Roll, Row, Score, Seat, Setup
from fiveofakind.game import errors
from fiveofakind.game.copies import settle
from fiveofakind.game.dice import fair_dice, seeded_dice
from fiveofakind.game.highlights import Highlight, highlight
from fiveofakind.game.seats import BadSeats, number_computers
from fiveofakind.statistics.fairness import FaceCounts
from fiveofakind.storage.packing import Packed, unpack
from tests.helpers import STANDARD, dice, new_game, play_randomly, score, seat

ROLL = Roll(dice("33156"))


def hold(*positions):
    return Hold(frozenset(positions))


def after(*moves):
    game = new_game()
    for move in moves:
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    ("moves", "illegal", "error"),
    [
        ([], hold(0), errors.RollFirst),
        ([], Score(Row.CHANCE), errors.RollFirst),
        ([ROLL] * 3, ROLL, errors.NoRollsLeft),
        ([ROLL] * 3, hold(0), errors.NoRollsLeft),
        ([ROLL, hold(0, 1, 2, 3, 4)], ROLL, errors.AllHeld),
        ([ROLL], hold(5), errors.NoSuchDice),
        ([], Roll((1, 2, 3, 4)), errors.NoSuchDice),
        ([], Roll((1, 2, 3, 4, 7)), errors.NoSuchDice),
        ([ROLL, hold(0, 1)], Roll(dice("31156")), errors.NoSuchDice),
        ([ROLL], Score(Row.ONE_PAIR), errors.NoSuchRow),
        ([ROLL, Score(Row.ONES), ROLL], Score(Row.ONES), errors.RowTaken),
    ],
)
def test_each_illegal_move_has_its_own_error(moves, illegal, error):
    game = after(*moves)
    with pytest.raises(error):
        game.play(illegal)


def test_an_ended_game_takes_no_move():
    for game in (play_randomly(new_game()), after(ROLL).abandon()):
        assert not game.legal_rows
        with pytest.raises(errors.GameOver):
            game.play(ROLL)


def test_a_hold_stays_until_it_is_let_go_or_the_turn_ends():
    game = after(ROLL, hold(0, 4))
    for _ in range(2):
        game = game.play(game.throw(lambda _: dice("22222")))
        assert (game.dice, game.held) == (dice("32226"), {0, 4})
    game = game.play(Score(Row.TWOS))
    assert (game.dice, game.held, game.rolls_left, game.round) == ((), set(), 3, 2)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_six_seats_take_one_turn_per_row_in_order(rules):
    game = play_randomly(new_game(*"ABCDEF", rules=rules))
    movers = [before.to_move for before, move in game.history() if isinstance(move, Score)]
    assert movers == list(range(6)) * len(RULE_SETS[rules].rows)


def test_a_shared_highest_total_is_a_draw_for_those_who_share_it():
    game = new_game("Ann", "Bob", "Cy")
    for row in STANDARD.rows:
        assert game.winners == ()
        game = score(game, f"66655 {row}", f"11246 {row}", f"66655 {row}")
    assert game.winners == (0, 2)


@pytest.mark.parametrize(
    "names", ["", "ABCDEFG", [" "], ["Zoë", "ZOE\u0308 "], ["a\0"], ["\udcff"]], ids=ascii
)
def test_tables_that_cannot_be_played(names):
    with pytest.raises(BadSeats):
        Setup(STANDARD, tuple(map(Seat, names)))


def test_computers_that_share_a_name_are_numbered():
    seats = number_computers([*map(seat, ["earl:easy", "Earl 1", "earl:hard", "hank:easy"])])
    assert [s.name for s in seats] == ["Earl 2", "Earl 1", "Earl 3", "Hank"]


def test_seeded_dice_never_change():
    assert [seeded_dice(7)(n) for n in range(2)] == [(5, 3, 4, 5, 5), (2, 4, 5, 5, 6)]


@pytest.mark.parametrize("source", [seeded_dice(1), fair_dice], ids=["seeded", "system"])
def test_every_die_is_even(source):
    rolls = [source(n) for n in range(3000)]
    for faces in zip(*rolls, strict=True):
        assert FaceCounts(tuple(map(faces.count, range(1, 7)))).p_value > 1e-10


def test_occasions():
    def of(game, faces, row):
        return highlight(game.play(Roll(dice(faces))), Score(Row(row)))

    assert highlight(new_game(), Roll(dice("22222"))) is Highlight.FIVE_ALIKE
    assert highlight(new_game(), ROLL) is None
    assert of(new_game(), "12345", "large-straight") is Highlight.LARGE_STRAIGHT
    assert of(new_game(), "12346", "large-straight") is Highlight.ZERO
    assert of(score(new_game(), "66666 sixes", "55555 fives"), "44123", "fours") is (
        Highlight.UPPER_BONUS
    )
    level = new_game("Ann", "Bob")
    for row in STANDARD.rows[:-1]:
        level = score(level, *[f"12346 {row}"] * 2)
    assert of(score(level, "11112 chance"), "66665", "chance") is Highlight.TOOK_THE_LEAD
    assert of(score(level, "66665 chance"), "11112", "chance") is None


faces = st.integers(1, 6)
any_move = st.one_of(
    st.builds(Roll, st.tuples(*[faces] * 5)),
    faces.map(lambda face: Roll((face,) * 5)),
    st.builds(Roll, st.lists(st.integers(0, 7), min_size=4, max_size=6).map(tuple)),
    st.builds(Hold, st.frozensets(st.integers(0, 5))),
    st.builds(Score, st.sampled_from(Row)),
    st.none(),  # A roll that keeps the held dice, which chance alone would seldom give.
)


def is_legal(game, move):
    """The rules of a turn, restated."""
    rolled = len(game.turn.rolls)
    if all(card.full for card in game.cards):
        return False
    if isinstance(move, Hold):
        return rolled in (1, 2) and all(position < 5 for position in move.positions)
    if isinstance(move, Score):
        return move.row in game.legal_rows
    lacking = Counter(game.dice[position] for position in game.held) - Counter(move.dice)
    whole = len(move.dice) == 5 and all(1 <= face <= 6 for face in move.dice)
    return rolled < 3 and len(game.held) < 5 and whole and not lacking


@given(
    st.sampled_from(list(RULE_SETS)),
    st.integers(1, 3),
    st.integers(0, 40),
    st.lists(any_move, min_size=30, max_size=80),
)
def test_any_run_of_legal_and_illegal_moves(rules, seats, head_start, moves):
    game = play_randomly(new_game(*"ABC"[:seats], rules=rules), head_start, turns=head_start)
    for move in moves:
        move = move or game.throw(seeded_dice(0))
        if not is_legal(game, move):
            with pytest.raises(IllegalMove):
                game.play(move)
            continue
        before, game = game, game.play(move)
        changed = [n for n in range(seats) if game.cards[n] != before.cards[n]]
        assert changed == ([before.to_move] if isinstance(move, Score) else [])
        if changed:
            promised = {move.row: before.legal_rows[move.row]}
            assert game.cards[before.to_move].rows == {**before.card.rows, **promised}
        assert settle(before, game) == (before if isinstance(move, Hold) else game, None)
        assert settle(game, before) == (game, None)
    for card in game.cards:
        assert card.total == card.upper + card.upper_bonus + card.lower + card.extra_bonus
    packed = Packed.of(game)
    assert unpack(packed.record, packed.held) == game

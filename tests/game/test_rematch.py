from dataclasses import replace
from datetime import UTC, datetime

from fiveofakind.game.rematch import rematch, restart
from tests.helpers import new_game


def test_a_restart_is_another_game_at_the_same_table():
    long_ago = datetime(2000, 1, 1, tzinfo=UTC)
    setup = new_game("Ann", "earl:hard", rules="yatzy", started=long_ago).setup
    again = restart(setup)
    assert (again.rules, again.seats, again.seed) == (setup.rules, setup.seats, None)
    assert again.id != setup.id
    assert again.started > long_ago


def test_in_each_rematch_the_next_seat_starts():
    setup, orders = new_game("Ann", "Bob", "hank:easy").setup, []
    first = setup
    for _ in range(3):
        setup = rematch(setup)
        orders.append(" ".join(seat.name for seat in setup.seats))
    assert orders == ["Bob Hank Ann", "Hank Ann Bob", "Ann Bob Hank"]
    assert setup.seats == first.seats


def test_a_solo_rematch_keeps_its_seat():
    setup = new_game("Ann").setup
    assert rematch(setup).seats == setup.seats


def test_a_seed_moves_on_so_that_the_dice_differ():
    setup = new_game(seed=0).setup
    assert (restart(setup).seed, rematch(setup).seed) == (1, 1)


def test_help_in_one_game_does_not_mark_the_next():
    setup = new_game("Ann", "Bob").setup
    helped = replace(setup, seats=tuple(seat._replace(assisted=True) for seat in setup.seats))
    assert restart(helped).seats == setup.seats
    assert rematch(helped).seats == setup.seats[::-1]

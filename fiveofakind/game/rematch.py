"""Setting up the game that follows another at the same table."""

from collections.abc import Iterable
from dataclasses import replace

from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import SEED_DIGITS, Setup


def restart(setup: Setup) -> Setup:
    """The same table afresh, without those who put their card down.

    A seed moves on by one, or the game would have the same dice.
    """
    staying = (seat for seat in setup.seats if not seat.put_down)
    return Setup(
        setup.rules,
        tuple(seat._replace(assisted=False, left=None, joined=0) for seat in staying),
        None if setup.seed is None else _next_seed(setup.seed),
        take_backs=setup.take_backs,
        challenge=setup.challenge,
    )


def _next_seed(seed: int) -> int:
    return seed + 1 if abs(seed + 1) < 10**SEED_DIGITS else 0


def rematch(setup: Setup) -> Setup:
    """A restart with new dice, in which the next seat goes first."""
    return restart(replace(setup, seats=(*setup.seats[1:], setup.seats[0]), challenge=None))


def one_or_two(
    seats: tuple[Seat, ...], spare_names: Iterable[str]
) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
    """These seats as a table for one, and as a table for two.

    Alone, a person plays rather than a computer. A missing partner takes a spare name.
    """
    if len(seats) == 1:
        taken = ("", person_key(seats[0].name))
        seats = (*seats, Seat(next(n for n in spare_names if person_key(n) not in taken)))
    return (next((seat for seat in seats if not seat.computer), seats[0]),), seats

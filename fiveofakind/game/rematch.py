"""Setting up the game that follows another at the same table."""

from fiveofakind.game.game import Setup


def restart(setup: Setup) -> Setup:
    """The same seats afresh. A seed moves on by one, or the game would have the same dice."""
    seats = tuple(seat._replace(assisted=False) for seat in setup.seats)
    return Setup(setup.rules, seats, None if setup.seed is None else setup.seed + 1)


def rematch(setup: Setup) -> Setup:
    """A restart in which the next seat goes first."""
    again = restart(setup)
    return Setup(again.rules, (*again.seats[1:], again.seats[0]), again.seed)

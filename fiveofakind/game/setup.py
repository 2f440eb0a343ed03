"""All that is settled about a game before its first roll."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from fiveofakind.game.challenge import challenge_code, check_code
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import BadSeats, Seat, check_seats
from fiveofakind.reasons import Reason

MATCH_GAMES = range(2, 10)
SEED_DIGITS = 400
"""The most that a game file may give a seed."""
_TICK, _END_OF_TIME = timedelta(microseconds=1), datetime.max.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def new_id() -> str:
    return os.urandom(16).hex()


class DecidedBy(StrEnum):
    WINS = auto()
    POINTS = auto()


class Match(NamedTuple):
    """What the games of one match have in common."""

    id: str
    games: int
    by: DecidedBy


class _Seated(Protocol):
    @property
    def computer(self) -> str | None: ...
    @property
    def real_dice(self) -> bool: ...


def counts_for_streaks(seats: Iterable[_Seated], challenge: str | None) -> bool:
    """Whether a game has a computer in it, and neither real dice nor a challenge's."""
    with_computer = False
    for seat in seats:  # A plain loop, as the statistics ask this of every game.
        if seat.real_dice:
            return False
        with_computer |= seat.computer is not None
    return with_computer and not challenge


@dataclass(frozen=True, slots=True)
class Setup:
    rules: RuleSet
    seats: tuple[Seat, ...]
    seed: int | None = None
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=now)
    take_backs: bool = False
    match: Match | None = None
    challenge: str | None = None
    sorts_at: datetime | None = None
    """Its place in the order of games, if the clock stood behind the latest when it started."""

    def __post_init__(self) -> None:
        if not isinstance(self.rules, RuleSet):
            raise TypeError(f"the rules must be a value of RULE_SETS, not {self.rules!r}")
        object.__setattr__(self, "seats", tuple(self.seats))  # A caller's list could change.
        check_seats(self.seats)
        if all(seat.put_down for seat in self.seats):
            raise BadSeats(Reason("a card can be put down only if another seat goes on"))
        if self.match and self.match.games not in MATCH_GAMES:
            raise ValueError(
                Reason("a match has 2 to 9 games, not {count}", count=self.match.games)
            )
        if self.challenge is not None:
            object.__setattr__(self, "challenge", challenge_code(self.challenge))
            self._check_challenge()

    def starting(self, time: datetime, latest: datetime | None) -> "Setup":
        """The setup of a game that starts at ``time``, and so comes after the ``latest`` game."""
        if latest is None or latest <= time:
            return replace(self, started=time, sorts_at=None)
        return replace(self, started=time, sorts_at=min(latest, _END_OF_TIME - _TICK) + _TICK)

    @property
    def counts_for_streaks(self) -> bool:
        return counts_for_streaks(self.seats, self.challenge)

    def seats_in_play(self, rows_written: Sequence[int], turns: int) -> list[int]:
        """Those that have come after so many turns, and have not put their card down."""
        return [
            index
            for index, seat in enumerate(self.seats)
            if seat.joined <= turns
            and not (seat.left and seat.put_down and rows_written[index] >= seat.left.after)
        ]

    def whose_turn(self, rows_written: Sequence[int], turns: int) -> int:
        """The seat in play with the fewest rows written, the first of them in seat order."""
        return min(self.seats_in_play(rows_written, turns), key=rows_written.__getitem__, default=0)

    def _check_challenge(self) -> None:
        check_code(self.challenge or "")
        if not all(seat.computer for seat in self.seats[1:]):  # They would have seen the dice.
            raise BadSeats(Reason("a challenge seats one person, first, and only computers after"))
        if self.seats[0].real_dice:
            raise BadSeats(
                Reason("a challenge fixes the dice, so it cannot be played with real ones")
            )

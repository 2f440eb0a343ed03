"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from fiveofakind.reasons import Reason

MAX_SEATS = 6


class Computer(StrEnum):
    HANK = "hank"
    BUBBA = "bubba"
    EARL = "earl"
    OPTIMAL = "optimal"


CHARACTERS = (Computer.HANK, Computer.BUBBA, Computer.EARL)
"""The computers that people play against; ``optimal`` is a yardstick for simulations."""


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Leaving(NamedTuple):
    """A person has handed their card to a computer."""

    after: int
    """How many rows they wrote themselves."""
    computer: Computer
    difficulty: Difficulty


class Seat(NamedTuple):
    name: str
    computer: Computer | None = None
    difficulty: Difficulty = Difficulty.NORMAL
    assisted: bool = False
    real_dice: bool = False
    left: Leaving | None = None

    @property
    def player(self) -> "Seat":
        """Who plays this card now: the seat itself, or the computer that it was handed to."""
        return Seat(self.name, self.left.computer, self.left.difficulty) if self.left else self

    def in_round(self, number: int) -> "Seat":
        """The seat as it was in a round, counted from 1: perhaps its person had not yet left."""
        return self._replace(left=None) if self.left and number <= self.left.after else self


class BadSeats(ValueError):
    """A table that cannot be played."""


class EmptyName(BadSeats):
    def __init__(self, index: int) -> None:
        super().__init__(Reason("seat {seat} has no name", seat=index + 1))
        self.index = index


class DuplicateName(BadSeats):
    def __init__(self, index: int, name: str) -> None:
        super().__init__(Reason("two seats are named {name!r}", name=name))
        self.index = index


class OnlyForPeople(BadSeats):
    def __init__(self, index: int) -> None:
        super().__init__(
            Reason("seat {seat}: only a person can use real dice, or leave", seat=index + 1)
        )


def person_key(name: str) -> str:
    """A person is a name, compared without case."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def is_text(text: str) -> bool:
    """False for what no file can hold, such as the undecodable bytes of a command line."""
    return not re.search("[\0\ud800-\udfff]", text)


def check_name(name: str) -> None:
    if not is_text(name):
        raise BadSeats(Reason("the name {name!r} is not readable text", name=name))


def check_seats(seats: Sequence[Seat]) -> None:
    if not 1 <= len(seats) <= MAX_SEATS:
        raise BadSeats(
            Reason("a game has 1 to {most} seats, not {count}", most=MAX_SEATS, count=len(seats))
        )
    people = set()
    for index, seat in enumerate(seats):
        key = person_key(seat.name)
        if not key:
            raise EmptyName(index)
        check_name(seat.name)
        if seat.computer and seat.left:
            raise OnlyForPeople(index)
        if seat.computer is None:
            if key in people:
                raise DuplicateName(index, seat.name)
            people.add(key)


def computer_seat(computer: Computer, difficulty: Difficulty = Difficulty.NORMAL) -> Seat:
    return Seat(computer.title(), computer, difficulty)


def number_computers(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Tell apart computers that share a name with another seat: Earl 1, Earl 2."""
    names = [person_key(seat.name) for seat in seats]
    numbered = []
    for seat in seats:
        if seat.computer and names.count(person_key(seat.name)) > 1:
            candidates = (f"{seat.name} {number}" for number in range(1, MAX_SEATS + 1))
            seat = seat._replace(name=next(c for c in candidates if person_key(c) not in names))
            names.append(person_key(seat.name))
        numbered.append(seat)
    return tuple(numbered)

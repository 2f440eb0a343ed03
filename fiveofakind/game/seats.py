"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from fiveofakind.reasons import Reason

MAX_SEATS = 6
LONGEST_TEXT = 10_000
"""In characters: of a name, an id or a code."""

# Joiners, fillers and variation selectors, which Unicode files under letters and marks.
_BLANK_LETTERS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")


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
    """A person has handed their card to a computer or, without one, put it down."""

    after: int
    """How many rows they wrote themselves."""
    computer: Computer | None = None
    difficulty: Difficulty = Difficulty.NORMAL


class Seat(NamedTuple):
    name: str
    computer: Computer | None = None
    difficulty: Difficulty = Difficulty.NORMAL
    assisted: bool = False
    real_dice: bool = False
    left: Leaving | None = None
    joined: int = 0
    """How many turns the game had when this seat came."""

    @property
    def put_down(self) -> bool:
        """Whether the card was left for nobody to finish."""
        return self.left is not None and self.left.computer is None

    @property
    def player(self) -> "Seat":
        """Who plays this card now: the seat itself, or the computer that it was handed to."""
        if self.left and self.left.computer:
            return Seat(self.name, self.left.computer, self.left.difficulty)
        return self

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


@lru_cache(maxsize=1024)
def person_key(name: str) -> str:
    """What names that look the same have in common, whatever their case, spacing or marks."""
    visible = "".join(c for c in name if c.isspace() or not _is_invisible(c))
    return unicodedata.normalize("NFC", " ".join(visible.split()).casefold())


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Cc") or bool(_BLANK_LETTERS.match(letter))


def is_text(text: str) -> bool:
    """False for what no file can hold, such as the undecodable bytes of a command line."""
    return not re.search("[\0\ud800-\udfff]", text)


def check_length(text: str, what: str) -> None:
    """Raise ValueError for a name, an id or a code beyond the limit."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(Reason("{what} is longer than the limit of 10,000 characters", what=what))


def check_name(name: str) -> None:
    check_length(name, Reason("a name"))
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


LADDER = tuple(
    computer_seat(computer, difficulty)
    for difficulty in Difficulty
    for computer in (Computer.BUBBA, Computer.HANK, Computer.EARL)
)
"""The nine opponents, from the weakest to the strongest."""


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

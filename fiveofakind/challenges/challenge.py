"""A challenge before anyone sits down to it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from fiveofakind.game.challenge import challenge_code, code_of_the_day, day_of_code
from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import Computer, Difficulty, Seat, computer_seat, number_computers
from fiveofakind.game.setup import Setup

OPPONENT_OF_THE_DAY = computer_seat(Computer.EARL, Difficulty.HARD)


class Challenge(NamedTuple):
    code: str
    rules: RuleSet = DEFAULT_RULES
    to_beat: int | None = None
    """A friend's score."""
    assisted: bool = False
    """Whether that score was made with help."""

    @classmethod
    def of_the_day(cls, day: date) -> "Challenge":
        return cls(code_of_the_day(day))

    def setup(self, person: str) -> Setup:
        """A date is played against Earl, and any other code alone."""
        others = [OPPONENT_OF_THE_DAY] if day_of_code(self.code) else []
        return Setup(self.rules, number_computers([Seat(person), *others]), challenge=self.code)


def day_of(code: str, rules: RuleSet, seats: Sequence[Seat]) -> date | None:
    """The day whose game this is. Under other rules or in other company, a date is a mere code."""
    opponents = [seat._replace(name=OPPONENT_OF_THE_DAY.name) for seat in seats[1:]]
    return (
        day_of_code(code) if (rules, opponents) == (DEFAULT_RULES, [OPPONENT_OF_THE_DAY]) else None
    )


def typed_code(typed: str, today: date) -> str:
    code = challenge_code(typed)
    return code_of_the_day(today) if code == "today" else code

"""One problem as it is set, and what answering it changes in the record."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.coach.habits import Habit, habit_of
from fiveofakind.coach.problem import Problem
from fiveofakind.game.moves import Choice
from fiveofakind.practice.days import Day, save_day
from fiveofakind.practice.habit_scores import note_answer
from fiveofakind.practice.schedule import note_attempt
from fiveofakind.storage.store import Store


class Source(Enum):
    REPEAT = auto()
    OWN_GAME = auto()
    FRESH = auto()


class Exercise(NamedTuple):
    problem: Problem
    best: Choice
    source: Source
    habit: Habit | None
    tempting: Choice | None = None
    """The move that shows the habit: for an own mistake, the one that was played."""
    played_on: datetime | None = None

    def habit_in(self, answer: Choice) -> Habit | None:
        """The habit that a wrong answer shows, or that a right one has overcome."""
        return self.habit if answer == self.best else habit_of(self.problem, answer, self.best)


def save_answer(store: Store, person: str, exercise: Exercise, answer: Choice, day: Day) -> None:
    """Store an answer.

    ``day`` has the answer already. A fresh problem that was solved need not come back.
    """
    right, habit = answer == exercise.best, exercise.habit_in(answer)
    if drilled := exercise.habit or habit:
        note_answer(store, person, drilled, right=right)
    if not (right and exercise.source is Source.FRESH):
        note_attempt(store, person, exercise.problem, right=right, today=day.date, habit=habit)
    save_day(store, person, day)

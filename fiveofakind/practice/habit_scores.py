"""How each habit is going in a person's practice: their latest answers to its problems."""

from fiveofakind.coach.habits import Habit
from fiveofakind.storage.store import Store

LATEST = 10
_KIND = "practice-habit"

HabitScores = dict[Habit, tuple[bool, ...]]
"""Whether each of the latest answers was right, oldest first."""


def habit_scores(store: Store, person: str) -> HabitScores:
    stored = {
        each.key: each.value.get("answers") for each in store.documents.of_kind(_KIND, person)
    }
    return {
        habit: tuple(answer is True for answer in answers[-LATEST:])
        for habit in Habit
        if isinstance(answers := stored.get(habit), list) and answers
    }


def note_answer(store: Store, person: str, habit: Habit, *, right: bool) -> None:
    answers = [*habit_scores(store, person).get(habit, ()), right][-LATEST:]
    store.documents.put(_KIND, {"answers": answers}, person=person, key=habit)

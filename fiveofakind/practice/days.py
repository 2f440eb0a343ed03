"""How far a person has come in each day's practice. It is quick enough for the home screen."""

from datetime import date, timedelta
from typing import NamedTuple

from fiveofakind.storage.store import Store

PROBLEMS_A_DAY = 8

_KIND = "practice-day"


class Day(NamedTuple):
    answers: tuple[bool, ...]
    """Whether each one so far was right."""
    days_running: int
    """Days in a row with practice, up to this one or the one before."""
    ever: bool
    """Whether the person has practised at all."""

    @property
    def due(self) -> int:
        return max(0, PROBLEMS_A_DAY - len(self.answers))


def day_of(store: Store, person: str, today: date) -> Day:
    days = {each.key: each.value.get("answers") for each in store.documents.of_kind(_KIND, person)}
    written = days.get(today.isoformat())
    answers = tuple(answer is True for answer in written) if isinstance(written, list) else ()
    last = today if answers else today - timedelta(1)
    running = 0
    while (last - timedelta(running)).isoformat() in days:
        running += 1
    return Day(answers[:PROBLEMS_A_DAY], running, bool(days))


def count_answer(store: Store, person: str, *, right: bool, today: date) -> None:
    answers = [*day_of(store, person, today).answers, right]
    store.documents.put(_KIND, {"answers": answers}, person=person, key=today.isoformat())

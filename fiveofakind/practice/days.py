"""How far a person has come in each day's practice. It is quick enough for the home screen."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from fiveofakind.storage.store import Store

PROBLEMS_A_DAY = 8

_KIND = "practice-day"


class Day(NamedTuple):
    date: date
    answers: tuple[bool, ...] = ()
    """Whether each one so far was right."""
    days_running: int = 0
    """Days in a row with practice, up to this one or the one before."""
    ever: bool = False
    """Whether the person has practised at all."""

    @property
    def due(self) -> int:
        return max(0, PROBLEMS_A_DAY - len(self.answers))

    def after(self, *, right: bool) -> "Day":
        """The day with one more answer. Those beyond its eight change nothing."""
        running = self.days_running + (not self.answers)
        return Day(self.date, (*self.answers, right)[:PROBLEMS_A_DAY], running, ever=True)


def today() -> date:
    """The date by the local clock."""
    return datetime.now().astimezone().date()


def day_of(store: Store, person: str, on: date) -> Day:
    days = {each.key: each.value.get("answers") for each in store.documents.of_kind(_KIND, person)}
    written = days.get(on.isoformat())
    answers = tuple(answer is True for answer in written) if isinstance(written, list) else ()
    last = on if answers else on - timedelta(1)
    running = 0
    while (last - timedelta(running)).isoformat() in days:
        running += 1
    return Day(on, answers[:PROBLEMS_A_DAY], running, bool(days))


def save_day(store: Store, person: str, day: Day) -> None:
    store.documents.put(_KIND, {"answers": day.answers}, person=person, key=day.date.isoformat())

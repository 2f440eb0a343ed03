"""Reads a person's days for the home screen and the calendar."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from fiveofakind.challenges.days import Days, games_by_day
from fiveofakind.challenges.stored import challenges_of
from fiveofakind.statistics.summary import summarize
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record


def read_days(
    record: Record, owner: QObject, person: str, done: Callable[[Days], object]
) -> Job[Days]:
    """A record that cannot be read has a bar of its own to say so, and must not stop play."""
    unsaved = list(map(summarize, record.unsaved))
    return record.use(
        owner,
        lambda store, _: games_by_day(challenges_of(store, person, unsaved)),
        done,
        failed=lambda _why: done({}),
    )

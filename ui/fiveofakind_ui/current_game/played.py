"""Reads a person's challenges for the home screen and the calendar."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from fiveofakind.challenges.stored import Played, played_by
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record


def read_played(
    record: Record, owner: QObject, person: str, done: Callable[[Played], object]
) -> Job[Played]:
    """A record that cannot be read has a bar of its own to say so, and must not stop play."""
    return record.use(
        owner,
        lambda store, _: played_by(store, person),
        done,
        failed=lambda _why: done(Played()),
    )

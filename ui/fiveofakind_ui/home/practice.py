"""The way to the day's practice. A person who has never played does not see it."""

from functools import partial

from fiveofakind.game.seats import person_key
from fiveofakind.practice.days import Day, day_of, today
from fiveofakind.progress import Progress
from fiveofakind.storage import lookups
from fiveofakind.storage.store import Store
from fiveofakind_ui.home.tiles import WayToPlay
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.portraits import picture


class PracticeWay(WayToPlay):
    def __init__(self, record: Record) -> None:
        super().__init__(picture("practice"), tr("Practice"))
        self._record = record
        self._reading: Job[Day | None] | None = None
        self.hide()

    def follow(self, person: str) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = self._record.use(
            self, partial(_day, person), self._present, failed=lambda _why: self.hide()
        )

    def _present(self, day: Day | None) -> None:
        self.setVisible(day is not None)
        if not day:
            return
        if not day.ever:
            self.setText(tr("Practice"))
        elif day.due:
            self.setText(tr("Practice · %Ln due", n=day.due))
        else:
            self.setText(tr("Practice · done"))
        if day.days_running > 1:
            self.set_line(tr("%Ln day(s) running", n=day.days_running))
        else:
            self.set_line(tr("A few minutes to play better") if day.due else tr("More tomorrow"))


def _day(person: str, store: Store, _progress: Progress) -> Day | None:
    day = day_of(store, person, today())
    return day if day.ever or person_key(person) in map(person_key, lookups.people(store)) else None

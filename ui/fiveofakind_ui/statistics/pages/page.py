"""What the panel's pages have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from fiveofakind.game.seats import Computer
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.figures import Entry, moving_average
from fiveofakind.statistics.summary import CardSummary
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.verdict import Grading
from fiveofakind_ui.text.language import date, date_and_time, tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series
from fiveofakind_ui.widgets.windows import GAP

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

T = TypeVar("T")

_DATES_ON_AN_AXIS = 8
_SPANS = {2000: 200, 500: 50, 150: 25, 0: 10}
"""From so many games on, the moving average takes in so many."""


class StatisticsPage(QWidget):
    compares: ClassVar[bool] = False
    """Whether it is presented again once perfect play is known."""
    covers_record: ClassVar[bool] = False
    """Whether it has something to show when the filters leave no game."""

    continue_requested = Signal(str)
    replay_requested = Signal(str)
    review_requested = Signal(str)
    deletion_requested = Signal(object)
    mistake_requested = Signal(object)
    practice_requested = Signal(object)
    """With the habit to drill, or None."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record
        self._job: Job[Any] | None = None
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, GAP, 0, 0)
        self.grid.setSpacing(GAP)

    @staticmethod
    def has_something_for(dashboard: Dashboard) -> bool:
        """Whether the page is worth a tab."""
        return True

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        raise NotImplementedError

    def present_grading(self, grading: Grading | None) -> None:
        """Show the coach's grading, which is None while he is still at work."""

    def work_out(self, work: Callable[[Store], T], done: Callable[[T], object]) -> None:
        """Work on the record off the UI thread. Only the latest request is answered."""
        self.stop_working()
        self._job = self._record.use(self, lambda store, _: work(store), done)

    def stop_working(self) -> None:
        if self._job:
            self._job.cancel()


class Scope(QCheckBox):
    """Widens a page to the whole record. It stays checked if only computers have played."""

    def __init__(self) -> None:
        super().__init__(tr("Every game in the record, whatever the filters"))
        self._chosen = False

    def follow(self, dashboard: Dashboard) -> bool:
        """Whether the whole record is meant."""
        if self.isEnabled():
            self._chosen = self.isChecked()
        self.setEnabled(bool(dashboard.people))
        self.setChecked(self._chosen or not dashboard.people)
        return self.isChecked()


def rival_name(card: CardSummary) -> str:
    """A computer goes by its own name, not by the number that it had at one table."""
    return Computer(card.computer).title() if card.computer else short_name(card.name)


def over_time(
    entries: Sequence[Entry], title: str, games: Series, yardstick: tuple[str, float] | None
) -> Plot:
    """A value for each game, with its moving average."""
    count = len(entries)
    span = next(span for fewest, span in _SPANS.items() if count >= fewest)
    average = tr("Average of the last {count}").format(count=span)
    series = [games, Series(average, moving_average(games.values, span), Mark.LINE, games.colour)]
    if yardstick:
        series.append(Series(yardstick[0], [yardstick[1]] * count, Mark.DASHES))
    first_on: dict[str, int] = {}
    for place in range(0, count, 1 + count // _DATES_ON_AN_AXIS):
        first_on.setdefault(date(entries[place].game.started), place)
    return Plot(
        tr("Games, by date"),
        title,
        lambda place: date_and_time(entries[place].game.started),
        series,
        ticks={place: day for day, place in first_on.items()},
    )

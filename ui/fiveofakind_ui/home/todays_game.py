"""The way to today's game or, once that is played, to the calendar."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFontMetrics

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.days import can_continue, days_running, is_played
from fiveofakind.challenges.stored import Played
from fiveofakind.practice.days import today
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.current_game.played import read_played
from fiveofakind_ui.home.tiles import WayToPlay
from fiveofakind_ui.services.clock import Clock
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.portraits import picture
from fiveofakind_ui.widgets.theme import scaled


class TodaysGameWay(WayToPlay):
    calendar_requested = Signal()

    def __init__(self, games: GamesController, record: Record, person: Callable[[], str]) -> None:
        super().__init__(picture("today"), "")
        self._games, self._record, self._person = games, record, person
        self._reading: Job[Played] | None = None
        self._going: Job[Played] | None = None
        self.clock = Clock(self)
        self.clicked.connect(self._choose)
        self._present(Played())

    def follow(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = read_played(self._record, self, self._person(), self._present)

    def minimumSizeHint(self) -> QSize:
        title = QFontMetrics(scaled(self.font(), 1.15, bold=True)).horizontalAdvance(self.text())
        needed = QSize(title + round(5.3 * self.fontMetrics().height()), 0)
        return super().minimumSizeHint().expandedTo(needed)

    def _present(self, played: Played) -> None:
        game, running = played.days.get(today()), days_running(played.days, today())
        title = tr("Today’s game")
        self.setText(f"{title} · {tr('%Ln day(s) running', n=running)}" if running > 1 else title)
        if is_played(game):
            self.set_line(tr("Played. See the calendar"))
        elif game and can_continue(game):
            self.set_line(tr("Continue in round {round}").format(round=game.round))
        else:
            self.set_line(tr("The same dice for everyone"))

    def _choose(self) -> None:
        """Ask the record afresh and go on, as the day or the person may have changed just now."""
        if self._going:
            self._going.cancel()
        self._going = read_played(self._record, self, self._person(), self._go)

    def _go(self, played: Played) -> None:
        if is_played(played.days.get(today())):
            self.calendar_requested.emit()
        elif self.isVisible():
            self._games.take_up(Challenge.of_the_day(today()), self._person())

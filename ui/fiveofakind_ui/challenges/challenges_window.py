"""The calendar, the chosen day, and a field for any other challenge."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.days import Days, days_running, is_played, is_won
from fiveofakind.challenges.stored import Played
from fiveofakind.game.rules import RuleSet
from fiveofakind.practice.days import today
from fiveofakind_ui.challenges.day import DaySheet
from fiveofakind_ui.challenges.entry import ChallengeEntry
from fiveofakind_ui.challenges.month import Month
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.current_game.played import read_played
from fiveofakind_ui.current_game.sharing import copy_result
from fiveofakind_ui.services.clock import Clock
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import Dialog


class ChallengesWindow(Dialog):
    review_requested = Signal(object)
    """With the ``Game``."""

    def __init__(
        self, games: GamesController, record: Record, person: str, rules: RuleSet, parent: QWidget
    ) -> None:
        super().__init__(tr("Today’s Game and Challenges"), parent, lines=QSize(56, 41))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._games, self._record, self._person = games, record, person
        self._days: Days = {}
        self._reading: Job[Played] | None = None
        self.clock = Clock(self)
        self.summary = Label(size=1.25, bold=True)
        self.month = Month(today())
        self.sheet = DaySheet()
        self.entry = ChallengeEntry(person, rules)
        self._lay_out()

        self.month.chosen.connect(self._show_day)
        self.month.entered.connect(lambda: self.sheet.leading.click())
        self.sheet.play.clicked.connect(self._play_day)
        self.sheet.review.clicked.connect(self._review)
        self.sheet.copy.clicked.connect(self._copy)
        self.entry.accepted.connect(self._play)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self.clock.new_day.connect(self._read)
        record.changed.connect(self._read)
        self.sheet.play.setEnabled(False)  # Until it is known whether the day was played.
        self._show_day()
        self.month.current.setFocus()
        self._read()

    def _lay_out(self) -> None:
        key = tr("A star marks a win. You can play a missed day later, and your run goes on.")
        close = self.add_close_button()
        self.body.addLayout(grid := QGridLayout())
        grid.addWidget(self.summary, 0, 0, 1, 2)
        grid.addWidget(self.month, 1, 0, 2, 1)
        grid.addWidget(self.sheet, 1, 1)
        grid.addWidget(self.entry, 2, 1)
        grid.addWidget(Label(key, wrap=True, muted=True), 3, 0, 1, 2)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        month, sheet, entry = self.month, self.sheet, self.entry
        order: list[QWidget] = [month.earlier, month.later, *month.cells]
        order += [sheet.play, sheet.review, sheet.copy, entry.field, entry.play, close]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _read(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = read_played(self._record, self, self._person, self._present)

    def _present(self, known: Played) -> None:
        self._days = days = known.days
        self.entry.present(known.scores)
        past = [game for day, game in days.items() if day <= today()]
        played, running = sum(map(is_played, past)), days_running(days, today())
        parts = [tr("%Ln day(s) played", n=played), tr("%Ln won", n=sum(map(is_won, past)))]
        parts += [tr("%Ln day(s) running", n=running)] if running > 1 else []
        self.summary.setText(" · ".join(parts) if played else tr("One game a day, against Earl"))
        self.sheet.play.setEnabled(True)
        self.month.present(days, today())

    def _show_day(self) -> None:
        self.sheet.present(self.month.day, self._person, self._days.get(self.month.day))

    def _play_day(self) -> None:
        self._play(Challenge.of_the_day(self.month.day))

    def _play(self, challenge: Challenge) -> None:
        self.accept()
        self._games.take_up(challenge, self._person)

    def _review(self) -> None:
        if game := self._record.game(self._days[self.month.day].id):
            self.review_requested.emit(game)

    def _copy(self) -> None:
        card = self._days[self.month.day].cards[0]
        result = Challenge.of_the_day(self.month.day)._replace(to_beat=card.total)
        copy_result(result, self.sheet.copy, assisted=card.assisted)

    def _paste(self) -> None:
        self.entry.field.setFocus()
        self.entry.field.paste()

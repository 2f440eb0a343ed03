"""The home screen: five games at one click, whatever waits, and further ways to play."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from fiveofakind.formats.rulesfile import parse_rules_text
from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import Setup
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage import lookups
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.home.banner import Banner
from fiveofakind_ui.home.practice import PracticeWay
from fiveofakind_ui.home.quick_starts import QuickStarts
from fiveofakind_ui.home.set_table.seating import choose_person, person_and_partner
from fiveofakind_ui.home.set_table.table_setter import TableSetter
from fiveofakind_ui.home.tiles import TileWithChoice, WayToPlay
from fiveofakind_ui.home.todays_game import TodaysGameWay
from fiveofakind_ui.home.unfinished import UnfinishedGames
from fiveofakind_ui.home.waiting import waiting
from fiveofakind_ui.people.person_box import PersonBox
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record, ignore
from fiveofakind_ui.services.settings import DEFAULT_NAMES, Settings
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.portraits import picture
from fiveofakind_ui.widgets.windows import GAP, Page, scrolling

_Found = tuple[list[list[GameSummary]], set[lookups.Opponent]]
_WIDE = 56
"""In lines of text: the width that holds five tiles."""
_AFTER_PAINTING = 30
"""Milliseconds."""


class HomeScreen(QWidget):
    back_requested = Signal()
    statistics_requested = Signal()
    practice_requested = Signal()
    rules_editor_requested = Signal(object)
    """With the ``RulesChooser`` that asks."""
    refreshed = Signal()
    """The screen is in sight, and the person or the record may have changed."""

    def __init__(
        self,
        games: GamesController,
        record: Record,
        settings: Settings,
        seed: int | None,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.settings = settings
        self._games, self._record, self._people, self._seed = games, record, games.people, seed
        self._open_matches: list[list[GameSummary]] = []
        self._reading: Job[_Found] | None = None
        self._read_soon = QTimer(self, singleShot=True, interval=_AFTER_PAINTING)

        self.person_box = PersonBox(tr("Who is playing today?"), games.people)
        self.banner = Banner(self.person_box)
        self.unfinished = UnfinishedGames()
        self.tiles = tiles = QuickStarts(games.people, settings)
        self.solo, self.two, self.opponents = tiles.solo, tiles.two, tiles.opponents
        self.set_a_table = WayToPlay(
            picture("people"), tr("Set a Table"), tr("More players, real dice, house rules")
        )
        self._ways = QHBoxLayout()
        self._ways.addWidget(self.set_a_table, 1)
        layout = QVBoxLayout(page := Page())
        self.front = scrolling(page)
        layout.setSpacing(GAP)
        layout.addWidget(self.banner, 2)
        layout.addWidget(self.unfinished)
        layout.addWidget(tiles, 7)
        layout.addLayout(self._ways)
        self._pages = QVBoxLayout(self)  # A stack would keep room for the hidden page.
        self._pages.setContentsMargins(0, 0, 0, 0)
        self._pages.addWidget(self.front)
        self.todays_game = TodaysGameWay(games, record, lambda: self.person)
        self.add_way(self.todays_game)
        self.practice = PracticeWay(record)
        self.add_way(self.practice)

        self.person_box.picked.connect(self._choose_person)
        self.banner.statistics.clicked.connect(self.statistics_requested)
        self.banner.back.clicked.connect(self.back_requested)
        self.unfinished.chosen.connect(games.go_on)
        self.unfinished.abandon_requested.connect(games.abandon)
        tiles.start_requested.connect(self._start)
        self.practice.clicked.connect(self.practice_requested)
        self.set_a_table.clicked.connect(self.show_table_setter)
        self.todays_game.clock.new_day.connect(self.refresh)
        self._read_soon.timeout.connect(self._read)
        record.changed.connect(self.refresh)
        games.people.changed.connect(self._offer_a_known_person)

    @property
    def person(self) -> str:
        """The name of the one who is playing today."""
        return person_and_partner(self.settings.now)[0]

    @property
    def rules(self) -> RuleSet:
        return parse_rules_text(self.settings.now.rules)

    @cached_property
    def table_setter(self) -> TableSetter:
        setter = TableSetter(self._record, self._people, self.settings)
        setter.start_requested.connect(self._start)
        setter.back.clicked.connect(self.leave_table_setter)
        setter.rules_chooser.editor_requested.connect(self.rules_editor_requested)
        self._pages.addWidget(setter)
        return setter

    def add_way(self, way: WayToPlay) -> None:
        """Add a way to play before Set a Table. It takes no room while it is hidden."""
        self._ways.insertWidget(self._ways.count() - 1, way, 1)
        self.setTabOrder(self.set_a_table, way)
        self.setTabOrder(way, self.set_a_table)

    def show_table_setter(self) -> None:
        self.front.hide()
        self.table_setter.show()
        self.table_setter.start_button.setFocus()

    def refresh(self) -> None:
        if self.isVisible():
            self.banner.back.setVisible(self._games.can_return_to_table)
            self.person_box.present(Seat(self.person))
            self.banner.show_rules("" if self.rules == DEFAULT_RULES else rules_name(self.rules))
            self.tiles.refresh()
            self._show_waiting()
            self._read_soon.start()
            self.refreshed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._wrap()

    def _wrap(self) -> None:
        """In large print, go down the page rather than beyond its edge."""
        narrow = self.width() < _WIDE * self.fontMetrics().height()
        self.tiles.arrange(two_rows=narrow)
        directions = QHBoxLayout.Direction
        self._ways.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at_front = not self.front.isHidden()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._button_for_enter().click()
        elif event.key() == Qt.Key.Key_Escape and not at_front:
            self.leave_table_setter()
        elif event.key() == Qt.Key.Key_Escape and self.banner.back.isVisible():
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        if not event.spontaneous():
            from_the_setter = self.front.isHidden()
            self._show_front()
            (self.set_a_table if from_the_setter else self.tiles.last_used).setFocus()

    def _button_for_enter(self) -> QPushButton:
        focus = self.focusWidget()
        if isinstance(focus, QPushButton):
            return focus
        if self.front.isHidden():
            return self.table_setter.start_button
        holders = self.tiles.findChildren(TileWithChoice)
        return next(
            (h.tile for h in holders if focus and h.isAncestorOf(focus)), self.tiles.last_used
        )

    def _show_front(self) -> None:
        if self.front.isHidden():
            self.table_setter.hide()
            self.front.show()

    def leave_table_setter(self) -> None:
        if self.front.isHidden():
            self._show_front()
            self.refresh()
            self.set_a_table.setFocus()

    def _start(self, setup: Setup) -> None:
        self._games.start(replace(setup, seed=self._seed))

    def _choose_person(self, seat: Seat) -> None:
        choose_person(self.settings, seat.name)
        self.refresh()

    def _offer_a_known_person(self) -> None:
        """Until someone is chosen, go by the record, where an import may have brought people."""
        known = self._people.names
        stranger = person_key(self.person) not in map(person_key, known)
        if known and stranger and not self.settings.now.person and self.person in DEFAULT_NAMES:
            self._choose_person(Seat(self._people.latest or known[0]))

    def _show_waiting(self) -> None:
        self.unfinished.present(waiting(self._record.unfinished(), self._open_matches))

    def _read(self) -> None:
        person = self.person
        self._people.find_everyone()
        self.todays_game.follow()
        self.practice.follow(person)
        if self._reading:
            self._reading.cancel()
        self._reading = self._record.use(
            self,
            lambda store, _: (lookups.open_matches(store), lookups.beaten(store, person)),
            self._show_found,
            failed=ignore,
        )

    def _show_found(self, found: _Found) -> None:
        open_matches, beaten = found
        self.tiles.show_beaten(beaten)
        if open_matches != self._open_matches:
            self._open_matches = open_matches
            self._show_waiting()

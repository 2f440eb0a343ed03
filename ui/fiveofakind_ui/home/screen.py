"""The start screen: five games at one click, or any table of up to six."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import (
    CHARACTERS,
    BadSeats,
    Computer,
    Difficulty,
    DuplicateName,
    EmptyName,
    check_seats,
    number_computers,
)
from fiveofakind.game.setup import Setup
from fiveofakind_ui.games.controller import GamesController
from fiveofakind_ui.home.places import Place, difficulty_box
from fiveofakind_ui.home.tiles import Banner, StartTile
from fiveofakind_ui.home.unfinished import UnfinishedGames
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import NOBODY, PERSON, Settings, TableStyle, table_names
from fiveofakind_ui.text import rule_sets
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import introduction, name_of
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.portraits import picture
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.screen import Screen
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours


class HomeScreen(Screen):
    back_requested = Signal()
    statistics_requested = Signal()

    def __init__(
        self, games: GamesController, record: Record, settings: Settings, seed: int | None
    ) -> None:
        super().__init__(settings, QWidget())
        self._games, self._record, self._seed = games, record, seed
        self.unfinished = UnfinishedGames()
        self.unfinished.chosen.connect(games.continue_game)
        self.unfinished.abandon_requested.connect(games.abandon)
        record.changed.connect(self.refresh)
        layout = QVBoxLayout(self.body)
        layout.setContentsMargins(14, 12, 14, 12)
        layout.setSpacing(10)
        layout.addWidget(Banner(), 2)
        layout.addWidget(self.unfinished)
        layout.addLayout(self._quick_starts(), 5)
        layout.addWidget(self._own_table())
        layout.addLayout(self._buttons())
        self._describe_rules()
        self._names = settings.now.names
        settings.changed.connect(self._follow_settings)

    @property
    def rules(self) -> RuleSet:
        return self.rules_box.rules

    def refresh(self) -> None:
        if self.isVisible():
            game = self._games.game
            self.back.setVisible(bool(game and not game.abandoned))
            self.unfinished.present(self._record.unfinished())

    def start(self) -> None:
        taken = [(place, seat) for place in self.places if (seat := place.seat)]
        seats = [seat for _, seat in taken]
        try:
            check_seats(seats)
        except EmptyName as fault:
            self._object(tr("Everyone needs a name."), taken[fault.index][0].name)
        except DuplicateName as fault:
            twice = tr("Two players are called {name}. Give each a name of their own.")
            self._object(twice.format(name=name_of(seats[fault.index])), taken[fault.index][0].name)
        except BadSeats:
            self._object(tr("Seat at least one player."), self.places[0].who)
        else:
            self._remember()
            self._games.start(Setup(self.rules, number_computers(seats), self._seed))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.start()
        elif event.key() == Qt.Key.Key_Escape and self.back.isVisible():
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self.problem.clear()
        self.start_button.setFocus()

    def _quick_starts(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        self.solo = StartTile(picture("person"), tr("Solo"), tr("Just you, and your best score."))
        self.two = StartTile(
            picture("people"), tr("Two Players"), tr("Take turns at this keyboard.")
        )
        self.solo.clicked.connect(self._start_solo)
        self.two.clicked.connect(self._start_two)
        grid.addWidget(self.solo, 0, 0)
        grid.addWidget(self.two, 0, 1)
        self.opponents, self.levels = {}, {}
        remembered = zip(CHARACTERS, self.settings.now.character_levels, strict=True)
        for column, (who, level) in enumerate(remembered, 2):
            self.opponents[who] = tile = StartTile(picture(who), who.title(), introduction(who))
            tile.setAccessibleName(tr("Play against {name}").format(name=who.title()))
            tile.clicked.connect(partial(self._start_against, who))
            name = tr("{name}’s difficulty").format(name=who.title())
            self.levels[who] = difficulty_box(name, level)
            grid.addWidget(tile, 0, column)
            grid.addWidget(self.levels[who], 1, column)
        caption = Label(tr("Difficulty:"), muted=True)
        grid.addWidget(caption, 1, 1, Qt.AlignmentFlag.AlignRight)
        for column in range(grid.columnCount()):
            grid.setColumnStretch(column, 1)
        return grid

    def _own_table(self) -> QWidget:
        now = self.settings.now
        remembered = zip(now.seats, now.names, now.levels, strict=True)
        self.places = [Place(number, *place) for number, place in enumerate(remembered, 1)]
        self.rules_box = RulesBox(self._record, parse_rules_text(now.rules))
        self.rules_box.changed.connect(self._describe_rules)
        self._about_rules = Label(muted=True, wrap=True)
        self.table_box = combo_box(tr("Table"), table_names(), now.table)
        self.table_box.activated.connect(self._choose_table)

        options = QHBoxLayout()
        options.setSpacing(8)
        options.addWidget(Label(tr("Rules:")))
        options.addWidget(self.rules_box)
        options.addWidget(self._about_rules, 1)
        options.addWidget(Label(tr("Table:")))
        options.addWidget(self.table_box)
        sheet = Sheet()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(14, 10, 14, 12)
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(8)
        grid.addWidget(Label(tr("Names, rules and bigger tables"), bold=True), 0, 0, 1, 3)
        for index, place in enumerate(self.places):
            grid.addWidget(place, 1 + index // 3, index % 3)
            grid.setColumnStretch(index % 3, 1)
            place.edited.connect(self._edited)
        grid.addLayout(options, 3, 0, 1, 3)
        return sheet

    def _buttons(self) -> QHBoxLayout:
        self.statistics = QPushButton(tr("Statistics"), autoDefault=True)
        self.problem = Label(bold=True, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.back = QPushButton(tr("Back to the Game"), autoDefault=True)
        self.start_button = QPushButton(tr("Start Game"), default=True)
        self.statistics.clicked.connect(self.statistics_requested)
        self.back.clicked.connect(self.back_requested)
        self.start_button.clicked.connect(self.start)
        row = QHBoxLayout()
        row.addWidget(self.statistics)
        row.addWidget(self.problem, 1)
        row.addWidget(self.back)
        row.addWidget(self.start_button)
        return row

    def _start_solo(self) -> None:
        self._start_with(PERSON)

    def _start_two(self) -> None:
        self._start_with(PERSON, PERSON)

    def _start_against(self, who: Computer) -> None:
        select(self.places[1].level, self.levels[who].currentData())
        self._start_with(PERSON, who)

    def _start_with(self, *kinds: str) -> None:
        """Seat these, with the names of the people who were first at the table."""
        people = [place for place in self.places if place.who.currentData() == PERSON]
        for place, person in zip(self.places[: kinds.count(PERSON)], people, strict=False):
            moved, displaced = person.name.text(), place.name.text()
            person.name.setText(displaced)
            place.name.setText(moved)
        for index, place in enumerate(self.places):
            select(place.who, kinds[index] if index < len(kinds) else NOBODY)
        self.start()

    def _remember(self) -> None:
        self.settings.change(
            rules=rules_text(self.rules),
            seats=tuple(place.who.currentData() for place in self.places),
            names=tuple(place.name.text() for place in self.places),
            levels=tuple(place.difficulty for place in self.places),
            character_levels=tuple(Difficulty(box.currentData()) for box in self.levels.values()),
        )

    def _object(self, problem: str, culprit: QWidget) -> None:
        self.problem.set_colour(colours(self).warning)
        self.problem.setText(problem)
        culprit.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self, problem)

    def _edited(self) -> None:
        self.problem.clear()

    def _describe_rules(self) -> None:
        self._about_rules.setText(rule_sets.summary(self.rules))

    def _choose_table(self) -> None:
        self.settings.change(table=TableStyle(self.table_box.currentData()))

    def _follow_settings(self) -> None:
        select(self.table_box, self.settings.now.table)
        was, self._names = self._names, self.settings.now.names
        for place, old, new in zip(self.places, was, self._names, strict=True):
            if new != old:
                place.name.setText(new)

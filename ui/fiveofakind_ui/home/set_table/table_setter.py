"""The page on which a table is set: seats, dice, rules and match. It remembers every choice."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.game.match import player_key
from fiveofakind.game.seats import (
    MAX_SEATS,
    BadSeats,
    DuplicateName,
    Seat,
    check_seats,
    number_computers,
)
from fiveofakind.game.setup import MATCH_GAMES, DecidedBy, Match, Setup, new_id
from fiveofakind_ui.home.set_table.places import SeatForm
from fiveofakind_ui.home.set_table.seating import person_and_partner, remember_seats, seats_of
from fiveofakind_ui.services.people import People
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import (
    DEFAULT_NAMES,
    Settings,
    TableStyle,
    fit_retro_table,
    table_names,
)
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.portraits import portraits
from fiveofakind_ui.widgets.rules_chooser import RulesChooser
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours
from fiveofakind_ui.widgets.windows import GAP, Page, scrolling

_IN_A_ROW = 3
_WIDE = 56
"""In lines of text: the width that holds the seats beside the choices."""


class TableSetter(QWidget):
    start_requested = Signal(object)
    """With the ``Setup``."""

    def __init__(self, record: Record, people: People, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.places = [SeatForm(index + 1, people) for index in range(MAX_SEATS)]
        self.rules_chooser = RulesChooser(record, parse_rules_text(settings.now.rules))
        self.table_box = combo_box(tr("Table"), table_names())
        lengths = {str(games): tr("A match of %Ln game(s)", n=games) for games in MATCH_GAMES}
        self.games_box = combo_box(tr("Games"), {"1": tr("A single game")} | lengths)
        deciders = {DecidedBy.WINS: tr("Most wins"), DecidedBy.POINTS: tr("Most points")}
        self.by_box = combo_box(tr("The match goes to"), {str(k): v for k, v in deciders.items()})
        self._about_match = Label(muted=True, wrap=True)
        self.about_table = _note(tr("The 1990 table is for one or two, without real dice."))
        self.take_backs = QCheckBox(tr("Allow take-backs"))
        self.problem = Label(bold=True, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.back = QPushButton(tr("Back"), autoDefault=True)
        self.start_button = QPushButton(tr("Start Game"), default=True)
        self._lay_out()

        for index, place in enumerate(self.places):
            place.edited.connect(partial(self._seat, index))
        for box in (self.table_box, self.games_box, self.by_box):
            box.activated.connect(self._remember)
        self.take_backs.clicked.connect(self._remember)
        self.rules_chooser.changed.connect(self._remember_rules)
        self.start_button.clicked.connect(self.start)
        settings.changed.connect(self._show_settings)
        people.changed.connect(self._show_settings)
        self._show_settings()

    def start(self) -> None:
        now = self._settings.now
        taken = [(place, seat) for place in self.places if (seat := place.seat)]
        seats = [seat for _, seat in taken]
        try:
            check_seats(seats)
        except DuplicateName as fault:
            twice = tr("Two players are called {name}. Give each a name of their own.")
            self._object(twice.format(name=name_of(seats[fault.index])), taken[fault.index][0].who)
        except BadSeats:
            self._object(tr("Seat at least one player."), self.places[0].who)
        else:
            match = Match(new_id(), now.games, now.match_by) if now.games in MATCH_GAMES else None
            rules, numbered = self.rules_chooser.rules, number_computers(seats)
            self.start_requested.emit(
                Setup(rules, numbered, take_backs=now.take_backs, match=match)
            )

    def showEvent(self, event: QShowEvent) -> None:
        self.problem.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, ways = self.width() < _WIDE * self.fontMetrics().height(), QHBoxLayout.Direction
        self._middle.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def _lay_out(self) -> None:
        seats = QGridLayout()
        for index, place in enumerate(self.places):
            seats.addWidget(place, *divmod(index, _IN_A_ROW))
            seats.setColumnStretch(index % _IN_A_ROW, 1)
        about_take_backs = tr("The row just written can be taken back until someone rolls.")
        self.take_backs.setAccessibleDescription(about_take_backs)
        choices = QVBoxLayout()
        for title, *widgets in (
            (tr("Rules"), self.rules_chooser),
            (tr("Games"), self.games_box, self.by_box, self._about_match),
            (
                tr("Table"),
                self.table_box,
                self.about_table,
                self.take_backs,
                _note(about_take_backs),
            ),
        ):
            column = QVBoxLayout(sheet := Sheet())
            column.addStretch()
            for widget in (Label(title, size=1.15, bold=True), *widgets):
                column.addWidget(widget)
            column.addStretch()
            choices.addWidget(sheet)
        self._middle = middle = QHBoxLayout(page := Page())
        middle.setContentsMargins(0, 0, 0, 0)
        middle.addLayout(seats, 5)
        middle.addLayout(choices, 3)
        buttons = QHBoxLayout()
        buttons.addWidget(self.back)
        buttons.addWidget(self.problem, 1)
        buttons.addWidget(self.start_button)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(Label(tr("Set a Table"), size=1.6, bold=True))
        layout.addWidget(scrolling(page), 1)
        layout.addLayout(buttons)

    def _seat(self, index: int, seat: Seat | None) -> None:
        """A person who is seated already changes places with whoever is here."""
        seats = seats_of(self._settings.now)
        keys = [there and not there.computer and player_key(there) for there in seats]
        if seat and (key := player_key(seat)) in keys and keys[index] != key:
            other = keys.index(key)
            seats[other], seat = seats[index], seats[other]
        seats[index] = seat
        remember_seats(self._settings, seats)

    def _remember(self) -> None:
        self._settings.change(
            table=TableStyle(self.table_box.currentData()),
            games=int(self.games_box.currentData()),
            match_by=DecidedBy(self.by_box.currentData()),
            take_backs=self.take_backs.isChecked(),
        )

    def _remember_rules(self) -> None:
        self._settings.change(rules=rules_text(self.rules_chooser.rules))

    def _show_settings(self) -> None:
        now = self._settings.now
        seats = seats_of(now)
        seated = [seat for seat in seats if seat]
        faces = iter(portraits(seated))
        names = [person_and_partner(now)[0], *(seat.name for seat in seated if not seat.computer)]
        for index, (place, seat) in enumerate(zip(self.places, seats, strict=True)):
            spare = now.names[index].strip() or DEFAULT_NAMES[index]
            place.present(seat, next(faces) if seat else None, [*names, spare])
        self.rules_chooser.rules = parse_rules_text(now.rules)
        select(self.table_box, now.table)
        self.about_table.setVisible(now.table is TableStyle.RETRO and not fit_retro_table(seated))
        select(self.games_box, str(now.games))
        select(self.by_box, now.match_by)
        self.take_backs.setChecked(now.take_backs)
        is_match, contested = now.games in MATCH_GAMES, len(seated) > 1
        self.by_box.setVisible(is_match and contested)
        if not is_match:
            about = tr("Rematches keep a running tally.") if contested else ""
        elif contested and now.match_by is DecidedBy.WINS:
            about = tr("It ends once the leader cannot be caught. Points break a tie.")
        else:
            about = tr("Every game is played, and the totals are added up.")
        self._about_match.setText(about)
        self.start_button.setText(tr("Start Match") if is_match else tr("Start Game"))
        self.problem.clear()

    def _object(self, problem: str, culprit: QWidget) -> None:
        self.problem.set_colour(colours(self).warning)
        self.problem.setText(problem)
        culprit.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self, problem)


def _note(text: str) -> Label:
    return Label(text, muted=True, wrap=True)

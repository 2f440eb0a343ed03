"""The five tiles. They start a single game with the program's dice, whatever table was set."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from fiveofakind.formats.rulesfile import parse_rules_text
from fiveofakind.game.seats import (
    CHARACTERS,
    Computer,
    Difficulty,
    Seat,
    computer_seat,
    number_computers,
)
from fiveofakind.game.setup import Setup
from fiveofakind.storage.lookups import Opponent
from fiveofakind_ui.home.opponents import LevelChoice
from fiveofakind_ui.home.set_table.seating import person_and_partner
from fiveofakind_ui.home.tiles import StartTile, TileWithChoice
from fiveofakind_ui.people.person_box import PersonBox
from fiveofakind_ui.services.people import People
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import introduction
from fiveofakind_ui.widgets.portraits import picture, portraits
from fiveofakind_ui.widgets.windows import GAP


class QuickStarts(QWidget):
    start_requested = Signal(object)
    """With the ``Setup``."""

    def __init__(self, people: People, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.solo = StartTile(tr("Solo"), tr("Just you, and your best score."))
        self.two = StartTile(tr("Two Players"), tr("Take turns at this keyboard."))
        self.partner = PersonBox(tr("The second player"), people)
        self.opponents = {who: StartTile(who.title(), introduction(who)) for who in CHARACTERS}
        remembered = zip(CHARACTERS, settings.now.character_levels, strict=True)
        self.levels = {who: LevelChoice(who, level) for who, level in remembered}
        self.last_used = self.solo

        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._cells: list[QWidget] = [self.solo, TileWithChoice(self.two, self.partner)]
        for who, tile in self.opponents.items():
            self._cells.append(TileWithChoice(tile, self.levels[who]))
            tile.setAccessibleName(tr("Play against {name}").format(name=who.title()))
            tile.clicked.connect(partial(self._start_against, who))
            self.levels[who].box.currentIndexChanged.connect(self._remember_levels)
        self.arrange(two_rows=False)
        self.solo.clicked.connect(self._start_solo)
        self.two.clicked.connect(self._start_two)
        self.partner.picked.connect(self._remember_partner)
        settings.changed.connect(self.refresh)
        people.changed.connect(self.refresh)

    def arrange(self, *, two_rows: bool) -> None:
        """Put the tiles side by side, or the computers in a row of their own."""
        places = [(0, 0, 1, 3), (0, 3, 1, 3), (1, 0, 1, 2), (1, 2, 1, 2), (1, 4, 1, 2)]
        for number, cell in enumerate(self._cells):
            self._grid.addWidget(cell, *(places[number] if two_rows else (0, number, 1, 1)))
        for column in range(6):
            self._grid.setColumnStretch(column, int(two_rows or column < len(self._cells)))

    def refresh(self) -> None:
        now = self._settings.now
        person, partner = map(Seat, person_and_partner(now))
        self.solo.present(portraits([person]))
        self.two.present(portraits([person, partner]))
        for who, tile in self.opponents.items():
            tile.present([picture(who)])
        self.partner.present(partner, without=person.name)

    def show_beaten(self, beaten: Collection[Opponent]) -> None:
        """Show the stars. Someone who has beaten nobody yet is not shown nine empty ones."""
        for who, choice in self.levels.items():
            levels = [level for computer, level in beaten if computer is who]
            choice.present(levels, with_stars=bool(beaten))

    def _start_solo(self) -> None:
        self._start(self.solo)

    def _start_two(self) -> None:
        self._start(self.two, Seat(person_and_partner(self._settings.now)[1]))

    def _start_against(self, who: Computer) -> None:
        level = self._settings.now.character_levels[CHARACTERS.index(who)]
        self._start(self.opponents[who], computer_seat(who, level))

    def _start(self, tile: StartTile, *others: Seat) -> None:
        self.last_used, now = tile, self._settings.now
        seats = number_computers([Seat(person_and_partner(now)[0]), *others])
        self.start_requested.emit(Setup(parse_rules_text(now.rules), seats))

    def _remember_levels(self) -> None:
        levels = (Difficulty(choice.box.currentData()) for choice in self.levels.values())
        self._settings.change(character_levels=tuple(levels))

    def _remember_partner(self, seat: Seat) -> None:
        self._settings.change(partner=seat.name)

"""One place at the table, as the start screen edits it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QSizePolicy,
    QStackedLayout,
    QWidget,
)

from fiveofakind.game.seats import CHARACTERS, Computer, Difficulty, Seat, computer_seat
from fiveofakind_ui.services.settings import NOBODY, PERSON
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import difficulty_name
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label

_LONGEST_NAME = 200


def difficulty_box(name: str, current: Difficulty) -> QComboBox:
    return combo_box(name, {level: difficulty_name(level) for level in Difficulty}, current)


class Place(QWidget):
    edited = Signal()

    def __init__(self, number: int, who: str, name: str, level: Difficulty) -> None:
        super().__init__()
        kinds = {NOBODY: tr("Nobody"), PERSON: tr("Person")}
        kinds |= {character.value: character.title() for character in CHARACTERS}
        self.who = combo_box(tr("Seat {number}").format(number=number), kinds, who)
        self.name = QLineEdit(name, maxLength=_LONGEST_NAME, placeholderText=tr("Name"))
        self.name.setAccessibleName(tr("Name in seat {number}").format(number=number))
        self.level = difficulty_box(tr("Difficulty in seat {number}").format(number=number), level)

        detail = QWidget()
        detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._detail = QStackedLayout(detail)
        for widget in (QWidget(), self.name, self.level):
            self._detail.addWidget(widget)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(Label(str(number), muted=True))
        layout.addWidget(self.who)
        layout.addWidget(detail, 1)

        self.who.currentIndexChanged.connect(self._show_detail)
        self.who.currentIndexChanged.connect(self.edited)
        self.name.textEdited.connect(self.edited)
        self._show_detail()

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty(self.level.currentData())

    @property
    def seat(self) -> Seat | None:
        who = self.who.currentData()
        if who == NOBODY:
            return None
        if who == PERSON:
            return Seat(self.name.text().strip())
        return computer_seat(Computer(who), self.difficulty)

    def _show_detail(self) -> None:
        self._detail.setCurrentIndex({NOBODY: 0, PERSON: 1}.get(self.who.currentData(), 2))

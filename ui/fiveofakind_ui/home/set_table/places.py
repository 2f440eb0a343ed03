"""One seat of the table that is being set."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from fiveofakind.game.seats import CHARACTERS, Difficulty, Seat
from fiveofakind_ui.home.opponents import difficulty_box
from fiveofakind_ui.people.person_box import PersonBox
from fiveofakind_ui.services.people import People
from fiveofakind_ui.text.language import number as numeral
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.controls import select
from fiveofakind_ui.widgets.painting import Sheet, rounded, smooth_painter
from fiveofakind_ui.widgets.theme import colours, scaled


class SeatForm(Sheet):
    edited = Signal(object)
    """The ``Seat`` that is wanted here, or None."""

    def __init__(self, number: int, people: People) -> None:
        super().__init__()
        self.seat: Seat | None = None
        self._face = _Face(number)
        self.who = PersonBox(tr("Seat {number}").format(number=number), people, (*CHARACTERS, None))
        self.real_dice = QCheckBox(tr("Real dice"))
        self.real_dice.setAccessibleName(tr("Real dice in seat {number}").format(number=number))
        self.real_dice.setToolTip(tr("They throw their own dice, and the game is their score pad."))
        name = tr("Difficulty in seat {number}").format(number=number)
        self.level = difficulty_box(name, Difficulty.NORMAL)

        self._detail = QStackedWidget()
        self._detail.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for widget in (QWidget(), self.real_dice, self.level):
            self._detail.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.addWidget(self._face, 1)
        layout.addWidget(self.who)
        layout.addWidget(self._detail)

        self._face.clicked.connect(self.who.showPopup)
        self.who.picked.connect(self._pick)
        self.real_dice.clicked.connect(self._change)
        self.level.activated.connect(self._change)

    def present(self, seat: Seat | None, face: QIcon | None, spare_names: list[str]) -> None:
        self.seat = seat
        self._face.present(face)
        self.who.present(seat and Seat(seat.name, seat.computer), spare_names)
        if face:
            self.who.setItemIcon(self.who.currentIndex(), face)
        self._detail.setCurrentIndex(0 if not seat else 2 if seat.computer else 1)
        self.real_dice.setChecked(bool(seat and seat.real_dice))
        if seat and seat.computer:
            select(self.level, seat.difficulty)

    def _pick(self, seat: Seat | None) -> None:
        if seat != self.who.seat:
            level = Difficulty(self.level.currentData())
            self.edited.emit(seat._replace(difficulty=level) if seat and seat.computer else seat)

    def _change(self) -> None:
        if (seat := self.seat) and seat.computer:
            self.edited.emit(seat._replace(difficulty=Difficulty(self.level.currentData())))
        elif seat:
            self.edited.emit(seat._replace(real_dice=self.real_dice.isChecked()))


class _Face(QAbstractButton):
    """A seat's portrait, as large as there is room. An empty seat shows its number."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        self.setAccessibleName(tr("Seat {number}").format(number=number))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The list below it serves the keyboard.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._picture: QIcon | None = None

    def present(self, picture: QIcon | None) -> None:
        self._picture = picture
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(3, 3) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, side = colours(self), 0.9 * min(self.width(), self.height())
        room = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        with smooth_painter(self) as painter:
            if self._picture:
                self._picture.paint(painter, room.toRect())
                return
            rounded(painter, room, side / 2, scheme.band)
            painter.setPen(scheme.muted)
            painter.setFont(scaled(self.font(), 2))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, numeral(self._number))

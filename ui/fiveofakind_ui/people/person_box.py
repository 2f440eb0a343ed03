"""Picking a person from those who are known, or adding one."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox

from fiveofakind.game.seats import Computer, Seat, computer_seat, person_key
from fiveofakind_ui.people.person_dialog import PersonDialog
from fiveofakind_ui.services.people import People, listed_once
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.labels import elided_name
from fiveofakind_ui.widgets.portraits import portrait_for


class PersonBox(QComboBox):
    """A list of people. It shows what ``present`` was given, and only tells what is picked."""

    picked = Signal(object)
    """A ``Seat``, or None for nobody."""

    def __init__(self, name: str, people: People, others: Sequence[Computer | None] = ()) -> None:
        """``others`` are offered after the people."""
        super().__init__()
        self._people = people
        self._others = [computer_seat(who) if who else None for who in others]
        self._offered: list[Seat | None] = []
        self._names: list[str] = []
        self._without = ""
        self.seat: Seat | None = None
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setMaxVisibleItems(16)
        self._size_icons()
        self.activated.connect(self._activated)
        people.changed.connect(self._fill)

    def present(
        self, seat: Seat | None, spare_names: Iterable[str] = (), without: str = ""
    ) -> None:
        """The spare names are offered too, though the record may not know them."""
        self.seat, self._without = seat, person_key(without)
        self._names = [seat.name, *spare_names] if seat and not seat.computer else [*spare_names]
        self._fill()

    def showPopup(self) -> None:
        view = self.view()
        view.setMinimumWidth(view.sizeHintForColumn(0) + 2 * self.fontMetrics().height())
        super().showPopup()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._size_icons()

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Shorten a long name, which Qt would cut off in the middle of a letter."""
        super().initStyleOption(option)
        if self.seat and not self.seat.computer:
            box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
            room = self.style().subControlRect(box, option, field, self).width()
            width = room - self.iconSize().width() - 8
            names = [*self._names, *self._people.names]
            option.currentText = elided_name(self.seat.name, self.fontMetrics(), width, names)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page would change players, and then open a dialog.

    def _size_icons(self) -> None:
        self.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))

    def _fill(self) -> None:
        names = listed_once([*self._names, *self._people.names])
        people = [Seat(name) for name in names if person_key(name) != self._without]
        self._offered = [*people, *self._others]
        self.clear()
        for seat in self._offered:
            self.addItem(
                portrait_for(seat) if seat else _no_face(), name_of(seat) if seat else tr("Nobody")
            )
        self.insertSeparator(self.count())
        self.addItem(_no_face(), tr("New Person…"))
        if self.seat and not self.seat.computer:
            self.addItem(_no_face(), tr("Name and Portrait…"))
        self._show_seat()

    def _show_seat(self) -> None:
        self.setCurrentIndex(self._offered.index(self.seat) if self.seat in self._offered else -1)

    def _activated(self, index: int) -> None:
        if index < len(self._offered):
            self.picked.emit(self._offered[index])
            return
        self._show_seat()
        adding = index == len(self._offered) + 1
        name = "" if adding or not self.seat else self.seat.name
        dialog = PersonDialog(self._people, name, self)
        if adding:
            dialog.saved.connect(self._added)
        dialog.open()

    def _added(self, name: str) -> None:
        self.picked.emit(Seat(name))


def _no_face() -> QIcon:
    """Keeps a line in step with those that have one."""
    blank = QPixmap(128, 128)
    blank.fill(Qt.GlobalColor.transparent)
    return QIcon(blank)

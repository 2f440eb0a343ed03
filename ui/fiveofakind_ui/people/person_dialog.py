"""A person's name, portrait and colour."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from fiveofakind.game.seats import is_text, person_key
from fiveofakind_ui.services.people import Look, People, unused_look
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.looks import colour_names, portrait_names
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import BACKGROUNDS, Portrait, portrait_of
from fiveofakind_ui.widgets.questions import dismiss_button
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours
from fiveofakind_ui.widgets.windows import Dialog

_LONGEST_NAME = 200
_IN_A_ROW = 8


class PersonDialog(Dialog):
    saved = Signal(str)
    """With the name."""

    def __init__(self, people: People, name: str, parent: QWidget) -> None:
        """Without a name, it adds a person."""
        super().__init__(tr("Name and Portrait") if name else tr("New Person"), parent)
        self._people, self._before = people, name
        taken = [people.look(each) for each in people.names]
        self._look = people.look(name) if name else unused_look("", taken)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        self._preview = Portrait(lines=7)
        self.name = QLineEdit(name, maxLength=max(_LONGEST_NAME, 2 * len(name)))
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        note = tr("A new name keeps all games and statistics.") if name else ""
        self.problem = Label(note, wrap=True, muted=True)
        self.colours = _ChoiceGrid(tr("Colour"), colour_names(), self._look.colour, lines=2.4)
        self.portraits = _ChoiceGrid(
            tr("Portrait"), portrait_names(), self._look.portrait, lines=4.2
        )
        buttons = dismiss_button(self, tr("Cancel"))
        self.save = buttons.addButton(
            tr("Save") if name else tr("Add"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._lay_out(buttons)
        self.save.setDefault(True)

        buttons.accepted.connect(self._save)
        self.colours.chosen.connect(self._choose_colour)
        self.portraits.chosen.connect(self._choose_portrait)
        self._choose_colour(self._look.colour)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        em = self.fontMetrics().height()
        fields = QVBoxLayout()
        fields.setSpacing(em // 4)
        for widget in (Label(tr("Name"), bold=True), self.name, self.problem):
            fields.addWidget(widget)
        fields.addWidget(self.colours, alignment=Qt.AlignmentFlag.AlignLeft)
        top = QHBoxLayout()
        top.addWidget(self._preview)
        top.addLayout(fields, 1)
        self.body.addLayout(top)
        self.body.addWidget(self.portraits)
        self.foot.addWidget(buttons)

    def _choose_colour(self, colour: str) -> None:
        for name, button in self.portraits.buttons.items():
            button.setIcon(portrait_of(Look(name, colour)))
        self._choose(Look(self._look.portrait, colour))

    def _choose_portrait(self, portrait: str) -> None:
        self._choose(Look(portrait, self._look.colour))

    def _choose(self, look: Look) -> None:
        self._look = look
        self._preview.present(portrait_of(look))

    def _save(self) -> None:
        name = self.name.text().strip()
        others = {person_key(each) for each in self._people.everyone} - {person_key(self._before)}
        if not name or not is_text(name):
            self._object(tr("Everyone needs a name."))
        elif person_key(name) in others:
            self._object(
                tr(
                    "There is already someone called {name}. The list of people can merge the two."
                ).format(name=short_name(name))
            )
        else:
            self.save.setEnabled(False)
            self._people.keep(self._before or name, name, self._look, partial(self._ended, name))

    def _ended(self, name: str, why_not: str) -> None:
        if not isValid(self):  # Closed meanwhile.
            return
        self.save.setEnabled(True)
        if why_not:
            self._object(why_not)
        else:
            self.saved.emit(name)
            self.accept()

    def _object(self, problem: str) -> None:
        self.problem.setForegroundRole(QPalette.ColorRole.WindowText)
        self.problem.set_colour(colours(self).warning)
        self.problem.setText(problem)
        self.name.setFocus()
        announce(self, problem)


class _ChoiceGrid(QWidget):
    """Round pictures, of which one is chosen. The arrow keys move among them."""

    chosen = Signal(str)

    def __init__(self, title: str, names: Mapping[str, str], current: str, lines: float) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.buttons = {key: _Choice(name, key, lines) for key, name in names.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for place, (key, button) in enumerate(self.buttons.items()):
            grid.addWidget(button, *divmod(place, _IN_A_ROW))
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            button.toggled.connect(partial(self._toggled, key))
        self.buttons[current].setChecked(True)

    def _toggled(self, key: str, checked: bool) -> None:
        """Tab stops only at the chosen one, from which alone Qt's arrow keys choose another."""
        policy = Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus
        self.buttons[key].setFocusPolicy(policy)
        if checked:
            self.chosen.emit(key)


class _Choice(QRadioButton):
    """A round button that shows its icon, or else the colour that it stands for."""

    def __init__(self, name: str, key: str, lines: float) -> None:
        super().__init__()
        self._key, self._lines = key, lines
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._lines * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em, area = colours(self), self.fontMetrics().height(), QRectF(self.rect())
        inside = area.adjusted(0.35 * em, 0.35 * em, -0.35 * em, -0.35 * em)
        with smooth_painter(self) as painter:
            if self.hasFocus():
                rounded(painter, area, 0.4 * em, scheme.tint, scheme.accent)
            if self.isChecked():
                rounded(painter, area, area.width() / 2, None, scheme.accent, 0.2 * em)
            if self.icon().isNull():
                rounded(painter, inside, inside.width() / 2, QColor(BACKGROUNDS[self._key][1]))
            else:
                self.icon().paint(painter, inside.toRect())

"""The top of the home screen: the game's name, who is playing, and the ways out."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent, QQuaternion, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.dice.cube import paint_die, paint_shadow
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.labels import ElidedLabel, Label
from fiveofakind_ui.widgets.painting import smooth_painter
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT

_SCATTER = ((-14, 0.06), (9, -0.08), (-4, 0.08), (17, -0.05), (-9, 0.04))
"""How far each die is turned, and shifted down."""


class Banner(Felt):
    def __init__(self, person: QWidget) -> None:
        super().__init__()
        self.statistics = FeltButton(tr("Statistics"), small=True)
        self.back = FeltButton(tr("Back to the Game"), small=True)
        self.rules = ElidedLabel(colour=GOLD_ON_FELT)
        question = Label(tr("Who is playing today?"), colour=GOLD_ON_FELT)
        question.setBuddy(person)
        who = QHBoxLayout()
        who.addWidget(question)
        who.addWidget(person)
        who.addStretch()
        words, buttons = QVBoxLayout(), QVBoxLayout()
        words.addWidget(Label(TITLE, size=2.5, bold=True, colour=ON_FELT))
        words.addLayout(who)
        words.addWidget(self.rules)
        buttons.setSpacing(0)
        for button in (self.statistics, self.back):
            button.setAutoDefault(True)
            buttons.addWidget(button)
        for column in (words, buttons):
            column.insertStretch(0)
            column.addStretch()
        self._row = QHBoxLayout(self)
        self._row.addLayout(words)
        self._row.addWidget(_Dice(), 1)
        self._row.addLayout(buttons)

    def show_rules(self, name: str) -> None:
        self.rules.setText(tr("Rules: {name}").format(name=name) if name else "")
        self.rules.setVisible(bool(name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        em = self.fontMetrics().height()
        self._row.setContentsMargins(2 * em, em, round(1.3 * em), em)
        self._row.setSpacing(em // 2)


class _Dice(QWidget):
    def minimumSizeHint(self) -> QSize:
        return QSize(0, 5) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(0.6 * self.height(), self.width() / 7.5)
        with smooth_painter(self) as painter:
            for place, (degrees, shift) in enumerate(_SCATTER):
                centre = QPointF(self.rect().center()) + QPointF(1.3 * (place - 2), shift) * size
                paint_shadow(painter, centre, size)
                paint_die(painter, centre, size, 5, QQuaternion.fromAxisAndAngle(0, 0, 1, degrees))

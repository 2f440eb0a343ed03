"""A computer's difficulty, and at which difficulties it has been beaten."""

from collections.abc import Collection

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from fiveofakind.game.seats import Computer, Difficulty
from fiveofakind_ui.text.language import listed, tr
from fiveofakind_ui.text.words import difficulty_name
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.painting import smooth_painter, star
from fiveofakind_ui.widgets.theme import GOLD, colours


def difficulty_box(name: str, current: Difficulty) -> QComboBox:
    return combo_box(name, {level: difficulty_name(level) for level in Difficulty}, current)


class LevelChoice(QWidget):
    def __init__(self, who: Computer, level: Difficulty) -> None:
        super().__init__()
        self.box = difficulty_box(tr("{name}’s difficulty").format(name=who.title()), level)
        self.stars = _Stars()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.box, 1)
        layout.addWidget(self.stars)
        self.stars.hide()

    def present(self, beaten: Collection[Difficulty], *, with_stars: bool) -> None:
        levels = [difficulty_name(level) for level in Difficulty if level in beaten]
        told = tr("Beaten: {levels}").format(levels=listed(levels)) if levels else ""
        self.box.setAccessibleDescription(told)
        self.stars.beaten = beaten
        self.stars.setToolTip(told or tr("Not beaten yet"))
        self.stars.setAccessibleName(self.stars.toolTip())
        self.stars.setVisible(with_stars)
        self.stars.update()


class _Stars(QLabel):
    """One for each difficulty, growing with it, and filled once that is beaten."""

    beaten: Collection[Difficulty] = ()

    def sizeHint(self) -> QSize:
        return QSize(round(3.6 * (em := self.fontMetrics().height())), em)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em, left = colours(self), self.fontMetrics().height(), 1.0
        with smooth_painter(self) as painter:
            for place, level in enumerate(Difficulty):
                radius, won = (0.45 + 0.11 * place) * em, level in self.beaten
                painter.setPen(QPen(scheme.advice if won else scheme.muted, 0.06 * em))
                painter.setBrush(GOLD if won else scheme.paper)
                painter.drawPolygon(star(radius).translated(left + radius, self.height() / 2))
                left += 2 * radius + 0.05 * em

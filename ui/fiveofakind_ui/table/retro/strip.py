"""The top of the 1990 table: the GO arrow, five dice and the stop sign."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QPushButton, QWidget

from fiveofakind.game.dice import DICE_COUNT
from fiveofakind.game.game import ALL_DICE, NO_DICE
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.button import DieButton
from fiveofakind_ui.widgets.labels import fitted, tool_tip

_FLICKERS = 7
_FRAME = QMargins(5, 5, 5, 5)


def _paint(button: QAbstractButton, image: QImage, area: QRect, advice: str = "") -> None:
    with QPainter(button) as painter:
        if advice:
            painter.fillRect(button.rect(), art.YELLOW)
            area = button.rect() - QMargins(0, 0, 0, button.fontMetrics().height())
        art.paint(painter, area.translated(2, 2) if button.isDown() else area, image)
        if advice:
            tag = button.rect()
            tag.setTop(tag.bottom() - button.fontMetrics().height())
            painter.setFont(fitted(button.font(), advice, tag.width()))
            painter.setPen(art.BLACK)
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, advice)
        if button.hasFocus():
            for pen in (QPen(art.WHITE, 2), QPen(art.BLACK, 2, Qt.PenStyle.DotLine)):
                painter.setPen(pen)
                painter.drawRect(button.rect().adjusted(1, 1, -1, -1))


class Sign(QPushButton):
    right_clicked = Signal()

    def __init__(self, name: str, image: QImage) -> None:
        super().__init__()
        self.image = image
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        _paint(self, self.image, self.rect() - _FRAME)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.right_clicked.emit()


class _Die(DieButton):
    """Checked means marked to be rolled again."""

    pointing_right = True
    flicker = 0
    """The face that shows during a throw, in place of the real one."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect() - _FRAME
        if self.isChecked() and not self.unwanted:  # The coach's "keep" needs a face.
            image = art.arrow(pointing_right=self.pointing_right)
            area -= QMargins(1, 1, 1, 1) * (area.width() // 6)
        elif self.face:
            image = art.die(self.flicker or self.face)
        else:
            image = art.lettered_die(self.position)
        _paint(
            self, image, area, tr("Roll") if self.advised else tr("keep") if self.unwanted else ""
        )


class Strip(QWidget):
    die_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.go = Sign(tr("GO: roll"), art.arrow(pointing_right=True))
        self.stop = Sign(tr("Stop"), art.stop_sign())
        self.stop.setAccessibleDescription(tr("Click to quit. Right-click to restart."))
        self.stop.setToolTip(tool_tip(self.stop.accessibleDescription()))
        self.dice = [_Die(position, self) for position in range(DICE_COUNT)]

        # Turning the outer row round swaps the signs, and leaves the dice in their order.
        dice = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        for die in self.dice:
            dice.addWidget(die)
            die.clicked.connect(self._die_clicked)
        self._row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self.go)
        self._row.addStretch()
        self._row.addLayout(dice)
        self._row.addStretch()
        self._row.addWidget(self.stop)

    def set_dot(self, pixels: int) -> None:
        """Draw each dot of the pictures so many pixels wide."""
        size = (QSize(1, 1) * pixels * (art.SIDE + 1)).grownBy(_FRAME)
        for button in (self.go, *self.dice, self.stop):
            button.setFixedSize(size)
        self.setFixedHeight(size.height())

    def present(self, shown: Position) -> None:
        game, advised_hold = shown.game, shown.advised_hold
        on_left = game.to_move == 0
        directions = QBoxLayout.Direction
        self._row.setDirection(directions.LeftToRight if on_left else directions.RightToLeft)
        self.go.image = art.arrow(pointing_right=on_left)
        self.go.setAccessibleDescription(narration.rolls_left(game))
        self.go.update()
        dice, held = shown.dice, shown.held
        marked = ALL_DICE - held if game.dice and game.rolls_left else NO_DICE
        advised = NO_DICE if advised_hold is None else ALL_DICE - advised_hold
        for position, die in enumerate(self.dice):
            die.pointing_right = on_left
            state = tr("marked to roll again") if position in marked else tr("not marked")
            face = dice[position] if dice else 0
            unwanted = position in marked & (advised_hold or NO_DICE)
            die.present(
                face, position in marked, state, advised=position in advised, unwanted=unwanted
            )

    def show_tumble(self, thrown: frozenset[int], progress: float) -> None:
        frame = int(progress * _FLICKERS)
        for die in self.dice:
            moving = progress < 1 and die.position in thrown
            flicker = (frame * frame + 2 * frame + 5 * die.position) % 6 + 1 if moving else 0
            if flicker != die.flicker:
                die.flicker = flicker
                die.update()

    def _die_clicked(self) -> None:
        if isinstance(die := self.sender(), DieButton):
            self.die_clicked.emit(die.position)

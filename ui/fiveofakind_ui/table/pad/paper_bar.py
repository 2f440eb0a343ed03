"""All that the felt still has to say when everyone plays on paper."""

from PySide6.QtWidgets import QGridLayout, QWidget

from fiveofakind_ui.position.position import Position
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.labels import ElidedLabel
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT


class PaperBar(QWidget):
    """Whose turn it is, who leads, and what to do."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.turn = ElidedLabel(size=1.3, bold=True, colour=ON_FELT)
        self.leader = ElidedLabel(size=1.3, bold=True, colour=GOLD_ON_FELT)
        self.prompt = ElidedLabel(colour=ON_FELT)
        self.undo = FeltButton(tr("Undo"), small=True)
        self.show_dice = FeltButton(tr("Enter Dice"), small=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(self.turn, 0, 0)
        grid.addWidget(self.leader, 0, 1)
        grid.addWidget(self.prompt, 1, 0, 1, 2)
        grid.addWidget(self.undo, 0, 2, 2, 1)
        grid.addWidget(self.show_dice, 0, 3, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)

    def present(self, position: Position, *, can_undo: bool) -> None:
        self.turn.setText(narration.whose_turn(position.game))
        self.leader.setText(narration.who_leads(position.game))
        self.prompt.setText(position.prompt)
        self.undo.setEnabled(can_undo)

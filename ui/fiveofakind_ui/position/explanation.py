"""The note that explains a position: a verdict, perhaps a sentence, and the list of moves."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.moves import Choice
from fiveofakind_ui.position.move_list import MoveList
from fiveofakind_ui.text.coach.reasons import reason
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import scrolling


class Explanation(QWidget):
    compared = Signal(object)
    """With the ``Choice`` that the player picked from the list."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = DiceLabel(size=1.1, bold=True)
        self.words, self.aside = Label(wrap=True), Label(wrap=True, muted=True)
        self.moves = MoveList()
        self.ranked: RankedMoves | None = None
        self._last_listed: RankedMoves | None = None
        lines = QVBoxLayout(body := QWidget())
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(3)
        for part in (self.verdict, self.words, self.moves, self.aside):
            lines.addWidget(part)
        lines.addStretch()
        self.scroller = scrolling(body)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.scroller)
        self.moves.chosen.connect(self._compare)
        self.present("")

    @property
    def spoken(self) -> str:
        verdict = self.verdict.text()
        parts = [verdict + "." * verdict[-1:].isalnum(), self.words.text(), self.aside.text()]
        return " ".join(filter(None, parts))

    def present(self, verdict: str, words: str = "", aside: str = "") -> None:
        """Show words alone. ``verdict`` may then get dice, and ``show_moves`` adds the list."""
        self.ranked = None
        self.verdict.show_dice((), verdict)
        self.moves.hide()
        self._say(self.words, words)
        self._say(self.aside, aside)

    def show_moves(self, ranked: RankedMoves, compared: Choice | None = None) -> None:
        """Show the list, and the reason why its first move beats the one that is compared."""
        self.ranked = ranked
        self.moves.present(ranked, compared)
        self.moves.setVisible(len(ranked.moves) > 1)
        self._say(self.words, reason(ranked, compared))
        if ranked is self._last_listed:  # The player has picked another move.
            QTimer.singleShot(0, self, self._show_compared)  # Once the lines have been laid out.
        else:
            self.scroller.verticalScrollBar().setValue(0)
        self._last_listed = ranked

    def _show_compared(self) -> None:
        for line in self.moves.lines:
            if line.isChecked() and self.ranked:
                self.scroller.ensureWidgetVisible(line, 0, 0)

    def _compare(self, choice: Choice) -> None:
        if self.ranked:
            self.show_moves(self.ranked, choice)
            announce(self, self.words.text())
            self.compared.emit(choice)

    def _say(self, label: Label, text: str) -> None:
        label.setText(text)
        label.setVisible(bool(text))


def on_a_note(content: QWidget) -> Sheet:
    """Lay something on the yellow paper that the coach writes on."""
    layout = QVBoxLayout(sheet := Sheet(note=True))
    layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
    layout.setContentsMargins(8, 6, 8, 6)
    layout.addWidget(content)
    return sheet

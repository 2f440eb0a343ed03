"""The place beside the dice where the coach speaks: a hint, or the tutor's objection."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from fiveofakind_ui.position.explanation import Explanation
from fiveofakind_ui.table.coach.coach import Coach
from fiveofakind_ui.table.coach.notes import Advice, Note, Objection, Working
from fiveofakind_ui.text.coach.reasons import drawback
from fiveofakind_ui.text.language import number, percent, tr
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import button


class HintPanel(QWidget):
    focus_released = Signal()
    """The button with the focus is about to go."""
    wanted = Signal(bool)
    """The table is to show the panel, or to hide it."""

    def __init__(self, coach: Coach, *, narrow: bool = False) -> None:
        super().__init__()
        self._coach = coach
        self._note: Note | None = None
        self.explanation = Explanation()
        self.play_anyway = button(tr("Play Anyway"), coach.play_anyway)
        self.show_me = button(tr("Show Me"), coach.hint)
        self.think_again = button(tr("Think Again"), coach.withdraw)
        self._answers = {self.play_anyway: "P", self.show_me: "H", self.think_again: "Esc"}
        ways = QBoxLayout.Direction
        answers = QBoxLayout(ways.TopToBottom if narrow else ways.LeftToRight)
        for answer, key in self._answers.items():
            answer.setToolTip(key)
            answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            if answer is not self.show_me:  # H is the menu's key for a hint already.
                answer.setShortcut(QKeySequence(key))
            answers.addWidget(answer)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.explanation, 1)
        layout.addLayout(answers)
        coach.changed.connect(self.refresh)

    def refresh(self) -> None:
        before, note = self._note, self._coach.note
        self._note = note
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused) and type(note) is not type(before):
            self.focus_released.emit()
        for answer in self._answers:
            answer.setVisible(isinstance(note, Objection))
        if isinstance(note, Working):
            working = f"{tr('The coach is working out the odds…')} {percent(note.done)}"
            self.explanation.present(
                working, tr("This happens once for each rule set. You can play on.")
            )
        elif isinstance(note, Advice):
            self._advise(note)
        elif note:
            self._object(note)
        self.wanted.emit(note is not None)
        if isinstance(note, Objection) and note is not before:
            self.think_again.setFocus()

    def _advise(self, advice: Advice) -> None:
        ranked, explanation = advice.ranked, self.explanation
        warning = tr("With a hint, this game is not graded and sets no score to beat.")
        explanation.present("", aside=warning if advice.ends_grading else "")
        explanation.verdict.show_choice(
            ranked.advised, ranked.problem.legal_rows, tr("Hint: {move}")
        )
        explanation.show_moves(ranked, advice.against)
        announce(self, explanation.spoken)

    def _object(self, objection: Objection) -> None:
        ranked, choice = objection
        move = choice_text(choice, ranked.problem.legal_rows)
        cost = tr("Your move gives up about {points} points: {move}.")
        cost = cost.format(move=move, points=number(ranked.cost(choice), 1))
        self.explanation.present(
            tr("There is a better move"), f"{cost} {drawback(ranked, choice)}".strip()
        )
        keys = tr("Press P to play it anyway, H to see the better move, or Esc.")
        announce(self, f"{self.explanation.spoken} {keys}")

"""A hint or the tutor's objection: the words first, and the figures one step behind."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from fiveofakind.game.scoring import Row
from fiveofakind_ui.table.coach.coach import Coach
from fiveofakind_ui.table.coach.figures import MoveFigures
from fiveofakind_ui.table.coach.notes import Advice, Note, Objection
from fiveofakind_ui.text.coach.reasons import drawback, reason
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import button, scrolling

_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class NoteView(QWidget):
    def __init__(self, coach: Coach, *, narrow: bool) -> None:
        super().__init__()
        self.headline = DiceLabel(size=1.1, bold=True)
        self.rival = DiceLabel(dice=1.1)
        self.reason = Label(wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("The coach is working out the odds…"))
        self.figures = MoveFigures()
        self.more = button("", self._turn_over)
        self._coach = coach
        self.play_anyway = button(tr("Play Anyway"), coach.play_anyway)
        self.show_me = button(tr("Show Me"), coach.hint)
        self.think_again = button(tr("Think Again"), coach.withdraw)
        self.answers = (self.play_anyway, self.show_me, self.think_again)
        # H is the menu's key for a hint already.
        self.play_anyway.setShortcut(QKeySequence("P"))
        self.think_again.setShortcut(QKeySequence("Esc"))
        for answer, key in zip(self.answers, ("P", "H", "Esc"), strict=True):
            answer.setToolTip(key)
        self._in_figures = False
        self._note: Note | None = None
        self._lay_out(narrow)

    def _lay_out(self, narrow: bool) -> None:
        body = QWidget()
        lines = QVBoxLayout(body)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(2)
        for widget in (self.headline, self.rival, self.reason, self.figures, self.progress):
            lines.addWidget(widget)
        lines.addStretch()  # Aligning to the top instead would cut off text that wraps.
        self.text = scrolling(body)
        top = QBoxLayout(_DOWN if narrow else _ACROSS)
        top.addWidget(self.text, 1)
        top.addWidget(self.more, 0, Qt.AlignmentFlag.AlignTop)
        answers = QBoxLayout(_DOWN if narrow else _ACROSS)
        for answer in self.answers:
            answers.addWidget(answer)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top, 1)
        layout.addLayout(answers)
        for each in (self.more, *self.answers):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def buttons_for(self, note: Note | None) -> tuple[QPushButton, ...]:
        if isinstance(note, Objection):
            return self.answers
        compared = isinstance(note, Advice) and note.comparison and not note.comparison.forced
        return (self.more,) if compared else ()

    def present(self, note: Note) -> None:
        self._note = note
        if isinstance(note, Advice):
            self._advise(note)
        elif isinstance(note, Objection):
            self._object(note)
        else:
            self.headline.show_dice((), tr("The coach is working out the odds…"))
            self.reason.setText(tr("This happens once for each rule set. You can play on."))
            self.progress.setValue(round(100 * note.done))
        buttons = self.buttons_for(note)
        for each in (self.more, *self.answers):
            each.setVisible(each in buttons)
        in_figures = self._in_figures and self.more in buttons
        self.rival.setVisible(bool(buttons))
        self.reason.setVisible(not in_figures)
        self.figures.setVisible(in_figures)
        self.progress.setVisible(not isinstance(note, Advice | Objection))
        self.more.setText(tr("Words") if in_figures else tr("Figures"))

    @property
    def spoken(self) -> str:
        lines = [
            f"{label.text()}." for label in (self.headline, self.rival) if not label.isHidden()
        ]
        lines.append(self.figures.spoken if self.reason.isHidden() else self.reason.text())
        if isinstance(self._note, Objection):
            lines.append(tr("Press P to play it anyway, H to see the better move, or Esc."))
        return " ".join(lines)

    @property
    def _paid(self) -> dict[Row, int]:
        return self._coach.game.legal_rows

    def _advise(self, advice: Advice) -> None:
        comparison = advice.comparison
        for_points = comparison and comparison.for_the_win
        words = tr("Best for points: {move}") if for_points else tr("Hint: {move}")
        self.headline.show_choice(advice.best, self._paid, words)
        if comparison:
            words = tr("Instead of: {move}") if comparison.cost else tr("Or: {move}")
            self.rival.show_choice(comparison.rival.choice, self._paid, words)
            self.figures.present(comparison)
        self.reason.setText(reason(comparison) if comparison else tr("Working out why…"))

    def _object(self, objection: Objection) -> None:
        self.headline.show_dice((), tr("There is a better move"))
        self.rival.show_choice(objection.against, self._paid, tr("Your choice: {move}"))
        cost = tr("It gives up about {points} points.").format(points=number(objection.cost, 1))
        why = drawback(objection.comparison) if objection.comparison else ""
        self.reason.setText(f"{cost} {why}".strip())

    def _turn_over(self) -> None:
        self._in_figures = not self._in_figures
        if self._note:
            self.present(self._note)
            announce(self, self.spoken)

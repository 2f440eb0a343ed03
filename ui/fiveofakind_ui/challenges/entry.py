"""Where a friend's line is pasted, or any code is typed."""

from collections.abc import Mapping

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QVBoxLayout

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.line import find_tag, read_challenge
from fiveofakind.game.challenge import day_of_code
from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import LONGEST_TEXT
from fiveofakind.practice.days import today
from fiveofakind_ui.text.challenges import against, challenge_name, to_beat
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.labels import Label, StatusLine
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import button

_MOST_SHOWN = LONGEST_TEXT + 1
"""Characters of a paste. Laying out a whole chat would hold up the window."""
_LONGEST_MESSAGE = 150


class ChallengeEntry(Sheet):
    accepted = Signal(object)
    """With the ``Challenge``."""

    def __init__(self, person: str, rules: RuleSet) -> None:
        """A typed code is played under ``rules``, unless it is a date."""
        super().__init__()
        self._person, self._rules = person, rules
        self._scores: Mapping[Challenge, int] = {}
        self.field = _Field()
        self.field.setAccessibleName(tr("Paste a friend’s line, or type any code"))
        self.field.setPlaceholderText(self.field.accessibleName())
        self.reading = StatusLine(lines=6)
        self.reading.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.play = button(tr("Play This Challenge"), self._accept)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[self.fontMetrics().height() * 3 // 4] * 4)
        layout.addWidget(Label(tr("Another challenge"), size=1.1, bold=True))
        for widget in (self.field, self.reading, self.play):
            layout.addWidget(widget)
        self.field.textChanged.connect(self._read)
        self.field.entered.connect(self._accept)
        self.field.pasted.connect(self._announce)
        self._read()

    def present(self, scores: Mapping[Challenge, int]) -> None:
        """The person's own, so that a friend's line is compared without playing again."""
        self._scores = scores
        self._read()

    def _read(self) -> Challenge | None:
        challenge, text = None, self.field.toPlainText()
        told = tr("Friends who use the same code and rules get the same game.")
        if text.strip():
            try:
                challenge = self._challenge(text)
                told = self._described(challenge)
            except ValueError as fault:
                why = translated(fault).partition(";")[0][:_LONGEST_MESSAGE]
                told = tr("This is no challenge: {reason}.").format(reason=why)
        self.reading.setText(told)
        self.field.setAccessibleDescription(told)
        self.play.setEnabled(challenge is not None)
        return challenge

    def _challenge(self, text: str) -> Challenge:
        challenge = read_challenge(text, self._rules, today())
        typed_date = challenge.to_beat is None and day_of_code(challenge.code)
        return challenge._replace(rules=DEFAULT_RULES) if typed_date else challenge

    def _accept(self) -> None:
        if challenge := self._read():
            self.accepted.emit(challenge)
        else:
            self._announce()

    def _announce(self) -> None:
        announce(self, self.reading.text())

    def _described(self, challenge: Challenge) -> str:
        code, rules, theirs, assisted = challenge
        name = challenge_name(code, rules, challenge.setup(self._person).seats)
        lines = [name, tr("Rules: {name}").format(name=rules_name(rules))]
        if (own := self._scores.get(Challenge(code, rules))) is not None:
            lines.append(tr("You have played it, and scored {score}").format(score=number(own)))
        if theirs is not None:
            lines.append(to_beat(theirs) if own is None else against(own, theirs))
        if assisted:
            lines.append(tr("Your friend had help"))
        return "\n".join(lines)


class _Field(QPlainTextEdit):
    """The text field. Of a paste with a result in it, it keeps only the part that matters."""

    entered = Signal()
    pasted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(3.2 * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        if tag := find_tag(text):
            self.selectAll()
        self.insertPlainText((tag or text.strip())[:_MOST_SHOWN])
        self.pasted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

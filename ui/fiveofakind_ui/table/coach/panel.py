"""The hint as it appears beside the dice."""

from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QProgressBar, QVBoxLayout, QWidget

from fiveofakind.game.moves import Choice
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.labels import Label


class Advice(NamedTuple):
    best: Choice
    reason: str
    alternatives: list[tuple[str, str]]
    """Each with what it costs."""

    @property
    def headline(self) -> str:
        return tr("Hint: {move}").format(move=choice_text(self.best))

    @property
    def spoken(self) -> str:
        others = "".join(f" {move}: {cost}." for move, cost in self.alternatives)
        return f"{self.headline}. {self.reason}{others}"


class HintPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Label(size=1.1, bold=True, wrap=True)
        self.reason = Label(wrap=True)
        self.progress = QProgressBar()
        self._caption = Label(tr("Next best, in expected points:"), muted=True, wrap=True)
        self._alternatives = [(Label(), Label(muted=True)) for _ in range(3)]

        others = QGridLayout()
        others.setVerticalSpacing(0)
        others.setHorizontalSpacing(16)
        others.setColumnStretch(1, 1)
        for line, (move, cost) in enumerate(self._alternatives):
            others.addWidget(move, line, 0)
            others.addWidget(cost, line, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(3)
        for widget in (self.headline, self.reason, self.progress, self._caption):
            layout.addWidget(widget)
        layout.addLayout(others)
        layout.addStretch()  # Aligning to the top instead would cut off text that wraps.

    def present(self, shown: Advice | float) -> None:
        """The advice, or how far the coach is with his sums."""
        if isinstance(shown, Advice):
            self.headline.setText(shown.headline)
            self.reason.setText(shown.reason)
            alternatives = shown.alternatives
        else:
            self.headline.setText(tr("The coach is working out the odds…"))
            self.reason.setText(tr("This happens once for each rule set. You can play on."))
            self.progress.setValue(round(100 * shown))
            alternatives = []
        self.progress.setVisible(not isinstance(shown, Advice))
        self._caption.setVisible(bool(alternatives))
        for line, labels in enumerate(self._alternatives):
            texts = alternatives[line] if line < len(alternatives) else ("", "")
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)

"""The note under the felt that explains a position."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.windows import scrolling


class Explanation(Sheet):
    def __init__(self) -> None:
        super().__init__(note=True)
        self.verdict = Label(size=1.1, bold=True, wrap=True)
        self.words = Label(wrap=True)
        self.aside = Label(wrap=True, muted=True)
        lines = QVBoxLayout(body := QWidget())
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(3)
        for label in (self.verdict, self.words, self.aside):
            lines.addWidget(label)
        lines.addStretch()
        QVBoxLayout(self).addWidget(scrolling(body))

    def present(self, verdict: str, words: str = "", aside: str = "") -> None:
        for label, text in ((self.verdict, verdict), (self.words, words), (self.aside, aside)):
            label.setText(text)
            label.setVisible(bool(text))

    @property
    def spoken(self) -> str:
        return " ".join(label.text() for label in (self.verdict, self.words, self.aside)).strip()

"""The bars at the foot of the window, which tell how things stand with the record."""

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.screen_reader import announce


class NotSaved(Sheet):
    def __init__(self) -> None:
        super().__init__(note=True)
        self.label = Label(wrap=True)
        self.export = QPushButton(tr("Export Games…"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 3, 14, 3)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.export)
        self.hide()

    def present(self, cause: str, *, at_risk: bool) -> None:
        """Say why moves are not reaching the record. With no cause, the bar goes away."""
        notice = tr("{cause} You can play on: your moves are kept in another folder meanwhile.")
        if at_risk:
            notice = tr("Not saved. {cause} You can play on; saving catches up when it can.")
        self.export.setVisible(at_risk)
        text = notice.format(cause=cause) if cause else ""
        if text != self.label.text():
            self.label.setText(text)
            self.setVisible(bool(text))
            announce(self.window(), text)


class Upgrading(Sheet):
    def __init__(self) -> None:
        super().__init__(note=True)
        text = tr("Taking over your games from the earlier version. You can play meanwhile.")
        self.progress = QProgressBar()
        self.progress.setAccessibleName(text)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 3, 14, 3)
        layout.addWidget(Label(text, wrap=True), 3)
        layout.addWidget(self.progress, 1)

    def present(self, fraction: float) -> None:
        self.progress.setValue(round(100 * fraction))
        self.setVisible(fraction < 1)

"""The bar that says that moves are not being saved."""

from PySide6.QtWidgets import QHBoxLayout, QPushButton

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

    def present(self, cause: str) -> None:
        """With no cause, the bar goes away."""
        notice = tr("Not saved. {cause} You can play on; saving catches up when it can.")
        text = notice.format(cause=cause) if cause else ""
        if text != self.label.text():
            self.label.setText(text)
            self.setVisible(bool(text))
            announce(self.window(), text)

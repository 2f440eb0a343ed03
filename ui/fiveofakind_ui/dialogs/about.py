"""The About dialog, with the licences of everything that the game ships."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import (
    QApplication,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from fiveofakind import __version__
from fiveofakind_resources import resource
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import Dialog


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("About Five of a Kind"), parent, lines=QSize(42, 34))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        em = self.fontMetrics().height()
        icon = QLabel(pixmap=QApplication.windowIcon().pixmap(6 * em))
        credits = tr(
            "A free dice game under the MIT licence, made with Qt {version}. It works offline.\n"
            "The 1990 table follows “5 of a Kind” by Erin Monaco.\n"
            "All languages but English are machine translations."
        )
        files = sorted(resource("licences").glob("*.txt"), key=lambda path: path.stem.casefold())
        self.component = combo_box("", {path.name: path.stem for path in files}, f"{TITLE}.txt")
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setAccessibleName(tr("Licence text"))

        words = QVBoxLayout()
        words.addWidget(Label(f"{TITLE} {__version__}", size=1.6, bold=True))
        words.addWidget(Label(credits.format(version=qVersion()), wrap=True))
        header = QHBoxLayout()
        header.setSpacing(em)
        header.addWidget(icon)
        header.addLayout(words, 1)
        chooser = QFormLayout()
        chooser.addRow(tr("&Licence of:"), self.component)
        self.body.addLayout(header)
        self.body.addLayout(chooser)
        self.body.addWidget(self.licence, 1)
        self.add_close_button()
        self.component.currentIndexChanged.connect(self._show_licence)
        self._show_licence()

    def _show_licence(self) -> None:
        path = resource("licences", self.component.currentData())
        self.licence.setPlainText(path.read_text(encoding="utf-8", errors="replace"))

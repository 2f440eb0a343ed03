"""A page of rich text to read."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from fiveofakind_ui.widgets.theme import Colours, colours


def document_style(scheme: Colours) -> str:
    return (
        f"h2, h3 {{ color: {scheme.accent.name()} }}"
        f"th, td.sum {{ background: {scheme.band.name()} }}"
        f"td {{ border-bottom: 1px solid {scheme.line.name()} }}"
        f"td.cell, td.sum, th.cell {{ border: 1px solid {scheme.edge.name()} }}"
        "td.sum { font-weight: bold }"
        f".aside {{ color: {scheme.muted.name()}; font-size: small }}"
    )


class Reader(QTextBrowser):
    def __init__(self, name: str, parent: QWidget, html: str = "") -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(  # A caret lets a screen reader go line by line.
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self._fit_margins()
        self.document().setDefaultStyleSheet(document_style(colours(parent)))
        self.setHtml(html)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._fit_margins()

    def _fit_margins(self) -> None:
        em = self.fontMetrics().height()
        self.document().setDocumentMargin(em)
        self.document().setIndentWidth(2.5 * em)

"""Sending a page of rich text to a printer, or to a PDF file."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, Qt
from PySide6.QtGui import (
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from fiveofakind.files import replacing
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.file_dialogs import choose_file_to_save
from fiveofakind_ui.widgets.questions import tell
from fiveofakind_ui.widgets.reader import document_style
from fiveofakind_ui.widgets.theme import LIGHT
from fiveofakind_ui.widgets.windows import button

_POINT_SIZE = 9.5
_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()  # noqa: SIM905
"""Where paper is Letter and not A4, as Unicode's locale data has it."""
_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")
"""Without one, the system's dialog would silently fail to open."""


def write_pdf(html: str, path: Path) -> None:
    """Write a PDF file through memory, as Qt would leave half a file and not say why."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator(TITLE)
    on_letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER_REGIONS
    size = QPageSize(QPageSize.PageSizeId.Letter if on_letter else QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF()))
    _draw(html, writer)
    with replacing(path) as file:
        file.write(buffer.data().data())


def _draw(html: str, device: QPagedPaintDevice) -> None:
    """Dark on white and in one size, whatever the theme and the zoom."""
    document, font = QTextDocument(), QFont()
    font.setPointSizeF(_POINT_SIZE)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet(document_style(LIGHT))
    document.setHtml(html)
    document.print_(device)


class PrintButtons(QWidget):
    def __init__(self, html: Callable[[], str], file_name: str) -> None:
        super().__init__()
        self._html, self._file_name = html, file_name
        self.print = button(tr("Print…"), self._print)
        self.save = button(tr("Save as PDF…"), self._choose_file)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.print)
        layout.addWidget(self.save)

    def _print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if _NEEDS_A_PRINTER and printer.outputFormat() is not QPrinter.OutputFormat.NativeFormat:
            tell(self, tr("No printer was found. You can save a PDF file instead."))
            return
        printer.setDocName(self._file_name)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda *_: _draw(self._html(), printer))
        dialog.setModal(True)
        dialog.show()

    def _choose_file(self) -> None:
        choose_file_to_save(self, tr("Save as PDF"), "PDF", f"{self._file_name}.pdf", self._save)

    def _save(self, path: Path) -> None:
        try:
            write_pdf(self._html(), path)
        except OSError as error:
            tell(self, f"{tr('Nothing was saved.')}\n\n{path}: {error.strerror}", warning=True)
        else:
            tell(self, tr("Saved as {path}").format(path=path))

"""Asking for a file, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def file_chooser(parent: QWidget, title: str, chosen: Callable[[str], None]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(
        parent, title, documents if Path(documents).is_dir() else str(Path.home())
    )
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.accepted.connect(lambda: chosen(chooser.selectedFiles()[0]))
    return chooser

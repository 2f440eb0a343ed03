"""Asking for a file, without blocking. Every Open and every Save dialog comes from here."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.questions import confirm

_latest: list[Path] = []
"""The folder of the latest file that was chosen, if any. The next dialog opens there."""


def choose_file_to_open(
    parent: QWidget,
    title: str,
    kind: str,
    suffixes: Sequence[str],
    chosen: Callable[[Path], object],
) -> None:
    dialog = _dialog(parent, title, chosen)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{kind} ({patterns})", tr("All files") + " (*)"])
    dialog.open()


def choose_file_to_save(
    parent: QWidget, title: str, kind: str, name: str, chosen: Callable[[Path], object]
) -> None:
    """Offer ``name``, whose suffix the chosen path will have. No file is replaced unasked.

    A dialog offers one kind of file, since not every desktop reports which filter was chosen.
    Qt's default suffix is not used: it is added after GTK has asked about the name without it.
    """
    suffix = Path(name).suffix

    def named(path: Path) -> None:
        if path.suffix.lower() == suffix:  # The dialog has asked about this very name.
            chosen(path)
        elif (whole := path.with_name(path.name + suffix)).exists():
            question = tr("{file} exists already. Replace it?").format(file=whole.name)
            confirm(parent, question, tr("&Replace"), lambda: chosen(whole))
        else:
            chosen(whole)

    dialog = _dialog(parent, title, named)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.selectFile(name)
    dialog.open()


def _dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((each for each in (*_latest, Path(documents)) if each.is_dir()), Path.home())
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        _latest[:] = [path.parent]
        chosen(path)

    dialog.accepted.connect(accepted)
    return dialog

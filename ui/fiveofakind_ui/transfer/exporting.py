"""Export in the window: choosing the file, the progress, and what came of it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox, QWidget

from fiveofakind.storage.transfer import export
from fiveofakind.storage.transfer.export import Exported, is_spreadsheet
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.record import cause
from fiveofakind_ui.transfer.progress_dialog import ProgressDialog
from fiveofakind_ui.widgets.file_dialogs import choose_file_to_save
from fiveofakind_ui.widgets.questions import Answer, ask

Then = Callable[[], object] | None


def export_games(parent: QWidget, record: Record, then: Then = None) -> None:
    """Write a game file. ``then`` follows only once it has been written."""
    write = partial(_write, parent, record, then)
    choose_file_to_save(parent, tr("Export Games"), tr("Game file"), _name(".json"), write)


def export_spreadsheet(parent: QWidget, record: Record) -> None:
    write = partial(_write, parent, record, None)
    choose_file_to_save(parent, tr("Export a Spreadsheet"), tr("Spreadsheet"), _name(".csv"), write)


def _name(suffix: str) -> str:
    return f"five-of-a-kind-{datetime.now().astimezone():%Y-%m-%d}{suffix}"


def _write(parent: QWidget, record: Record, then: Then, path: Path) -> None:
    def exported(result: Exported) -> None:
        icon = QMessageBox.Icon.Information
        ask(parent, _account(result, path), Answer(tr("OK"), then), icon=icon)

    separator = _list_separator()
    ProgressDialog(parent, tr("Exporting games…"), tr("Nothing was exported.")).run(
        partial(record.use, parent),
        lambda store, report: export.export_games(store, path, report, separator),
        exported,
    )


def _list_separator() -> str:
    """What spreadsheets expect in the system's region, whatever the game's language."""
    region = QLocale.system()
    swiss = region.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return ";" if swiss or region.decimalPoint() == "," else ","


def _account(result: Exported, path: Path) -> str:
    parts = [tr("Exported %Ln game(s) to {path}", n=result.games).format(path=path)]
    if result.error:
        parts += [cause(result.error), tr("The file holds only the games that were not saved.")]
    if is_spreadsheet(path):
        parts.append(tr("A spreadsheet has the points alone. Only a game file keeps the dice."))
    return "\n\n".join(parts)

"""Import and export in the window: choosing the file, the progress, and what came of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QMessageBox,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from fiveofakind.formats.gamefile import BadFile
from fiveofakind.formats.sheets.cells import SUFFIXES, is_score_sheets
from fiveofakind.formats.sheets.games import Reading, likeliest_rules
from fiveofakind.formats.sheets.layout import Sheets, open_sheets
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.progress import Progress
from fiveofakind.storage.store import ImportReport, Skip, Store
from fiveofakind.storage.transfer import export, importing
from fiveofakind.storage.transfer.export import Exported, is_spreadsheet
from fiveofakind_ui.dialogs.file_chooser import file_chooser
from fiveofakind_ui.dialogs.score_sheets import SheetsDialog, remarks_on
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.record import cause
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import Answer, ask, dismiss_button, tell
from fiveofakind_ui.widgets.windows import GAP, SmallDialog

T = TypeVar("T")

_IDS_NAMED = 3
_LONGEST_ID = 40


def import_games(parent: QWidget, record: Record) -> None:
    def imported(report: ImportReport, remarks: Sequence[str] = ()) -> None:
        tell(parent, "\n\n".join([_import_result(report), *remarks]))

    def store_sheets(reading: Reading) -> None:
        progress(tr("Importing games…")).run(
            record.change,
            lambda store, report: importing.import_sheets(store, reading.games, report),
            partial(imported, remarks=remarks_on(reading.remarks)),
        )

    def show_sheets(found: tuple[Sheets, RuleSet]) -> None:
        dialog = SheetsDialog(parent, record, *found)
        dialog.confirmed.connect(store_sheets)
        dialog.open()

    def start(chosen: str) -> None:
        path = Path(chosen)
        if is_score_sheets(path):
            choices = [*RULE_SETS.values(), *record.house_rules.names()]
            progress(tr("Reading score sheets…")).run(
                partial(record.use, parent),
                lambda _, report: _look_at(path, choices, report),
                show_sheets,
            )
        else:
            progress(tr("Importing games…")).run(
                record.change,
                lambda store, report: importing.import_games(store, path, report),
                imported,
            )

    progress = partial(_Progress, parent, not_done=tr("Nothing was imported."))
    patterns = " ".join(f"*{suffix}" for suffix in (".json", *SUFFIXES))
    chooser = file_chooser(parent, tr("Import Games"), start)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.setNameFilters(
        [tr("Game files and score sheets") + f" ({patterns})", tr("All files") + " (*)"]
    )
    chooser.open()


def _look_at(path: Path, choices: Sequence[RuleSet], progress: Progress) -> tuple[Sheets, RuleSet]:
    sheets = open_sheets(path)
    rules = likeliest_rules(sheets, choices)
    progress(1)
    return sheets, rules


def export_games(parent: QWidget, record: Record, then: Callable[[], object] | None = None) -> None:
    """``then`` may go on to lose games, so it follows only a file that holds all of them."""

    def start(path: str) -> None:
        def exported(result: Exported) -> None:
            text, icon = _export_result(result, Path(path)), QMessageBox.Icon.Information
            safe = not is_spreadsheet(Path(path))
            ask(parent, text, Answer(tr("OK"), then if safe else None), icon=icon)

        unsaved, separator = record.unsaved, _list_separator()
        _Progress(parent, tr("Exporting games…"), tr("Nothing was exported.")).run(
            partial(record.use, parent),
            lambda store, report: export.export_games(
                store, Path(path), report, unsaved, separator
            ),
            exported,
        )

    def follow_kind(kind: str) -> None:
        chooser.setDefaultSuffix(suffixes[kind])

    game_file, spreadsheet = tr("Game file"), tr("Spreadsheet")
    suffixes = {f"{game_file} (*.json)": "json", f"{spreadsheet} (*.csv)": "csv"}
    chooser = file_chooser(parent, tr("Export Games"), start)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilters(list(suffixes)[: 1 if then else None])
    chooser.setDefaultSuffix("json")
    chooser.filterSelected.connect(follow_kind)
    chooser.selectFile(f"five-of-a-kind-{datetime.now().astimezone():%Y-%m-%d}")
    chooser.open()


def _list_separator() -> str:
    """What spreadsheets expect in the system's region, whatever the game's language."""
    region = QLocale.system()
    swiss = region.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return ";" if swiss or region.decimalPoint() == "," else ","


class _Stopped(Exception):
    pass


class _Progress(SmallDialog):
    """Cancelling only asks the work to stop: if it was too late, the result is still told."""

    def __init__(self, parent: QWidget, doing: str, not_done: str) -> None:
        super().__init__(parent)
        self._parent, self._not_done = parent, not_done
        self._stop = Event()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(doing)
        self._bar.setValue(0)
        self._bar.setMinimumWidth(20 * self.fontMetrics().height())
        self._buttons = dismiss_button(self, tr("Cancel"))
        self.setWindowTitle(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[2 * GAP] * 4)
        layout.setSpacing(GAP)
        for widget in (Label(doing), self._bar, self._buttons):
            layout.addWidget(widget)

    def run(
        self,
        start: Callable[..., object],
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object],
    ) -> None:
        """``start`` is the record's ``use`` or ``change``."""
        stop = self._stop

        def attempt(store: Store, progress: Progress) -> T | BadFile | _Stopped:
            def report(fraction: float) -> None:
                if stop.is_set():
                    raise _Stopped
                progress(fraction)

            try:
                return work(store, report)
            except (BadFile, _Stopped) as outcome:
                return outcome

        def ended(outcome: T | BadFile | _Stopped) -> None:
            if isinstance(outcome, BadFile):
                self._failed(translated(outcome))
                return
            self.accept()
            if not isinstance(outcome, _Stopped):
                done(outcome)

        self.open()
        start(attempt, ended, failed=self._failed, progressed=self._advance)

    def reject(self) -> None:
        if self._stop.is_set():  # Asked twice: the work may be stuck, so let the player go.
            self.hide()
        self._stop.set()
        self._buttons.setEnabled(False)

    def _advance(self, fraction: float) -> None:
        self._bar.setValue(round(100 * fraction))

    def _failed(self, why: str) -> None:
        self.accept()
        tell(self._parent, f"{self._not_done}\n\n{why}", warning=True)


def _import_result(report: ImportReport) -> str:
    if not (report.imported or report.skips):
        return tr("The file holds no games.")
    parts = [tr("Imported %Ln game(s).", n=report.imported)]
    for skip, count in Counter(skip for _, skip in report.skips).items():
        lines = [_skipped(skip, count)]
        if skip is not Skip.ALREADY_STORED:
            ids = [game_id[:_LONGEST_ID] for game_id, why in report.skips if why is skip]
            lines += ids[:_IDS_NAMED] + ["…"] * (count > _IDS_NAMED)
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def _skipped(skip: Skip, count: int) -> str:
    return {
        Skip.ALREADY_STORED: tr("Skipped %Ln game(s) that the record already holds.", n=count),
        Skip.STORED_GOES_FURTHER: tr(
            "Skipped %Ln game(s) whose copy in the record goes further:", n=count
        ),
        Skip.DIFFERENT_MOVES: tr(
            "Skipped %Ln game(s) whose copy in the record has different moves:", n=count
        ),
        Skip.STORED_WAS_REVISED: tr(
            "Skipped %Ln game(s) whose copy in the record was corrected since:", n=count
        ),
    }[skip]


def _export_result(result: Exported, path: Path) -> str:
    parts = [tr("Exported %Ln game(s) to {path}", n=result.games).format(path=path)]
    if result.error:
        parts += [cause(result.error), tr("The file holds only the games that were not saved.")]
    if is_spreadsheet(path):
        parts.append(tr("A spreadsheet has the points alone. Only a game file keeps the dice."))
    return "\n\n".join(parts)

"""Import in the window: choosing the file, the progress, and what came of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.progress import Progress
from fiveofakind.score_sheets.cells import SUFFIXES, is_score_sheets
from fiveofakind.score_sheets.games import SheetGame
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import likeliest_rules
from fiveofakind.score_sheets.tables import Sheets
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer import importing
from fiveofakind.storage.transfer.importing import ImportReport
from fiveofakind.storage.transfer.sheets import StoredSheets, import_sheets
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.record import some_games
from fiveofakind_ui.transfer.preview import SheetsPreview
from fiveofakind_ui.transfer.progress_dialog import ProgressDialog
from fiveofakind_ui.widgets.file_dialogs import choose_file_to_open
from fiveofakind_ui.widgets.questions import Answer, ask, tell


class Importer:
    def __init__(self, parent: QWidget, record: Record) -> None:
        self._parent, self._record = parent, record

    def choose_file(self) -> None:
        kind, suffixes = (
            tr("Game files, backups and score sheets"),
            (".json", ".sqlite3", *SUFFIXES),
        )
        choose_file_to_open(self._parent, tr("Import Games"), kind, suffixes, self.import_file)

    def import_file(self, path: Path) -> None:
        if importing.is_backup(path) or not is_score_sheets(path):
            self._import(lambda s, report: importing.import_games(s, path, report, undelete=False))
            return
        choices = [*RULE_SETS.values(), *self._record.house_rules.in_use]
        self._progress(tr("Reading score sheets…")).run(
            partial(self._record.use, self._parent),
            partial(_open_sheets, path, choices),
            self._show_sheets,
        )

    def restore(self, backup: Path) -> None:
        """Import one of the record's backups. Games deleted since are what is likeliest wanted."""
        self._import(
            lambda store, report: importing.import_games(store, backup, report, undelete=False),
            restoring=True,
        )

    def _show_sheets(self, found: tuple[Sheets, RuleSet, StoredSheets]) -> None:
        dialog = SheetsPreview(self._parent, self._record, *found)
        dialog.confirmed.connect(lambda games: self._import_sheets(games))
        dialog.open()

    def _import_sheets(self, games: Sequence[SheetGame]) -> None:
        self._import(lambda store, report: import_sheets(store, games, report, undelete=False))

    def _import(
        self,
        work: Callable[[Store, Progress], ImportReport],
        *,
        restoring: bool = False,
    ) -> None:
        told = partial(self._tell, restoring=restoring)
        self._progress(tr("Importing games…")).run(self._record.change, work, told)

    def _tell(self, report: ImportReport, restoring: bool) -> None:
        text = "\n\n".join(_account(report))
        if not (deleted := report.deleted_here):
            tell(self._parent, text)
            return

        def undelete(store: Store, progress: Progress) -> ImportReport:
            return importing.merge(store, deleted, progress)._replace(deleted_here=())

        question = tr("The file also has %Ln game(s) that you deleted here.", n=len(deleted))
        if restoring and not report.imported:
            text = tr("This backup has %Ln game(s) that you have deleted since.", n=len(deleted))
            question = tr("Bring them back?")
        ask(
            self._parent,
            f"{text}\n\n{question}",
            Answer(tr("&Bring Back"), partial(self._import, undelete), "Y"),
            Answer(tr("&Leave Deleted")),
            default=0 if restoring else -1,
        )

    def _progress(self, doing: str) -> ProgressDialog:
        return ProgressDialog(self._parent, doing, not_done=tr("Nothing was imported."))


def _open_sheets(
    path: Path, choices: Sequence[RuleSet], store: Store, progress: Progress
) -> tuple[Sheets, RuleSet, StoredSheets]:
    sheets = open_sheets(path)
    rules = likeliest_rules(sheets, choices)
    progress(1)
    return sheets, rules, StoredSheets(store)


def _account(report: ImportReport) -> Iterator[str]:
    if not (report.imported or report.skipped):
        yield tr("The file holds no games.")
        return
    yield tr("Imported %Ln game(s).", n=report.imported)
    if known := report.skipped - len(report.declined) - len(report.deleted_here):
        yield tr("Skipped %Ln game(s) that the record already holds.", n=known)
    if games := report.replaced:
        heading = tr(
            "For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:",
            n=len(games),
        )
        yield some_games(heading, games)
    if games := report.declined:
        heading = tr(
            "For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:",
            n=len(games),
        )
        yield some_games(heading, games)

"""The one place where the record is looked after."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from fiveofakind.progress import Progress
from fiveofakind.statistics.summary import State
from fiveofakind.storage.removed import RemovedGame, Why
from fiveofakind.storage.sqlite.backups import Backup
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record, ignore
from fiveofakind_ui.text.language import date, date_and_time, number, tr
from fiveofakind_ui.text.record import copies_report, scores_of
from fiveofakind_ui.transfer.exporting import export_games, export_spreadsheet
from fiveofakind_ui.transfer.importing import Importer
from fiveofakind_ui.transfer.progress_dialog import ProgressDialog
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.questions import confirm, tell
from fiveofakind_ui.widgets.windows import GAP, Dialog, Tabs, button

T = TypeVar("T")


class _Contents(NamedTuple):
    games: int
    ended_games: int
    backups: list[Backup]
    removed: list[RemovedGame]


class RecordWindow(Dialog):
    def __init__(self, record: Record, parent: QWidget) -> None:
        super().__init__(tr("Import, Export and Backups"), parent, lines=QSize(50, 36))
        self._record, self._importer = record, Importer(self, record)
        self._reading: Job[_Contents] | None = None
        self.heading = Label(size=1.3, bold=True, wrap=True)
        self.import_button = button(tr("&Import…"), self._importer.choose_file)
        self.export_button = button(tr("&Export Games…"), lambda: export_games(self, record))
        self.spreadsheet_button = button(
            tr("Export a &Spreadsheet…"), lambda: export_spreadsheet(self, record)
        )
        self.restore_button = button(tr("&Restore"), self._restore)
        self.bring_back_button = button(tr("&Bring Back"), self._bring_back_current)
        self.undelete_button = button(tr("Bring Back &All Deleted"), self._bring_back_deleted)
        self.empty_button = button(tr("E&mpty…"), self._ask_to_empty)
        self.backups = _ListPage[Backup](tr("Backups"), [self.restore_button])
        self.removed = _ListPage[RemovedGame](
            tr("Removed Games"), [self.bring_back_button, self.undelete_button, self.empty_button]
        )
        self.tabs = Tabs(self.windowTitle())
        self.tabs.addTab(self.backups, tr("Backups"))
        self.tabs.addTab(self.removed, tr("Removed Games"))
        self.clear_button = button(tr("C&lear the Record…"), self._ask_to_clear)
        self._lay_out()
        self._show(_Contents(0, 0, [], []))
        self.heading.setText(tr("Your record"))
        record.changed.connect(self._read)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._read()

    def _lay_out(self) -> None:
        ways = QGridLayout()
        explained = {
            self.import_button: tr("Adds games from a game file, a backup or old score sheets."),
            self.export_button: tr("Saves everything in one file, to keep or to take elsewhere."),
            self.spreadsheet_button: tr("Saves the points of every card, without the dice."),
        }
        for line, (way, text) in enumerate(explained.items()):
            way.setAccessibleDescription(text)
            ways.addWidget(way, line, 0)
            ways.addWidget(Label(text, muted=True, wrap=True), line, 1)
        ways.setColumnStretch(1, 1)
        ways.setHorizontalSpacing(GAP)
        self.body.addWidget(self.heading)
        self.body.addLayout(ways)
        self.body.addWidget(self.tabs, 1)
        self.foot.addWidget(self.clear_button, 0, Qt.AlignmentFlag.AlignLeft)
        self.add_close_button()

    def _read(self) -> None:
        if self._reading:
            self._reading.cancel()
        if self.isVisible():
            self._reading = self._record.use(
                self, _contents, self._show, failed=self.heading.setText
            )

    def _show(self, found: _Contents) -> None:
        self.heading.setText(tr("Your record has %Ln game(s)", n=found.games))
        self.clear_button.setEnabled(found.ended_games > 0)
        self.backups.present(_backup_columns(), found.backups, _about_backups(found.backups))
        self.removed.present(_removed_columns(), found.removed, _about_removed(found.removed))
        self.undelete_button.setEnabled(any(game.why is Why.DELETED for game in found.removed))

    def _restore(self) -> None:
        if backup := self.backups.table.current:
            self._importer.restore(backup.path)

    def _bring_back_current(self) -> None:
        if game := self.removed.table.current:
            self._bring_back([game.number])

    def _bring_back_deleted(self) -> None:
        games = reversed(self.removed.table.rows.items)
        self._bring_back([game.number for game in games if game.why is Why.DELETED])

    def _bring_back(self, numbers: Sequence[int]) -> None:
        def told(gave_way: list[RemovedGame]) -> None:
            text = tr("Brought back %Ln game(s).", n=len(numbers))
            tell(self, f"{text}\n\n{copies_report(gave_way)}" if gave_way else text)

        self._change(lambda store, progress: store.bring_back(numbers, progress), told)

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._change(lambda store, _: store.clear(), ignore)
            self.tabs.setCurrentWidget(self.removed)

        question = tr(
            "Clear the games of all people, under all rules? They move to Removed Games, from "
            "where you can bring them back. Unfinished games stay."
        )
        confirm(self, question, tr("Clear the Record"), clear)

    def _ask_to_empty(self) -> None:
        numbers = [game.number for game in self.removed.table.rows.items]
        question = tr(
            "Destroy %Ln removed game(s) for good? This cannot be undone.", n=len(numbers)
        )

        def empty() -> None:
            self._change(lambda store, _: store.destroy_removed(numbers), ignore)

        confirm(self, question, tr("Destroy"), empty)

    def _change(self, work: Callable[[Store, Progress], T], done: Callable[[T], object]) -> None:
        progress = ProgressDialog(self, tr("Changing the record…"), tr("Nothing was changed."))
        progress.run(self._record.change, work, done)


class _ListPage(Sheet, Generic[T]):
    """A list, a sentence about it, and the buttons that act on it."""

    def __init__(self, name: str, buttons: Sequence[QPushButton]) -> None:
        super().__init__()
        self._buttons = buttons
        self.about = Label(muted=True, wrap=True)
        self.table: ItemTable[T] = ItemTable(name)
        row = QHBoxLayout()
        for each in buttons:
            row.addWidget(each)
        row.insertStretch(0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[GAP] * 4)
        layout.addWidget(self.about)
        layout.addWidget(self.table, 1)
        layout.addLayout(row)
        for earlier, later in zip((self.table, *buttons), buttons, strict=False):
            self.setTabOrder(earlier, later)

    def present(self, columns: Sequence[Column[T]], items: Sequence[T], about: str) -> None:
        row = max(0, self.table.currentIndex().row())
        self.about.setText(about)
        self.table.present(columns, items)
        self.table.go_to(row)
        for each in self._buttons:
            each.setEnabled(bool(items))


def _contents(store: Store, _progress: Progress) -> _Contents:
    games = store.summaries()
    ended = sum(game.state != State.PLAYING for game in games)
    backups = [backup for backup in store.database.backups.described() if backup.games]
    return _Contents(len(games), ended, backups, store.removed_games())


def _about_backups(backups: Sequence[Backup]) -> str:
    if not backups:
        return tr("There is no backup yet. One is made after every game and every other change.")
    return tr(
        "One is made after every game and every other change. Restoring one adds what the record "
        "lacks, and takes nothing away."
    )


def _about_removed(games: Sequence[RemovedGame]) -> str:
    if not games:
        return tr("Nothing is here. A game that you delete waits here until you empty this list.")
    return tr("These games count for nothing until you bring them back.")


def _backup_columns() -> list[Column[Backup]]:
    return [
        Column(tr("Made", "when a backup was"), lambda b: date_and_time(b.made), elastic=True),
        Column(tr("Games"), lambda backup: number(backup.games), numeric=True),
    ]


def _removed_columns() -> list[Column[RemovedGame]]:
    return [
        Column(tr("Started"), lambda game: date_and_time(game.started)),
        Column(tr("Players"), scores_of, elastic=True, briefly=_fewer_players),
        Column(tr("Result"), _how_far),
        Column(tr("Removed"), _why),
    ]


def _fewer_players(game: RemovedGame) -> Iterator[str]:
    for named in range(len(game.names) - 1, 0, -1):
        yield f"{scores_of(game._replace(names=game.names[:named]))} +{len(game.names) - named}"
    yield tr("%Ln player(s)", n=len(game.names))


def _how_far(game: RemovedGame) -> str:
    if game.state == State.FINISHED:
        return tr("Finished")
    if game.state == State.ABANDONED:
        return tr("Abandoned")
    return tr("In round {round}").format(round=game.round)


def _why(game: RemovedGame) -> str:
    text = tr("Deleted on {date}") if game.why is Why.DELETED else tr("Other copy, {date}")
    return text.format(date=date(game.removed))

"""Score sheets as they will be stored, for the player to check and mend before anything is."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.progress import Progress
from fiveofakind.score_sheets.cards import SheetCard
from fiveofakind.score_sheets.games import SheetGame
from fiveofakind.score_sheets.headings import Field, Meaning
from fiveofakind.score_sheets.reading import Reading, games_to_store, read_sheets
from fiveofakind.score_sheets.remarks import remarks_on
from fiveofakind.score_sheets.tables import CardKey, Heading, Mends, Sheets
from fiveofakind.storage.transfer.sheets import Novelty, StoredSheets
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import read_day, tr
from fiveofakind_ui.text.words import row_name, short_name
from fiveofakind_ui.transfer.headings_form import HeadingsForm
from fiveofakind_ui.transfer.preview_model import PreviewLine, PreviewModel
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import confirm, dismiss_button
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours
from fiveofakind_ui.widgets.windows import Dialog, Tabs, button, scrolling

_MOST_FAULTS = 1000
"""In the list. The table marks them all."""
_FEW = 6
_LONGEST_CASE = 200


class _Checked(NamedTuple):
    reading: Reading
    novelties: dict[str, Novelty]
    games: list[SheetGame]


class SheetsPreview(Dialog):
    confirmed = Signal(object)
    """With the ``SheetGame``s to store."""

    def __init__(
        self, parent: QWidget, record: Record, sheets: Sheets, rules: RuleSet, stored: StoredSheets
    ) -> None:
        super().__init__(tr("Import Score Sheets"), parent, lines=QSize(74, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheets, self._stored = sheets, stored
        self._mends, self._checked = Mends(), _Checked(Reading(), {}, [])
        self._earlier_mends: list[Mends] = []
        self._job: Job[_Checked] | None = None
        self._faulty_cells: list[tuple[SheetCard, Meaning | None]] = []
        self.rules = RulesBox(record, rules)
        self.model = PreviewModel(colours(parent), self)
        self.table = _cards_table(self.model)
        self.headings = HeadingsForm(sheets)
        self.tabs = Tabs(self.windowTitle())
        self.notes = QListWidget()
        self.notes.setWordWrap(True)
        self.notes.setAccessibleName(tr("Faults and notes"))
        self.verdict = Label(bold=True, wrap=True)
        self.leave_out_tab = button(tr("Leave Out This &Tab"), self._leave_out_tab)
        self.leave_out_name = button(tr("Leave Out This &Name"), self._leave_out_name)
        buttons = dismiss_button(self, tr("Cancel"))
        self.confirm = buttons.addButton(tr("&Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._lay_out(buttons)

        self.rules.changed.connect(self._check)
        self.model.mended.connect(self._mend_cell)
        self.model.ticked.connect(lambda key, kept: self._keep([key], kept=kept))
        self.headings.corrected.connect(self._mend_heading)
        self.notes.currentRowChanged.connect(self._point_at_fault)
        self.notes.itemActivated.connect(self._show_games)
        self.notes.itemClicked.connect(self._show_games)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo)
        buttons.accepted.connect(self._confirm)
        self.table.setFocus()
        self._check()

    def reject(self) -> None:
        if self._earlier_mends:
            question = tr("Close without importing? What you have mended here will be lost.")
            confirm(self, question, tr("Close"), super().reject)
        else:
            super().reject()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        label = Label(tr("&Rules:"))
        label.setBuddy(self.rules)
        top = QHBoxLayout()
        top.addWidget(Label(short_name(self._sheets.path.name), size=1.3, bold=True), 1)
        top.addWidget(label)
        top.addWidget(self.rules)
        about = tr(
            "Type over a cell to mend it, or untick a line to leave it out. "
            "Your file is not changed."
        )
        advice = QHBoxLayout()
        advice.addWidget(Label(about, muted=True, wrap=True), 1)
        advice.addWidget(self.leave_out_name)
        advice.addWidget(self.leave_out_tab)
        games = QVBoxLayout(page := QWidget())
        games.setContentsMargins(0, 4, 0, 0)
        games.addWidget(self.table, 1)
        games.addLayout(advice)
        self.tabs.addTab(page, tr("Games"))
        self.tabs.addTab(scrolling(self.headings), tr("Headings"))
        self.body.addLayout(top)
        self.body.addWidget(self.tabs, 3)
        self.body.addWidget(self.notes, 1)
        self.foot.addWidget(self.verdict, 1)
        self.foot.addWidget(buttons)
        self.leave_out_tab.setVisible(any(table.tab for table in self._sheets.tables))

    def _mend(self, mends: Mends) -> None:
        self._earlier_mends.append(self._mends)
        self._mends = mends
        self._check()

    def _undo(self) -> None:
        if self._earlier_mends:
            self._mends = self._earlier_mends.pop()._replace(meanings=self._mends.meanings)
            self._check()

    def _mend_cell(self, line: PreviewLine, meaning: Meaning, text: str) -> None:
        """A day is that of the whole game."""
        cards, cells = [line.card], dict(self._mends.cells)
        if meaning is Field.DATE:
            cards = line.group.cards if line.group else cards
            text = day.toString(Qt.DateFormat.ISODate) if (day := read_day(text)) else text
        for card in cards:
            cells[card.key] = {**cells.get(card.key, {}), meaning: text}
        self._mend(self._mends._replace(cells=cells))

    def _mend_heading(self, heading: Heading, meaning: Meaning | None) -> None:
        self._mends = self._mends._replace(meanings={**self._mends.meanings, heading: meaning})
        self._check()

    def _keep(self, keys: Iterable[CardKey], *, kept: bool) -> None:
        before = self._mends.left_out
        self._mend(self._mends._replace(left_out=before - {*keys} if kept else before | {*keys}))

    def _leave_out_tab(self) -> None:
        self._leave_out_alike(lambda card: card.table.tab)

    def _leave_out_name(self) -> None:
        self._leave_out_alike(lambda card: person_key(card.cells[Field.NAME]))

    def _leave_out_alike(self, trait: Callable[[SheetCard], str]) -> None:
        if (index := self.table.currentIndex()).isValid():
            cards = [line.card for line in self.model.lines]
            wanted = trait(cards[index.row()])
            self._keep([card.key for card in cards if trait(card) == wanted], kept=False)

    def _check(self) -> None:
        if self._job:
            self._job.cancel()
        self.confirm.setEnabled(False)
        work = partial(_check, self._sheets, self.rules.rules, self._mends, self._stored)
        self._job = Job(self, work, self._show)

    def _show(self, checked: _Checked) -> None:
        """Show the new reading, with the focus on the same card as before."""
        table, model, index = self.table, self.model, self.table.currentIndex()
        card = model.lines[index.row()].card if index.isValid() else None
        meaning, scrolled = (
            model.meanings[max(0, index.column())],
            table.verticalScrollBar().value(),
        )
        self._checked, reading, columns = checked, checked.reading, model.meanings
        model.present(reading, checked.novelties)
        if model.meanings != columns:  # Otherwise nothing may move under the pointer.
            _size_columns(table)
        table.verticalScrollBar().setValue(scrolled)
        self._list_notes()
        if card and any(line.card.key == card.key for line in model.lines):
            table.setCurrentIndex(model.index_of(card, meaning))
        elif model.lines:
            table.setCurrentIndex(model.index(0, 0))
            self._point_at_fault(0)
        else:
            self.tabs.setCurrentIndex(1)
        self.verdict.setText(_verdict(checked))
        self.confirm.setEnabled(bool(reading.games))
        announce(self, self.verdict.text())

    def _list_notes(self) -> None:
        reading = self._checked.reading
        once = {fault.reason: (card, fault) for card in reading.cards for fault in card.faults}
        faults = list(once.values())[:_MOST_FAULTS]
        self._faulty_cells = [(card, fault.cell) for card, fault in faults]
        self.notes.clear()
        for _, fault in faults:
            self.notes.addItem(f"! {translated(fault.reason, row_name)[:_LONGEST_CASE]}")
            self.notes.item(self.notes.count() - 1).setForeground(colours(self).warning)
        for heading, cases in remarks_on(reading, self._stored.people):
            self.notes.addItem(f"{translated(heading)}: {_first_few(cases)}")
        self.notes.setVisible(self.notes.count() > 0)

    def _point_at_fault(self, row: int) -> None:
        if 0 <= row < len(self._faulty_cells):
            self.table.setCurrentIndex(self.model.index_of(*self._faulty_cells[row]))

    def _show_games(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.table.setFocus()

    def _confirm(self) -> None:
        self.accept()
        self.confirmed.emit(self._checked.games)


def _cards_table(model: PreviewModel) -> QTableView:
    table = QTableView()
    table.setAccessibleName(tr("Games"))
    table.setModel(model)
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(round(1.5 * table.fontMetrics().height()))
    table.horizontalHeader().setResizeContentsPrecision(50)
    table.horizontalHeader().setHighlightSections(False)
    return table


def _size_columns(table: QTableView) -> None:
    """Leave room for what the first four may come to hold."""
    table.resizeColumnsToContents()
    for column, lines in enumerate((11, 6, 4, 6)):
        table.setColumnWidth(
            column, max(table.columnWidth(column), lines * table.fontMetrics().height())
        )


def _check(
    sheets: Sheets, rules: RuleSet, mends: Mends, stored: StoredSheets, progress: Progress
) -> _Checked:
    reading = read_sheets(sheets, rules, mends, progress)
    stored.keep_mended_names(reading)
    compared = zip(reading.games, stored.compare(reading.games), strict=True)
    novelties = {game.setup.id: novelty for game, (novelty, _) in compared}
    as_written = (
        read_sheets(sheets, rules, Mends(mends.meanings))
        if mends.cells or mends.left_out
        else reading
    )
    return _Checked(reading, novelties, games_to_store(reading, as_written))


def _verdict(checked: _Checked) -> str:
    count, reading = Counter(checked.novelties.values()), checked.reading
    if not reading.groups:
        return tr("No game was found. Check the rules and the headings.")
    skipped = len(reading.groups) - len(reading.games)
    parts = {
        tr("%Ln new game(s)", n=count[Novelty.NEW]): True,
        tr("%Ln changed", n=count[Novelty.CHANGED]): count[Novelty.CHANGED],
        tr("%Ln stored already", n=count[Novelty.STORED]): count[Novelty.STORED],
        tr("%Ln will be skipped", n=skipped): skipped,
        tr("%Ln fault(s)", n=len(reading.faults)): reading.faults,
    }
    return " · ".join(text for text, worth_saying in parts.items() if worth_saying)


def _first_few(cases: Sequence[str]) -> str:
    named = [translated(case, row_name)[:_LONGEST_CASE] for case in cases[:_FEW]]
    more = [tr("and %Ln more", n=len(cases) - _FEW)] if len(cases) > _FEW else []
    return "; ".join(named + more)

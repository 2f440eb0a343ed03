"""How score sheets were read, for the player to check and correct before anything is stored."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QWidget,
)

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.score_sheets.cards import SheetRemarks
from fiveofakind.score_sheets.games import Reading, read_sheets
from fiveofakind.score_sheets.headings import Field, Meaning
from fiveofakind.score_sheets.layout import Heading, Sheets
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name, short_name
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.questions import dismiss_button
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import GAP, Dialog, scrolling

_MEANINGS: dict[str, Meaning] = {each.value: each for kind in (Field, Row) for each in kind}
_MOST_HEADINGS = 80
_FEW = 3
_EXAMPLE_LETTERS = 18


class _Found(NamedTuple):
    heading: Heading
    meaning: Meaning | None
    examples: str


class SheetsDialog(Dialog):
    confirmed = Signal(object)
    """With the ``Reading`` to store."""

    def __init__(self, parent: QWidget, record: Record, sheets: Sheets, rules: RuleSet) -> None:
        super().__init__(tr("Import Score Sheets"), parent, lines=QSize(62, 40))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheets = sheets
        self._corrections: dict[Heading, Meaning | None] = {}
        self._job: Job[Reading] | None = None
        self._reading: Reading | None = None
        self.boxes: dict[Heading, QComboBox] = {}
        self.rules = RulesBox(record, rules)
        self.rules.changed.connect(self._check)
        self.area = scrolling(self._headings())
        self.verdict = Label(bold=True, wrap=True)
        self.remarks = Label(wrap=True)
        buttons = dismiss_button(self, tr("Cancel"))
        self.confirm = buttons.addButton(tr("&Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        buttons.accepted.connect(self._confirm)

        label = Label(tr("&Rules:"))
        label.setBuddy(self.rules)
        top = QHBoxLayout()
        top.addWidget(Label(short_name(sheets.path.name), size=1.3, bold=True), 1)
        top.addWidget(label)
        top.addWidget(self.rules)
        about = tr("Check what each heading stands for. Nothing is stored until you import.")
        self.body.addLayout(top)
        self.body.addWidget(Label(about, muted=True, wrap=True))
        self.body.addWidget(self.area, 1)
        self.body.addWidget(self.verdict)
        self.body.addWidget(self.remarks)
        self.foot.addWidget(buttons)
        self.rules.setFocus()
        self._check()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel:  # It scrolls the list, and changes no meaning.
            event.ignore()
            return True
        return False

    def _headings(self) -> QWidget:
        found, options = _found_in(self._sheets), _meaning_names()
        content = Sheet()
        grid = QGridLayout(content)
        grid.setContentsMargins(*[GAP] * 4)
        grid.setHorizontalSpacing(GAP)
        lines = (len(found) + 1) // 2
        for index, (heading, meaning, examples) in enumerate(found):
            text = short_name(translated(heading.text))
            box = self.boxes[heading] = combo_box(text, options, meaning or "")
            box.setAccessibleDescription(examples)
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.installEventFilter(self)
            box.currentIndexChanged.connect(partial(self._correct, heading))
            side, line = divmod(index, lines)
            cells = (Label(text, bold=True), Label(examples, muted=True), box)
            for column, widget in enumerate(cells, 4 * side):
                grid.addWidget(widget, line, column)
        for column in (2, 3, 6):
            grid.setColumnStretch(column, 1)
        grid.setColumnMinimumWidth(3, 3 * GAP)
        grid.setRowStretch(lines, 1)
        return content

    def _correct(self, heading: Heading, _index: int) -> None:
        self._corrections[heading] = _MEANINGS.get(self.boxes[heading].currentData())
        self._check()

    def _check(self) -> None:
        if self._job:
            self._job.cancel()
        self._show(None, tr("Checking…"))
        work = partial(read_sheets, self._sheets, self.rules.rules, dict(self._corrections))
        self._job = Job(self, work, self._checked, failed=self._refused)

    def _checked(self, reading: Reading) -> None:
        count = len(reading.games)
        found = tr("Found %Ln game(s).", n=count) if count else tr("The file holds no games.")
        self._show(reading, found, remarks_on(reading.remarks, few=1))

    def _refused(self, error: Exception) -> None:
        if not (isinstance(error, BadFile) and isinstance(error.__cause__, Exception)):
            raise error
        self._show(
            None, tr("This cannot be imported yet."), [translated(error.__cause__, row_name)]
        )

    def _show(self, reading: Reading | None, verdict: str, remarks: Sequence[str] = ()) -> None:
        self._reading = reading
        self.verdict.setText(verdict)
        self.remarks.setText("\n".join(remarks))
        self.confirm.setEnabled(bool(reading and reading.games))
        if reading or remarks:
            announce(self, " ".join([verdict, *remarks]))

    def _confirm(self) -> None:
        self.accept()
        self.confirmed.emit(self._reading)


def _found_in(sheets: Sheets) -> list[_Found]:
    """Each heading once, however many tables have it."""
    found: dict[Heading, _Found] = {}
    for table in sheets.tables:
        if all(heading in found for heading in table.headings):
            continue
        for index, meaning in enumerate(table.meanings({})):
            cells = islice(filter(None, (entry.cells[index] for entry in table.entries)), _FEW)
            heading = table.headings[index]
            found.setdefault(heading, _Found(heading, meaning, _examples(list(cells))))
    room = _MOST_HEADINGS - sum(each.meaning is not None for each in found.values())
    surplus = [heading for heading, each in found.items() if not each.meaning][max(0, room) :]
    for heading in surplus:
        del found[heading]
    return list(found.values())[:_MOST_HEADINGS]


def _examples(cells: Sequence[str]) -> str:
    """As many whole cells as there is room for."""
    texts = [", ".join(cells[:count]) for count in range(len(cells), 0, -1)] or [""]
    text = " ".join(next((t for t in texts if len(t) <= _EXAMPLE_LETTERS), texts[-1]).split())
    return text if len(text) <= _EXAMPLE_LETTERS else f"{text[: _EXAMPLE_LETTERS - 1]}…"


def _meaning_names() -> dict[str, str]:
    return {
        "": tr("Not used"),
        Field.NAME: tr("Player"),
        Field.GAME: tr("Game", "one that is played"),
        Field.DATE: tr("Date"),
        Field.DATE_DAY_FIRST: tr("Date, day first"),
        Field.DATE_MONTH_FIRST: tr("Date, month first"),
        Field.RULES: tr("Rules"),
        **{row.value: row_name(row) for row in Row},
        Field.UPPER_BONUS: tr("Upper bonus"),
        Field.EXTRA_BONUS: tr("Extra bonus"),
        Field.TOTAL: tr("Total"),
    }


def remarks_on(remarks: SheetRemarks, few: int = _FEW) -> list[str]:
    """A paragraph for each kind, with its first few cases."""

    def listed(cases: Sequence[str], most: int) -> str:
        named = [translated(case)[:120] for case in cases[:most]]
        return "; ".join(named + ["…"] * (len(cases) > most))

    parts = []
    if cases := remarks.unfinished:
        text = tr("%Ln unfinished card(s) left out: {places}", n=len(cases))
        parts.append(text.format(places=listed(cases, _FEW)))
    if cases := remarks.wrong_sums:
        text = tr("Found %Ln wrong sum(s), so the rows count: {places}", n=len(cases))
        parts.append(text.format(places=listed(cases, few)))
    if ignored := list(remarks.ignored):
        parts.append(tr("Not used: {headings}").format(headings=listed(ignored, 2 * _FEW)))
    return parts

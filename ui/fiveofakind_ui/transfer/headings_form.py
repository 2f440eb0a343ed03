"""What each heading of a file stands for, which the player can correct."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
)

from fiveofakind.game.scoring import Row
from fiveofakind.score_sheets.headings import MEANINGS, Field, Meaning
from fiveofakind.score_sheets.tables import Heading, Sheets
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name, short_name
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.windows import GAP

_MOST_HEADINGS = 80
_FEW = 3
_EXAMPLE_LETTERS = 18


class _Found(NamedTuple):
    heading: Heading
    meaning: Meaning | None
    examples: str


class HeadingsForm(Sheet):
    corrected = Signal(object, object)
    """With the ``Heading``, and its ``Meaning`` or None."""

    def __init__(self, sheets: Sheets) -> None:
        super().__init__()
        self.boxes: dict[Heading, QComboBox] = {}
        found, options = _found_in(sheets), meaning_names()
        grid = QGridLayout(self)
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel:  # It scrolls the list, and changes no meaning.
            event.ignore()
            return True
        return False

    def _correct(self, heading: Heading, _index: int) -> None:
        self.corrected.emit(heading, MEANINGS.get(self.boxes[heading].currentData()))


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


def meaning_names() -> dict[str, str]:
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

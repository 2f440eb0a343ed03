"""The cards of score sheets as they will be stored, a line for each, with cells to mend."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from fiveofakind.game.scoring import Row
from fiveofakind.score_sheets.cards import CardState, Fault, SheetCard
from fiveofakind.score_sheets.headings import Field, Meaning
from fiveofakind.score_sheets.reading import CardGroup, Reading
from fiveofakind.storage.transfer.sheets import Novelty
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import date, tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.transfer.headings_form import meaning_names
from fiveofakind_ui.widgets.card.model import Index
from fiveofakind_ui.widgets.labels import tool_tip
from fiveofakind_ui.widgets.theme import Colours

_ROOT = QModelIndex()
_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_LONGEST_CELL = 60
_LABELS = (Field.NAME, Field.GAME, Field.DATE)


class PreviewLine(NamedTuple):
    card: SheetCard
    group: CardGroup | None
    """None for what is passed over."""
    banded: bool


class PreviewModel(QAbstractTableModel):
    """The first column says what becomes of a card, and has the tick that keeps it in."""

    mended = Signal(object, object, str)
    """With a ``PreviewLine``, a ``Meaning`` and the cell's new text."""
    ticked = Signal(object, bool)

    def __init__(self, scheme: Colours, parent: QObject) -> None:
        super().__init__(parent)
        self._scheme = scheme
        self.lines: list[PreviewLine] = []
        self.meanings: list[Meaning | None] = [None]
        self._novelties: Mapping[str, Novelty] = {}

    def present(self, reading: Reading, novelties: Mapping[str, Novelty]) -> None:
        """``novelties`` go by the ids of the games."""
        self.beginResetModel()
        self._novelties = novelties
        blocks: list[tuple[list[SheetCard], CardGroup | None]] = [
            (g.cards, g) for g in reading.groups
        ]
        blocks += [([card], None) for card in reading.passed_over]
        blocks.sort(key=lambda block: block[0][0].key)
        self.lines = [
            PreviewLine(card, group, number % 2 == 1)
            for number, (cards, group) in enumerate(blocks)
            for card in cards
        ]
        used = {meaning for line in self.lines for meaning, cell in line.card.cells.items() if cell}
        used |= {row for line in self.lines if line.card.card for row in line.card.card.rows}
        optional = [m for m in (*Row, Field.EXTRA_BONUS, Field.RULES) if m in used]
        self.meanings = [None, *_LABELS, Field.TOTAL, *optional]
        self.endResetModel()

    def index_of(self, card: SheetCard, meaning: Meaning | None) -> QModelIndex:
        row = next(n for n, line in enumerate(self.lines) if line.card.key == card.key)
        return self.index(row, self.meanings.index(meaning) if meaning in self.meanings else 0)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.meanings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        own = _Flag.ItemIsEditable if index.column() else _Flag.ItemIsUserCheckable
        return super().flags(index) | own

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role != _Role.DisplayRole or orientation is Qt.Orientation.Vertical:
            return None
        meaning = self.meanings[section]
        return meaning_names()[meaning] if meaning else tr("Import", "a heading")

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        line, meaning = self.lines[index.row()], self.meanings[index.column()]
        fault = _fault_in(line.card, meaning)
        match role:
            case _Role.DisplayRole:
                text = _as_stored(line, meaning) if meaning else self._fate(line)
                return f"! {text}" if fault and meaning else text
            case _Role.EditRole if meaning:
                return line.card.cells[meaning]
            case _Role.CheckStateRole if not meaning:
                kept = line.card.state is not CardState.LEFT_OUT
                return Qt.CheckState.Checked if kept else Qt.CheckState.Unchecked
            case _Role.AccessibleDescriptionRole | _Role.ToolTipRole:
                about = translated(fault.reason if fault else line.card.place, row_name)
                return tool_tip(about) if role == _Role.ToolTipRole else about
            case _Role.ForegroundRole:
                stored = line.group and line.group.game
                return self._scheme.warning if fault else None if stored else self._scheme.muted
            case _Role.BackgroundRole:
                return self._scheme.note if fault else self._scheme.band if line.banded else None
            case _Role.TextAlignmentRole if meaning not in (None, *_LABELS):
                return Qt.AlignmentFlag.AlignCenter
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        card, meaning = self.lines[index.row()].card, self.meanings[index.column()]
        if role == _Role.CheckStateRole:
            self.ticked.emit(card.key, Qt.CheckState(value) is Qt.CheckState.Checked)
        elif meaning and (meaning is Field.GAME or value != card.cells[meaning]):
            self.mended.emit(self.lines[index.row()], meaning, value.strip())
        return True

    def _fate(self, line: PreviewLine) -> str:
        if line.group and line.group.game:
            return {
                Novelty.NEW: tr("new"),
                Novelty.STORED: tr("stored already"),
                Novelty.CHANGED: tr("changed"),
            }[self._novelties[line.group.game.setup.id]]
        if line.group and line.group.repeats:
            return tr("twice in the file")
        return {
            CardState.SOUND: tr("waits for its game"),
            CardState.FAULTY: tr("faulty"),
            CardState.UNFINISHED: tr("unfinished"),
            CardState.NO_CARD: tr("no card"),
            CardState.LEFT_OUT: tr("left out"),
        }[line.card.state]


def _fault_in(card: SheetCard, meaning: Meaning | None) -> Fault | None:
    """A cell's fault, or for the first column any of the card's."""
    faults = card.faults + card.wrong_sums if meaning else card.faults
    return next((fault for fault in faults if meaning in (None, fault.cell)), None)


def _as_stored(line: PreviewLine, meaning: Meaning) -> str:
    read, card, game = line.card, line.card.card, line.group and line.group.game
    if meaning is Field.DATE and game:
        return date(game.setup.started) if game.dated else tr("today")
    if meaning is Field.GAME and line.group:
        return line.group.cards[0].label[:_LONGEST_CELL]
    if card and meaning is Field.TOTAL:
        return str(card.total)
    if card and meaning is Field.EXTRA_BONUS:
        return str(card.extra_bonus or "")
    if card and isinstance(meaning, Row) and meaning in card.rows:
        return str(card.rows[meaning])
    return " ".join(read.cells[meaning][:_LONGEST_CELL].split())

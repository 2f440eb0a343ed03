"""A game's cards as a table: a line for each row and sum, a column for each seat."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind_ui.text import rulebook
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import card_name, difficulty_name, row_name
from fiveofakind_ui.widgets.labels import tool_tip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class SumLine(Enum):
    """A line that is worked out, not written."""

    UPPER = auto()
    UPPER_BONUS = auto()
    LOWER = auto()
    EXTRA_BONUS = auto()
    TOTAL = auto()


Line = Row | SumLine


class CellLook(Enum):
    OPEN = auto()
    WRITTEN = auto()
    LATEST = auto()
    PREVIEW = auto()
    PICKED = auto()
    BARRED = auto()
    FIGURE = auto()
    REMARK = auto()


class Cell(NamedTuple):
    look: CellLook
    text: str = ""
    advised: bool = False
    to_move: bool = False
    prize: bool = False
    """Whether five alike are waiting to be written here."""


def lines_of(rules: RuleSet) -> list[Line]:
    return [
        *UPPER_ROWS,
        SumLine.UPPER,
        *([SumLine.UPPER_BONUS] if rules.upper_bonus else []),
        *rules.rows[len(UPPER_ROWS) :],
        *([SumLine.LOWER] if rules.rows != UPPER_ROWS else []),
        *([SumLine.EXTRA_BONUS] if rules.extra_bonus else []),
        SumLine.TOTAL,
    ]


def line_name(line: Line, rules: RuleSet) -> str:
    if isinstance(line, Row):
        return row_name(line)
    match line:
        case SumLine.UPPER:
            return tr("Upper subtotal")
        case SumLine.UPPER_BONUS:
            return tr("Bonus at {target}").format(target=rules.upper_target)
        case SumLine.LOWER:
            return tr("Lower subtotal")
        case SumLine.EXTRA_BONUS:
            return tr("Extra bonus")
        case SumLine.TOTAL:
            return tr("Total")


def figure_in(card: Card, line: SumLine) -> int:
    match line:
        case SumLine.UPPER:
            return card.upper
        case SumLine.UPPER_BONUS:
            return card.upper_bonus
        case SumLine.LOWER:
            return card.lower
        case SumLine.EXTRA_BONUS:
            return card.extra_bonus
        case SumLine.TOTAL:
            return card.total


class CardModel(QAbstractTableModel):
    labels_changed = Signal(int, int)
    """These lines' labels look different. After ``headerDataChanged`` Qt would repaint it all."""
    headings_changed = Signal()
    """Another seat is to move, or has won."""

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.lines = lines_of(game.rules)
        self._cells = self._work_out(None, None, previews=True)

    def present(
        self,
        game: Game,
        picked: Row | None = None,
        advised: Row | None = None,
        *,
        previews: bool = True,
    ) -> None:
        """Tells the views of just the cells that differ, which keeps repaints small."""
        before, self.game = self.game, game
        if before.rules != game.rules or len(before.seats) != len(game.seats):
            self.beginResetModel()
            self.lines = lines_of(game.rules)
            self._cells = self._work_out(picked, advised, previews=previews)
            self.endResetModel()
            return
        old, self._cells = self._cells, self._work_out(picked, advised, previews=previews)
        new, lines = self._cells, range(len(self.lines))
        for seat in range(len(game.seats)):
            for first, last in _runs([old[n, seat] != new[n, seat] for n in lines]):
                self.dataChanged.emit(self.index(first, seat), self.index(last, seat))
        movers = [(old[n, before.to_move], new[n, game.to_move]) for n in lines]
        for first, last in _runs([_standing(was) != _standing(now) for was, now in movers]):
            self.labels_changed.emit(first, last)
        if before.seats != game.seats:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(game.seats) - 1)
        elif _heading(before) != _heading(game):
            self.headings_changed.emit()

    def cell(self, line: int, seat: int) -> Cell:
        return self._cells[line, seat]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.game.seats)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role == _Role.DisplayRole:
            return self.cell(index.row(), index.column()).text
        if role == _Role.AccessibleTextRole:
            return self._spoken(index.row(), index.column())
        if role == _Role.AccessibleDescriptionRole:
            return self._explanation(index.row())
        if role == _Role.ToolTipRole:
            return tool_tip(self._explanation(index.row()))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if orientation is Qt.Orientation.Vertical:
            if role == _Role.ToolTipRole:
                return tool_tip(self._explanation(section))
            return (
                line_name(self.lines[section], self.game.rules)
                if role == _Role.DisplayRole
                else None
            )
        seat = self.game.seats[section]
        if role == _Role.ToolTipRole:
            level = f" ({difficulty_name(seat.player.difficulty)})" if seat.player.computer else ""
            return tool_tip(card_name(seat) + level)
        return card_name(seat) if role == _Role.DisplayRole else None

    def _work_out(
        self, picked: Row | None, advised: Row | None, *, previews: bool
    ) -> dict[tuple[int, int], Cell]:
        game, cells = self.game, {}
        legal = game.legal_rows if previews else {}
        prize = game.card.prize_row(game.dice) if legal else None
        for seat, card in enumerate(game.cards):
            to_move = game.in_progress and seat == game.to_move
            turns = [turn for turn in game.turns_of(seat) if turn.row]
            latest = turns[-1].row if turns and game.in_progress and not to_move else None
            for index, line in enumerate(self.lines):
                if game.is_result and line is not SumLine.TOTAL:
                    cell = Cell(CellLook.REMARK)
                elif isinstance(line, SumLine):
                    cell = _sum_cell(card, line)
                elif line in card.rows:
                    look = CellLook.LATEST if line is latest else CellLook.WRITTEN
                    cell = Cell(look, str(card.rows[line]))
                elif game.seats[seat].put_down:
                    cell = Cell(CellLook.REMARK, "–")
                elif not (to_move and legal and line in card.next_rows):
                    cell = Cell(CellLook.OPEN)
                elif line in legal:
                    look = CellLook.PICKED if line is picked else CellLook.PREVIEW
                    cell = Cell(look, str(legal[line]), line is advised, prize=line is prize)
                else:
                    cell = Cell(CellLook.BARRED, tr("barred"))
                cells[index, seat] = cell._replace(to_move=to_move)
        return cells

    def _spoken(self, line: int, seat: int) -> str:
        cell = self.cell(line, seat)
        value = {
            CellLook.OPEN: tr("open"),
            CellLook.PREVIEW: tr("open, would score {points}"),
            CellLook.PICKED: tr("picked, would score {points}"),
        }.get(cell.look, "{points}")
        name = card_name(self.game.seats[seat])
        label = line_name(self.lines[line], self.game.rules)
        return f"{label}, {name}: {value.format(points=cell.text)}"

    def _explanation(self, index: int) -> str:
        game, line = self.game, self.lines[index]
        if isinstance(line, SumLine):
            return {
                SumLine.UPPER: tr("Ones to Sixes, added up."),
                SumLine.UPPER_BONUS: rulebook.upper_bonus_rule(game.rules),
                SumLine.LOWER: tr("The lower rows, added up."),
                SumLine.EXTRA_BONUS: rulebook.extra_bonus_rule(game.rules),
                SumLine.TOTAL: tr("Every written row, and every bonus."),
            }[line]
        rule = rulebook.row_rule(game.rules, line)
        if game.in_progress and line in game.card.open_rows and line not in game.card.next_rows:
            return f"{rulebook.order_rule(game.card)}\n{rule}"
        placement = game.card.placement(game.dice)
        if placement and self.cell(index, game.to_move).look is CellLook.BARRED:
            return f"{rulebook.joker_rule(placement, game.dice)}\n{rule}"
        return rule


def _runs(changed: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The first and the last line of each stretch that has changed."""
    for differs, run in groupby(range(len(changed)), changed.__getitem__):
        if differs:
            lines = list(run)
            yield lines[0], lines[-1]


def _standing(cell: Cell) -> object:
    """As much of the mover's cell as its line's label may show."""
    return (
        cell.to_move,
        cell.advised,
        cell.prize,
        CellLook.OPEN if cell.look is CellLook.PREVIEW else cell.look,
    )


def _heading(game: Game) -> object:
    return game.to_move, game.in_progress, game.winners


def _sum_cell(card: Card, line: SumLine) -> Cell:
    if line is SumLine.UPPER_BONUS and not card.upper_bonus:
        if card.upper_bonus_missed:
            return Cell(CellLook.FIGURE, number(0))
        return Cell(CellLook.REMARK, tr("%Ln to go", n=card.upper_to_go))
    return Cell(CellLook.FIGURE, number(figure_in(card, line)))

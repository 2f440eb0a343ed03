"""A table of any items, whose texts are made only for the rows in sight."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QIcon, QKeyEvent, QPainter, QPolygonF, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.card.model import Index
from fiveofakind_ui.widgets.labels import tool_tip
from fiveofakind_ui.widgets.painting import rounded
from fiveofakind_ui.widgets.theme import colours, scaled

T = TypeVar("T")

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
_MEASURED_ROWS = 24
_TITLE_SIZE = 0.92
_LEAST_ELASTIC = 4
_PADDING = 0.4
"""On each side of a cell, in lines of text."""


class Column(NamedTuple, Generic[T]):
    title: str
    text: Callable[[T], str]
    key: Callable[[T], Any] | None = None
    """What to sort by, if the table can be sorted by this column."""
    numeric: bool = False
    elastic: bool = False
    """Takes the room that is left, and is cut short if there is too little."""
    bold: bool = False
    icon: Callable[[T], QIcon] | None = None
    alarming: Callable[[T], bool] | None = None
    briefly: Callable[[T], Iterable[str]] | None = None
    """Ever shorter ways to say it, for an elastic column with too little room."""

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        return _Align.AlignVCenter | (_Align.AlignRight if self.numeric else _Align.AlignLeft)


class _Widths(NamedTuple):
    """What a column needs, in the order in which room is given out."""

    least: int
    """With its title on two lines."""
    whole: int
    """So that no text is cut short."""
    ample: int
    """With its title on one line."""


class Items(QAbstractTableModel, Generic[T]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column[T]] = ()
        self.items: Sequence[T] = ()

    def present(self, columns: Sequence[Column[T]], items: Sequence[T]) -> None:
        self.beginResetModel()
        self.columns, self.items = columns, items
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole) or not index.isValid():
            return None
        column = self.columns[index.column()]
        text = column.text(self.items[index.row()])
        if role == _Role.ToolTipRole:
            return tool_tip(text) if column.elastic and text else None
        return text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal:
            return self.columns[section].title if section < len(self.columns) else None
        return None


class ItemTable(QTableView, Generic[T]):
    current_changed = Signal()
    opened = Signal()
    """The current row was double-clicked, or Enter was pressed on it."""

    def __init__(self, name: str, *, whole: bool = False) -> None:
        """A ``whole`` table claims room for all its columns, where others scroll sideways."""
        super().__init__()
        self._whole = whole
        self.rows = Items[T](self)
        self.order: tuple[int, bool] | None = None
        """The column that the rows are sorted by, and whether they descend."""
        self._given: Sequence[T] = ()
        self._widths: list[_Widths] = []
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(self))
        self.setItemDelegate(_Delegate(self))
        self.setModel(self.rows)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self.selectionModel().currentRowChanged.connect(self.current_changed)
        self.doubleClicked.connect(self.opened)

    @property
    def current(self) -> T | None:
        row = self.currentIndex().row()
        return self.rows.items[row] if row >= 0 else None

    def present(self, columns: Sequence[Column[T]], items: Sequence[T]) -> None:
        self._given = items
        if self.order and (key := columns[self.order[0]].key):
            items = sorted(items, key=key, reverse=self.order[1])
        if any(column.key for column in columns):
            self.setAccessibleDescription(tr("Space sorts by the current column."))
        self.rows.present(columns, items)
        self._measure()
        self.current_changed.emit()

    def go_to(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.rows.index(min(row, len(self.rows.items) - 1), column))

    def sort_by(self, column: int) -> None:
        """Numbers begin with the highest. Asking again turns the order round."""
        if not self.rows.columns[column].key:
            return
        descending = self.rows.columns[column].numeric
        self.order = column, descending != (self.order == (column, descending))
        self.present(self.rows.columns, self._given)
        self.go_to(0, column)

    def title(self, column: int) -> str:
        """A column's title, on two lines if the column is too narrow for one."""
        title = self.rows.columns[column].title
        return title if self.columnWidth(column) >= self._widths[column].ample else _broken(title)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        least = QSize(12, 6) * self.fontMetrics().height()
        columns = (
            sum(each.least for each in self._widths) + self.verticalScrollBar().sizeHint().width()
        )
        return least.expandedTo(QSize(columns, 0)) if self._whole else least

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, column = event.key(), self.currentIndex().column()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if column >= 0 and not event.isAutoRepeat():
                self.opened.emit()
        elif key == Qt.Key.Key_Space and column >= 0:
            self.sort_by(column)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if key == Qt.Key.Key_Home else len(self.rows.items), max(0, column))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do not search, which would make the text of every row, thousands perhaps."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_width()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._measure()

    def _measure(self) -> None:
        items = self.rows.items
        sample = [*items[:: max(1, len(items) // _MEASURED_ROWS)], *items[-1:]]
        self._widths = [self._widths_of(column, sample) for column in self.rows.columns]
        self.verticalHeader().setDefaultSectionSize(round(1.55 * self.fontMetrics().height()))
        self.updateGeometry()
        self._share_out_width()

    def _widths_of(self, column: Column[T], sample: Sequence[T]) -> _Widths:
        em = self.fontMetrics().height()
        cells = QFontMetrics(scaled(self.font(), 1, bold=column.bold))
        titles = QFontMetrics(scaled(self.font(), _TITLE_SIZE))
        widest = max((cells.horizontalAdvance(column.text(item)) for item in sample), default=0)
        least = min(widest, _LEAST_ELASTIC * em) if column.elastic else widest
        icon, arrow = 2 * em * bool(column.icon), em // 2 * bool(column.key)
        broken, title = (titles.size(0, t).width() for t in (_broken(column.title), column.title))
        whole = least if column.briefly else widest
        needs = (least, broken), (whole, broken), (whole, title)
        padding = round(2 * _PADDING * em) + 2
        return _Widths(*(max(cell + icon, head + arrow) + padding for cell, head in needs))

    def _share_out_width(self) -> None:
        room = self.viewport().width()
        widths = [each.least for each in self._widths]
        lacking = [each.whole - each.least for each in self._widths]
        widths = _grown(widths, min(sum(lacking), room - sum(widths)), lacking)
        for place, each in enumerate(self._widths):
            if sum(widths) - widths[place] + each.ample <= room:
                widths[place] = each.ample
        weights = [8 if column.elastic else 1 for column in self.rows.columns]
        for place, width in enumerate(_grown(widths, room - sum(widths), weights)):
            self.setColumnWidth(place, width)
        two_lines = any("\n" in self.title(place) for place in range(len(widths)))
        em = self.fontMetrics().height()
        self.horizontalHeader().setFixedHeight(round((1.55 + 0.85 * two_lines) * em))


def _grown(widths: list[int], spare: int, weights: list[int]) -> list[int]:
    ends = [max(0, spare) * part // max(1, sum(weights)) for part in accumulate([0, *weights])]
    return [width + end - start for width, (start, end) in zip(widths, pairwise(ends), strict=True)]


def _broken(title: str) -> str:
    """A title on two lines, broken at the space that is nearest to its middle."""
    spaces = [place for place, letter in enumerate(title) if letter == " "]
    place = min(spaces, key=lambda place: abs(2 * place - len(title)), default=None)
    return title if place is None else f"{title[:place]}\n{title[place + 1 :]}"


class _Header(QHeaderView):
    def __init__(self, table: ItemTable[Any]) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        table = self._table
        scheme, em, column = (
            colours(table),
            table.fontMetrics().height(),
            table.rows.columns[section],
        )
        descending = table.order[1] if table.order and table.order[0] == section else None
        room = QRectF(rect).adjusted(_PADDING * em, 0, -_PADDING * em, 0)
        ink = scheme.muted if descending is None else scheme.ink
        painter.fillRect(rect, scheme.band)
        painter.setFont(scaled(table.font(), _TITLE_SIZE))
        painter.setPen(ink)
        title = table.title(section)
        painter.drawText(room, column.alignment, title)
        if descending is not None:
            reach = painter.fontMetrics().size(0, title).width() + 0.45 * em
            x = room.right() - reach if column.numeric else room.left() + reach
            tip = 0.14 * em if descending else -0.14 * em
            corners = ((-0.22 * em, -tip), (0.22 * em, -tip), (0, tip))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            painter.drawPolygon(
                QPolygonF([QPointF(x + a, room.center().y() + b) for a, b in corners])
            )


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: ItemTable[Any]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, rect = self._table, option.rect
        scheme, em = colours(table), option.fontMetrics.height()
        column, item = table.rows.columns[index.column()], table.rows.items[index.row()]
        if table.selectionModel().isSelected(index):
            painter.fillRect(rect, scheme.tint)
            if index.column() == 0:
                painter.fillRect(rect.x(), rect.y(), 3, rect.height(), scheme.accent)
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, scheme.line)
        room = rect.adjusted(round(_PADDING * em), 0, -round(_PADDING * em), 0)
        if column.icon:
            side = rect.height() - 4
            column.icon(item).paint(painter, room.x(), room.y() + 1, side, side)
            room.setLeft(room.left() + side + em // 3)
        painter.setFont(scaled(option.font, 1, bold=column.bold))
        painter.setPen(scheme.warning if column.alarming and column.alarming(item) else scheme.ink)
        metrics = painter.fontMetrics()
        for text in (column.text(item), *(column.briefly(item) if column.briefly else ())):
            if metrics.horizontalAdvance(text) < room.width():
                break
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, column.alignment, text)
        if table.hasFocus() and table.currentIndex() == index:
            rounded(painter, QRectF(rect), 0, None, scheme.accent)

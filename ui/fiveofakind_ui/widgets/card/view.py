"""The card's table view. It fills its space, and leaves all drawing to a style."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QScrollBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.card.model import CardModel, Cell, Index, Line


class Measures(NamedTuple):
    label_width: int
    heading_height: int
    least_cell: QSize


class CardStyle(Protocol):
    """How a card looks. ``view`` gives the font and the palette of the moment."""

    def measure(self, view: QWidget, rules: RuleSet) -> Measures: ...
    def heading(
        self, view: QWidget, painter: QPainter, rect: QRectF, game: Game, seat: int
    ) -> None: ...
    def label(self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell) -> None:
        """Paint a line's name. ``cell`` is the line's on the card of the seat to move."""

    def cell(
        self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell, focus: bool
    ) -> None: ...


class CardView(QTableView):
    cell_clicked = Signal(Row, object)
    """With the seat, or None for a click on the row's name."""
    row_double_clicked = Signal(Row)
    """Follows ``cell_clicked``, in place of a second one."""

    def __init__(self, cards: CardModel, card_style: CardStyle) -> None:
        super().__init__()
        self.cards, self.card_style = cards, card_style
        self.reading = True
        """Whether the current cell is marked, as it is for someone who moves about with keys."""
        self._clicked_line = -1
        self._in_sight: tuple[int | None, int] = None, cards.game.to_move
        self.pinned_total = _PinnedTotal(self)
        self.setAccessibleName(tr("Scorecard"))
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(labels := _Header(Qt.Orientation.Vertical, self))
        self.setItemDelegate(_Delegate(self))
        self.setModel(cards)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAutoScroll(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for corner in self.findChildren(QWidget):
            if corner.inherits("QTableCornerButton"):
                corner.setMaximumSize(0, 0)
        self.clicked.connect(self._cell_clicked)
        cards.modelReset.connect(self._fit)
        cards.dataChanged.connect(self._cells_changed)
        cards.labels_changed.connect(labels.update_sections)
        cards.headings_changed.connect(self._update_headings)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.rangeChanged.connect(self._stay_in_sight)
        self.horizontalScrollBar().valueChanged.connect(lambda: self.pinned_total.update())
        self._fit()

    def point_at(self, line: int, seat: int) -> None:
        """Move the reading position, wrapping round."""
        index = self.cards.index(line % self.cards.rowCount(), seat % self.cards.columnCount())
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.pinned_total.update()
        self.bring_into_sight(index.row(), index.column())

    def bring_into_sight(self, line: int | None, seat: int) -> None:
        """Scroll to a seat's column and perhaps to a line, now and whenever the room changes."""
        self._in_sight = line, seat
        if seat < self.cards.columnCount() and not self.isColumnHidden(seat):
            left = self.horizontalHeader().sectionPosition(seat)
            _scroll(
                self.horizontalScrollBar(), left, self.columnWidth(seat), self.viewport().width()
            )
        if line is not None and line < self.cards.rowCount():
            top, height = self.verticalHeader().sectionPosition(line), self.rowHeight(line)
            room = self.viewport().height() - self.pinned_total.height()
            _scroll(self.verticalScrollBar(), top, height, room)

    def order_columns(self, seats: Sequence[int]) -> None:
        header = self.horizontalHeader()
        for place, seat in enumerate(seats):
            header.moveSection(header.visualIndex(seat), place)

    def show_only(self, seat: int) -> None:
        for column in range(self.cards.columnCount()):
            self.setColumnHidden(column, column != seat)
        self._share_out_space()

    def click_line(self, index: int, seat: int | None = None) -> None:
        if index >= 0 and isinstance(line := self.cards.lines[index], Row):
            self._clicked_line = index
            self.cell_clicked.emit(line, seat)

    def double_click_line(self, index: int, seat: int | None = None) -> None:
        if index != self._clicked_line:  # The pointer slipped to the next row.
            self.click_line(index, seat)
        elif index >= 0 and isinstance(line := self.cards.lines[index], Row):
            self.row_double_clicked.emit(line)

    def mark_reading(self, reading: bool) -> None:
        if reading != self.reading:
            self.reading = reading
            self.update(self.currentIndex())
            self.pinned_total.update()

    def is_marked(self, index: Index) -> bool:
        return self.reading and self.hasFocus() and self.currentIndex() == index

    def sizeHint(self) -> QSize:
        measures, cell = self._measures, self._measures.least_cell
        return QSize(
            measures.label_width + cell.width() * self.cards.columnCount(),
            measures.heading_height + cell.height() * self.cards.rowCount(),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():  # Letters and digits are the game's, not a search.
            event.ignore()
        else:
            before = self.currentIndex()
            super().keyPressEvent(event)
            if (index := self.currentIndex()) != before:
                self.mark_reading(True)
                self.bring_into_sight(index.row(), index.column())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mark_reading(False)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if event.button() is _LEFT:
            cell = self.indexAt(event.position().toPoint())
            self.double_click_line(cell.row(), cell.column())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.mark_reading(True)
        # Qt is about to name the whole table, and would leave it at that.
        QTimer.singleShot(0, self, self._name_current_cell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_space()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        self._measures = self.card_style.measure(self, self.cards.game.rules)
        self.updateGeometry()
        self._share_out_space()

    def _share_out_space(self) -> None:
        """Fill the view. If it is too small, show whole columns and keep the totals in sight."""
        columns, rows, measures = self.horizontalHeader(), self.verticalHeader(), self._measures
        shown = [n for n in range(columns.count()) if not columns.isSectionHidden(n)]
        least, bar = measures.least_cell, self.verticalScrollBar().sizeHint().width()
        labels = min(measures.label_width, max(0, self.width() - least.width() - bar))
        width, heading = self.width() - labels, measures.heading_height
        height = self.height() - bar * (len(shown) * least.width() > width)
        if heading + rows.count() * least.height() > height:
            heading = min(heading, round(1.5 * self.fontMetrics().height()))
        if too_low := heading + rows.count() * least.height() > height:
            width -= bar
        columns.setFixedHeight(heading)
        rows.setFixedWidth(labels if shown else self.width())
        _share(columns, shown, width, width // max(1, width // least.width()))
        _share(rows, list(range(rows.count())), height - heading, least.height())
        self.updateGeometries()

        foot, total = self.viewport().geometry(), self.rowHeight(rows.count() - 1)
        self.pinned_total.setGeometry(0, foot.bottom() + 1 - total, foot.right() + 1, total)
        self.pinned_total.setVisible(too_low)
        self.pinned_total.raise_()
        self._stay_in_sight()

    def _stay_in_sight(self) -> None:
        self.bring_into_sight(*self._in_sight)

    def _cell_clicked(self, index: QModelIndex) -> None:
        self.click_line(index.row(), index.column())

    def _cells_changed(self, first: QModelIndex, last: QModelIndex) -> None:
        """Repaint the totals and tell a screen reader, which would go on reading its old copy."""
        self.pinned_total.update()
        for line in range(first.row(), last.row() + 1):
            self._tell_screen_reader(line, first.column(), "NameChanged")

    def _update_headings(self) -> None:
        self.horizontalHeader().viewport().update()

    def _name_current_cell(self) -> None:
        if self.hasFocus() and (index := self.currentIndex()).isValid():
            self._tell_screen_reader(index.row(), index.column(), "Focus")

    def _tell_screen_reader(self, line: int, seat: int, what: str) -> None:
        if QAccessible.isActive():
            event = QAccessibleEvent(self, QAccessible.Event[what])
            # The headers count as cells.
            event.setChild((line + 1) * (self.cards.columnCount() + 1) + seat + 1)
            QAccessible.updateAccessibility(event)


def _share(header: QHeaderView, sections: list[int], space: int, least: int) -> None:
    for count, section in enumerate(sections):
        size = space * (count + 1) // len(sections) - space * count // len(sections)
        header.resizeSection(section, max(least, size))


def _scroll(bar: QScrollBar, start: int, length: int, room: int) -> None:
    """Move the bar as little as brings a stretch into the room."""
    bar.setValue(min(start, max(bar.value(), start + length - room)))


class _PinnedTotal(QWidget):
    """Repeats the last line at the foot of a card that scrolls."""

    def __init__(self, view: CardView) -> None:
        super().__init__(view)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        view, cards, style = self._view, self._view.cards, self._view.card_style
        last, labels = len(cards.lines) - 1, view.verticalHeader().width()
        with QPainter(self) as painter:
            label = QRectF(0, 0, labels, self.height())
            style.label(view, painter, label, cards.lines[last], cards.cell(last, 0))
            painter.setClipRect(self.rect().adjusted(labels, 0, 0, 0))
            for seat in range(cards.columnCount()):
                left = labels + view.columnViewportPosition(seat)
                rect = QRectF(left, 0, view.columnWidth(seat), self.height())
                if rect.intersected(painter.clipBoundingRect()).width() > 2:
                    focus = view.is_marked(cards.index(last, seat))
                    style.cell(
                        view, painter, rect, cards.lines[last], cards.cell(last, seat), focus
                    )


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, view: CardView) -> None:
        super().__init__(orientation, view)
        self._view = view
        self._second_click = False
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def update_sections(self, first: int, last: int) -> None:
        """Repaint sections, which Qt's ``headerDataChanged`` misses once the card is scrolled."""
        for section in range(first, last + 1):
            self.updateSection(section)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        view, cards = self._view, self._view.cards
        painter.setFont(view.font())
        if self.orientation() is Qt.Orientation.Horizontal:
            view.card_style.heading(view, painter, QRectF(rect), cards.game, section)
        else:
            cell = cards.cell(section, cards.game.to_move)
            view.card_style.label(view, painter, QRectF(rect), cards.lines[section], cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._second_click = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._second_click = True
        self._view.double_click_line(self._line_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._second_click:
            self._view.click_line(self._line_at(event))

    def _line_at(self, event: QMouseEvent) -> int:
        on_a_line = self.orientation() is Qt.Orientation.Vertical and event.button() is _LEFT
        return self.logicalIndexAt(event.position().toPoint()) if on_a_line else -1


_LEFT = Qt.MouseButton.LeftButton


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: CardView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, line = self._view, index.row()
        focus = view.is_marked(index)
        cell = view.cards.cell(line, index.column())
        view.card_style.cell(
            view, painter, QRectF(option.rect), view.cards.lines[line], cell, focus
        )

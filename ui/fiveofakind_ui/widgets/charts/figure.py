"""Sheets of paper that hold a chart, or one headline number."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.charts.chart import Chart
from fiveofakind_ui.widgets.charts.plot import Plot, Series
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label, tool_tip
from fiveofakind_ui.widgets.painting import Sheet, rounded, smooth_painter
from fiveofakind_ui.widgets.theme import colours


class Panel(Sheet):
    """A sheet with a title, and a caption that shows once it has a text."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = Label(title, size=1.1, bold=True, wrap=True)
        self.caption = Label(muted=True, wrap=True)
        self.caption.hide()
        self.heading = QHBoxLayout()
        self.heading.addWidget(self.title, 1)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(14, 10, 14, 10)
        self.body.setSpacing(4)
        self.body.addLayout(self.heading)
        self.body.addWidget(self.caption)

    def explain(self, caption: str) -> None:
        self.caption.setText(caption)
        self.caption.setVisible(bool(caption))


class Figure(Panel):
    """A chart that turns into the table of its numbers."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.switch = QToolButton()
        self.switch.setText(tr("Table", "of numbers"))
        self.switch.setAccessibleName(tr("Show “{title}” as a table").format(title=title))
        self.switch.setCheckable(True)
        self.switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch.toggled.connect(self._show_view)
        self.heading.addWidget(self.switch, 0, Qt.AlignmentFlag.AlignTop)

        self.chart = Chart()
        self.chart.setAccessibleName(title)
        self.table: ItemTable[int] | None = None
        self.notice = Label(muted=True, wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for view in (self.chart, self.notice):
            self.body.addWidget(view, 1)
        self._show_view()

    def present(self, plot: Plot, caption: str = "") -> None:
        self.chart.present(plot)
        self.explain(caption)
        self._show_view()

    def present_nothing(self, why: str) -> None:
        self.chart.present(None)
        self.notice.setText(why)
        self.explain("")
        self._show_view()

    def _show_view(self) -> None:
        plot = self.chart.plot
        self.switch.setEnabled(plot is not None)
        shown: QWidget = self.chart if plot else self.notice
        if plot and self.switch.isChecked():
            shown = table = self.table or self._add_table()
            places = Column(plot.places_title, plot.heading, elastic=not plot.has_bars)
            table.present([places, *(_column(plot, each) for each in plot.series)], plot.places)
        for view in filter(None, (self.chart, self.notice, self.table)):
            view.setVisible(view is shown)

    def _add_table(self) -> ItemTable[int]:
        self.table = ItemTable(self.title.text())
        self.table.opened.connect(self._row_opened)
        self.body.insertWidget(self.body.indexOf(self.chart), self.table, 1)
        self.setTabOrder(self.chart, self.table)
        return self.table

    def _row_opened(self) -> None:
        if self.table and self.table.current is not None:
            self.chart.chosen.emit(self.table.current)


def _column(plot: Plot, series: Series) -> Column[int]:
    return Column(series.name, lambda place: plot.text(series, place), numeric=True)


class FigureTile(Sheet):
    """One headline number. Pointing at it, or giving it the focus, asks what it counts."""

    consulted = Signal(str)

    def __init__(self, title: str, definition: str) -> None:
        super().__init__()
        self.title = Label(title, muted=True)
        self.value = Label(size=1.9, bold=True)
        self.detail = Label(size=0.9, muted=True, wrap=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setToolTip(tool_tip(definition))
        self.setAccessibleDescription(definition)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 9, 10, 9)
        layout.setSpacing(0)
        for label in (self.title, self.value, self.detail):
            layout.addWidget(label)
        layout.addStretch()

    def present(self, value: str | None, detail: str = "") -> None:
        self.value.setText("–" if value is None else value)
        self.detail.setText(detail)
        self.setAccessibleName(f"{self.title.text()}: {', '.join(filter(None, [value, detail]))}")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with smooth_painter(self) as painter:
                rounded(painter, QRectF(self.rect()), 10, None, colours(self).accent, 2)

    def enterEvent(self, event: QEnterEvent | QEvent) -> None:
        self.consulted.emit(self.accessibleDescription())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.consulted.emit(self.accessibleDescription())

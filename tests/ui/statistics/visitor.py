"""Someone at the statistics or a review, who reads their tables and points at their charts."""

from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from fiveofakind_ui.services import jobs
from tests.ui.player import Player


class Visitor(Player):
    def __init__(self, qtbot, make_window):
        self._qtbot, self._root = qtbot, QWidget()
        self.window = make_window(self._root)
        self.window.resize(1350, 720)

    def leave(self):
        jobs.stop_jobs()
        self._root.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def rest(self):
        """Until all background work is done, and any that follows from it."""

        def idle():
            ended = not jobs._running
            with patch.object(jobs, "Thread", wraps=jobs.Thread) as started:
                QApplication.sendPostedEvents()
            return ended and not started.called

        self.wait_for(idle)

    def tab(self, title):
        bar = self.window.tabs.tabBar()
        index = [bar.tabText(n) for n in range(bar.count())].index(title)
        self.click(bar, bar.tabRect(index).center())
        self.rest()

    def choose(self, box, text):
        box.setFocus()
        self.press("Home" + " Down" * [box.itemText(n) for n in range(box.count())].index(text))
        self.rest()

    def tick(self, box):
        self.click(box, QPoint(6, box.height() // 2))
        self.rest()

    def spot(self, chart, place):
        self.wait_for(lambda: chart.painted)
        return chart.frame(chart.plot).point(place, chart.plot.series[0].values[place]).toPoint()

    def point_at(self, widget, place=None):
        QTest.mouseMove(widget.window().windowHandle(), self.place_of(widget, place))
        self.settle()

    def click_point(self, chart, place):
        self.click(chart, self.spot(chart, place))
        self.rest()

    def click_item(self, table, row):
        self.click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())

    def click_heading(self, table, title):
        header, section = table.horizontalHeader(), headings(table).index(title)
        self.click(header.viewport(), QPoint(header.sectionViewportPosition(section) + 12, 5))

    def numbers(self, figure):
        if not figure.switch.isChecked():
            self.click(figure.switch)
        assert figure.table.isVisible()
        return rows(figure.table)

    def opened(self, kind):
        self.rest()
        (window,) = (each for each in self._root.findChildren(kind) if each.isVisible())
        return window

    def give_file(self, path):
        self.opened(QFileDialog).findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.press("Return")


def headings(table):
    return [each.title for each in table.rows.columns]


def rows(table):
    model = table.model()
    across = range(model.columnCount())
    return [[model.index(row, n).data() for n in across] for row in range(model.rowCount())]


def column(table, title):
    return [row[headings(table).index(title)] for row in rows(table)]

"""A tab's content: its page, built on first view, or a notice of why there is none."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.widgets.dice.cube import paint_die, paint_shadow
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import smooth_painter
from fiveofakind_ui.widgets.windows import GAP, button, scrolling

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay


class Notice(NamedTuple):
    heading: str
    text: str
    action: str
    then: Callable[[], object]


class LazyTab(QWidget):
    built = Signal(StatisticsPage)

    def __init__(self, kind: type[StatisticsPage], record: Record) -> None:
        super().__init__()
        self.kind, self._record = kind, record
        self.page: StatisticsPage | None = None
        self.placard: _Placard | None = None
        self._shown: object = None
        self._layout, self._stack = QVBoxLayout(self), QStackedWidget()
        self._layout.setContentsMargins(0, GAP // 2, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addWidget(self._stack, 1)

    def put_on_top(self, shared: QWidget) -> None:
        """Take over a widget that goes with whichever tab is in front."""
        if shared.parent() is not self:
            self._layout.insertWidget(0, shared)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        if not self.page:
            self.page = self.kind(self._record)
            self._area = scrolling(self.page)
            self._stack.addWidget(self._area)
            self.built.emit(self.page)
        if self._shown != (wanted := (dashboard, self.kind.compares and perfect is not None)):
            self._shown = wanted
            self.page.present(dashboard, perfect)
        self._stack.setCurrentWidget(self._area)

    def outdate(self) -> None:
        self._shown = None

    def present_notice(self, notice: Notice) -> None:
        if not self.placard:
            self.placard = _Placard()
            self._stack.addWidget(self.placard)
        self.placard.present(notice)
        self._stack.setCurrentWidget(self.placard)


class _Placard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Label(size=1.5, bold=True, wrap=True)
        self.text = Label(muted=True, wrap=True)
        self.action = button("", self._act)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addStretch(2)
        layout.addWidget(_Dice())
        for label in (self.heading, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(GAP)
        layout.addWidget(self.action, 0, Qt.AlignmentFlag.AlignCenter)
        layout.addStretch(3)

    def present(self, notice: Notice) -> None:
        self._then = notice.then
        self.heading.setText(notice.heading)
        self.text.setText(notice.text)
        self.action.setText(notice.action)

    def _act(self) -> None:
        self._then()


class _Dice(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(20, 5) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = 0.6 * self.height()
        with smooth_painter(self) as painter:
            for place, tilt in enumerate((-11, 6, -3, 12, -7), -2):
                painter.resetTransform()
                painter.translate(self.width() / 2 + 1.3 * size * place, self.height() / 2)
                painter.rotate(tilt)
                paint_shadow(painter, QPointF(), size, 0.6)
                paint_die(painter, QPointF(), size, 5)

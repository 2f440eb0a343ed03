"""A month of days to choose from, each marked as it was played."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout

from fiveofakind.challenges.days import Days, can_continue, is_played, is_won
from fiveofakind.statistics.summary import GameSummary
from fiveofakind_ui.challenges.day import how_it_stands
from fiveofakind_ui.text.challenges import long_date
from fiveofakind_ui.text.language import number, spoken_locale, tr
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet, rounded, smooth_painter, star
from fiveofakind_ui.widgets.theme import GOLD, GOLD_ON_FELT, ON_FELT, colours, scaled
from fiveofakind_ui.widgets.windows import button

_CENTRE = Qt.AlignmentFlag.AlignCenter
_WEEKS, _WEEK = 6, 7
_FIRST_DAY = date(1990, 1, 1)
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_WEEK,
    Qt.Key.Key_Down: _WEEK,
}
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Month(Sheet):
    chosen = Signal()
    entered = Signal()
    """Enter was pressed on the chosen day."""

    def __init__(self, today: date) -> None:
        super().__init__()
        self.day = self._today = today
        self._days: Days = {}
        self._calendar = Calendar(QLocale().firstDayOfWeek().value - 1)
        self.title = Label(size=1.25, bold=True)
        self.earlier = button("←", partial(self._turn, -1))
        self.earlier.setAccessibleName(tr("Previous month"))
        self.later = button("→", partial(self._turn, 1))
        self.later.setAccessibleName(tr("Next month"))
        self.cells = [DayCell(self) for _ in range(_WEEKS * _WEEK)]

        heading = QHBoxLayout()
        heading.addWidget(self.title, 1)
        heading.addWidget(self.earlier)
        heading.addWidget(self.later)
        self._grid = grid = QGridLayout()
        grid.setSpacing(2)
        for column, weekday in enumerate(self._calendar.iterweekdays()):
            name = spoken_locale().standaloneDayName(weekday + 1, QLocale.FormatType.ShortFormat)
            grid.addWidget(label := Label(name, muted=True), 0, column)
            label.setAlignment(_CENTRE)
            grid.setColumnStretch(column, 1)
        for place, cell in enumerate(self.cells):
            grid.addWidget(cell, 1 + place // _WEEK, place % _WEEK)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[self.fontMetrics().height() * 3 // 4] * 4)
        layout.addLayout(heading)
        layout.addLayout(grid, 1)
        self.choose(today)

    @property
    def current(self) -> "DayCell":
        return next(cell for cell in self.cells if cell.day == self.day)

    def present(self, days: Days, today: date) -> None:
        self._days, self._today = days, today
        self.choose(self.day)

    def choose(self, day: date) -> None:
        """Choose a day, or the nearest that can be chosen. None lies in the future."""
        had_focus = self.window().focusWidget() in self.cells
        if had_focus:
            self.setFocus()  # Its cell may go, and Qt would pass the focus to any neighbour.
        self.day = day = max(_FIRST_DAY, min(day, self._today))
        name = spoken_locale().standaloneMonthName(day.month)
        self.title.setText(f"{name[:1].upper()}{name[1:]} {day.year}")
        first = next(self._calendar.itermonthdates(day.year, day.month))
        for place, cell in enumerate(self.cells):
            each = first + timedelta(place)
            cell.present(each, self._days.get(each), self._today, chosen=day)
        weeks = len(self._calendar.monthdatescalendar(day.year, day.month))
        for week in range(_WEEKS):
            self._grid.setRowStretch(1 + week, week < weeks)
        this_month = (day.year, day.month) == (self._today.year, self._today.month)
        if had_focus or (this_month and self.later.hasFocus()):
            self.current.setFocus()
        self.later.setEnabled(not this_month)
        self.chosen.emit()

    def take_key(self, event: QKeyEvent) -> bool:
        if step := _STEPS.get(event.key()):
            self.choose(self.day + timedelta(step))
        elif months := _PAGES.get(event.key()):
            self._turn(months)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(self._today)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        elif not event.isAutoRepeat():
            self.entered.emit()
        return True

    def _turn(self, months: int) -> None:
        then = QDate(self.day.year, self.day.month, self.day.day).addMonths(months)
        self.choose(date(then.year(), then.month(), then.day()))


class DayCell(QPushButton):
    """A played day is a piece of felt with its score, and a won one has a star as well."""

    def __init__(self, month: Month) -> None:
        super().__init__()
        self._month = month
        self.day = _FIRST_DAY
        self._game: GameSummary | None = None
        self._chosen = self._is_today = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    def present(self, day: date, game: GameSummary | None, today: date, chosen: date) -> None:
        self.day, self._game = day, game if day <= today else None
        self._chosen, self._is_today = day == chosen, day == today
        told = [tr("Today") * self._is_today, long_date(day)]
        told += [how_it_stands(game)] if day <= today else []
        self.setAccessibleName(", ".join(filter(None, told)))
        # The whole month is one stop for Tab.
        policy = Qt.FocusPolicy.StrongFocus if self._chosen else Qt.FocusPolicy.ClickFocus
        self.setFocusPolicy(policy)
        self.setEnabled(day <= today)
        self.setVisible(day.month == chosen.month)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(7, 6) * self.fontMetrics().height() / 2

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._month.take_key(event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, game = colours(self), self._game
        em = min(self.width() / 3.7, self.height() / 3.2)
        font = scaled(self.font(), max(0.9, em / self.fontMetrics().height()))
        face, played = QRectF(self.rect()).adjusted(3, 3, -3, -3), is_played(game)
        with smooth_painter(self) as painter:
            if self._chosen:
                width = 2.5 if self.hasFocus() else 1.2
                rounded(painter, QRectF(self.rect()), 0.5 * em + 3, None, scheme.ink, width)
            if self.isEnabled():
                plain = scheme.tint if self.underMouse() else scheme.band
                unplayed = scheme.note if self._is_today else plain
                rounded(painter, face, 0.5 * em, scheme.felt if played else unplayed)
            painter.setPen(ON_FELT if played else scheme.ink if self.isEnabled() else scheme.muted)
            small = scaled(font, 0.9, bold=self._is_today)
            small.setUnderline(self._is_today)
            painter.setFont(small)
            corner = QRectF(face.left() + 0.3 * em, face.top() + 0.15 * em, 2 * em, 1.1 * em)
            painter.drawText(corner, Qt.AlignmentFlag.AlignVCenter, number(self.day.day))
            if game and (played or can_continue(game)):
                painter.setPen(GOLD_ON_FELT if is_won(game) else painter.pen().color())
                painter.setFont(scaled(font, 1.1, bold=True))
                below = face.adjusted(0, 1.2 * em, 0, 0)
                painter.drawText(below, _CENTRE, number(game.cards[0].total) if played else "…")
            if is_won(game):
                _paint_star(painter, face.topRight() + QPointF(-0.7 * em, 0.72 * em), 0.5 * em)

    def _choose(self) -> None:
        self._month.choose(self.day)


def _paint_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(QPen(GOLD_ON_FELT, 0.1 * radius))
    painter.setBrush(GOLD)
    painter.drawPolygon(star(radius).translated(centre))

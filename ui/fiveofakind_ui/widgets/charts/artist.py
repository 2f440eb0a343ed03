"""Draws a chart. Series differ in shape as well as in colour."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from fiveofakind_ui.widgets.charts.frame import FLAG, SWATCH, Frame
from fiveofakind_ui.widgets.charts.plot import Mark, Series, thinned
from fiveofakind_ui.widgets.painting import rounded
from fiveofakind_ui.widgets.theme import Colours, scaled

_Align = Qt.AlignmentFlag
_CENTRE = _Align.AlignCenter
_LEFT = _Align.AlignLeft | _Align.AlignVCenter
_RIGHT = _Align.AlignRight | _Align.AlignVCenter
_MOST_POINTS = 400
_DOTS = {150: 0.13, 40: 0.2, 0: 0.28}
"""From so many points on, a dot has this radius in lines of text."""
_RUN = 24
_BADGES_ON_A_LINE = 7
_BADGES = ((16, 0), (4, 45), (3, -90), (4, 0), (3, 90), (3, 0))
"""For each colour a regular polygon: its corners, and the angle of the first."""


class Artist:
    def __init__(self, painter: QPainter, frame: Frame, scheme: Colours) -> None:
        self._painter, self._frame, self._scheme = painter, frame, scheme
        self._plot, self._em = frame.plot, frame.em
        self._bar = min(0.68 * frame.pitch, (1.3 if frame.plot.sideways else 3.5) * frame.em)
        self._free_from = 0.0
        self._badged = sum(series.mark is Mark.LINE for series in frame.plot.series) > 1

    def chart(self) -> None:
        self._value_axis()
        self._place_axis()
        self._titles()
        for series in self._plot.series:
            self._series(series)
        for series in self._plot.series:
            for place in series.flags:
                self._flag(self._frame.point(place, series.values[place]), self._ink(series))
        for series, rect in self._frame.legend:
            self._key(series, rect, self._scheme.muted)

    def pointer(self, place: int) -> None:
        """Show which place is meant."""
        frame, scale = self._frame, self._frame.scale
        if self._plot.has_bars:
            band = frame.span(place, frame.pitch, scale.low, scale.high)
            rounded(self._painter, band, 3, _faded(self._scheme.ink, 0.09))
            return
        self._painter.setPen(QPen(self._scheme.muted, 1))
        self._painter.drawLine(frame.point(place, scale.low), frame.point(place, scale.high))
        for series in self._plot.series:
            if series.colour is not None:
                self._badge(series, frame.point(place, series.values[place]), 0.34 * self._em)

    def reading(self, place: int) -> None:
        """A box with the values at a place, on whichever side hides less."""
        frame, plot, em = self._frame, self._plot, self._em
        width_of = frame.metrics.horizontalAdvance
        rows = [width_of(s.name + plot.text(s, place)) + (SWATCH + 1) * em for s in plot.series]
        width = max(width_of(plot.heading(place)), *rows) + em
        box = QRectF(0, 0, min(width, frame.size.width()), (1.1 * len(rows) + 1.7) * em)
        anchor = frame.point(place, frame.scale.high)
        gap = (frame.pitch / 2 if plot.has_bars else 0) + 0.5 * em
        if plot.sideways:
            below = anchor.y() < frame.area.center().y()
            x = frame.size.width() - box.width()
            y = anchor.y() + gap if below else anchor.y() - gap - box.height()
        else:
            after = anchor.x() < frame.area.center().x()
            x, y = anchor.x() + gap if after else anchor.x() - gap - box.width(), anchor.y()
        box.moveTo(self._kept_inside(box.translated(x, y)).topLeft())

        rounded(self._painter, box.translated(0, 2), 0.4 * em, QColor(0, 0, 0, 36))
        rounded(self._painter, box, 0.4 * em, self._scheme.paper, self._scheme.muted)
        line = QRectF(box.left() + em / 2, box.top() + 0.35 * em, box.width() - em, em)
        self._text(line, _LEFT, plot.heading(place), self._scheme.ink)
        for series in plot.series:
            line.translate(0, 1.1 * em)
            self._key(series, line, self._scheme.muted)
            self._text(line, _RIGHT, plot.text(series, place), self._scheme.ink)

    def _value_axis(self) -> None:
        frame, em, last = self._frame, self._em, self._plot.places[-1]
        for value, text in frame.value_ticks().items():
            start, end = frame.point(-0.5, value), frame.point(last + 0.5, value)
            self._painter.setPen(QPen(self._scheme.line, 1))
            self._painter.drawLine(QLineF(_crisp(start), _crisp(end)))
            if self._plot.sideways:
                self._under(end, text)
            else:
                self._text(QRectF(0, start.y() - em / 2, start.x() - 0.4 * em, em), _RIGHT, text)

    def _place_axis(self) -> None:
        frame, em = self._frame, self._em
        for place, text in frame.place_ticks().items():
            foot = frame.point(place, frame.scale.low)
            if self._plot.sideways:
                room = QRectF(0, foot.y() - em / 2, frame.names_width, em)
                self._text(room, _LEFT, text, self._scheme.ink)
                room.setRight(foot.x() - 0.5 * em)
                value = self._plot.text(self._plot.series[0], place)
                self._text(room, _RIGHT, value, self._scheme.ink)
            else:
                self._painter.setPen(QPen(self._scheme.line, 1))
                self._painter.drawLine(_crisp(foot), _crisp(foot + QPointF(0, 0.25 * em)))
                self._under(foot, text)

    def _titles(self) -> None:
        frame, painter = self._frame, self._painter
        flags = _CENTRE | Qt.TextFlag.TextWordWrap
        painter.setPen(self._scheme.muted)
        foot = QRectF(QPointF(), frame.foot_title.size)
        foot.moveCenter(frame.area.center())
        foot.moveTop(frame.area.bottom() + 1.45 * self._em)
        painter.drawText(self._kept_inside(foot), flags, frame.foot_title.text)
        side = QRectF(QPointF(), frame.side_title.size)
        end = max(frame.area.center().y() - side.width() / 2, frame.area.top() - 0.7 * self._em)
        painter.save()
        painter.translate(0, min(end + side.width(), frame.size.height()))
        painter.rotate(-90)
        painter.drawText(side, flags, frame.side_title.text)
        painter.restore()

    def _series(self, series: Series) -> None:
        frame, painter, ink = self._frame, self._painter, self._ink(series)
        places = thinned(series.values, _MOST_POINTS)
        points = [frame.point(place, series.values[place]) for place in places]
        if series.mark is Mark.BARS:
            for place, value in enumerate(series.values):
                if value:
                    self._block(frame.span(place, self._bar, 0, value), ink)
        elif series.mark is Mark.NOTCHES:
            for place, value in enumerate(series.values):
                breadth = min(0.92 * frame.pitch, self._bar + 0.5 * self._em)
                self._notch(frame.span(place, breadth, value, value))
        elif series.mark is Mark.DOTS:
            radius = self._em * next(r for least, r in _DOTS.items() if len(points) >= least)
            for point in points:
                self._dot(point, radius, ink)
        elif series.mark is Mark.DASHES:
            level = series.values[0]
            if min(series.values) == max(series.values):
                points = [frame.point(-0.5, level), frame.point(places[-1] + 0.5, level)]
            painter.setPen(self._pen(series))
            painter.drawPolyline(points)
        else:
            self._line(series, points)

    def _line(self, series: Series, points: list[QPointF]) -> None:
        self._painter.setPen(self._pen(series))
        # Qt strokes a few short runs far faster than one long, jagged one.
        for first in range(0, len(points) - 1, _RUN):
            self._painter.drawPolyline(points[first : first + _RUN + 1])
        if self._badged:
            for point in points[:: -math.ceil(len(points) / _BADGES_ON_A_LINE)]:
                self._badge(series, point, 0.24 * self._em)

    def _key(self, series: Series, rect: QRectF, ink: QColor) -> None:
        """A sample of the series, and its name."""
        em = self._em
        middle, half = QPointF(rect.left() + 0.65 * em, rect.center().y()), QPointF(0.6 * em, 0)
        if series.mark is Mark.BARS:
            block = QRectF(middle - QPointF(0.45, 0.3) * em, middle + QPointF(0.45, 0.3) * em)
            self._block(block, self._ink(series))
        elif series.mark is Mark.NOTCHES:
            self._notch(QRectF(middle.x(), middle.y() - 0.45 * em, 0, 0.9 * em))
        elif series.mark is Mark.DOTS:
            self._dot(middle, 0.2 * em, self._ink(series))
        else:
            self._painter.setPen(self._pen(series))
            self._painter.drawLine(middle - half, middle + half)
            if self._badged and series.mark is Mark.LINE:
                self._badge(series, middle, 0.3 * em)
        self._text(rect.adjusted(SWATCH * em, 0, 0, 0), _LEFT, series.name, ink)

    def _block(self, rect: QRectF, ink: QColor) -> None:
        """Paler within its outline, so that a yardstick shows on top of it."""
        rect = QRectF(rect.toRect())
        rounded(self._painter, rect, 2, self._scheme.paper)
        rounded(self._painter, rect, 2, _faded(ink, 0.45), ink)

    def _notch(self, line: QRectF) -> None:
        half = 0.09 * self._em
        rect = line.adjusted(-half, 0, half, 0)
        rounded(self._painter, rect, 1, self._scheme.ink)

    def _dot(self, centre: QPointF, radius: float, ink: QColor) -> None:
        self._painter.setPen(QPen(ink, 1))
        self._painter.setBrush(_faded(ink, 0.2))
        self._painter.drawEllipse(centre, radius, radius)

    def _flag(self, centre: QPointF, ink: QColor) -> None:
        radius = FLAG * self._em
        self._painter.setPen(QPen(ink, 1.5))
        self._painter.setBrush(self._scheme.paper)
        self._painter.drawEllipse(centre, radius, radius)
        self._painter.save()
        self._painter.setFont(scaled(self._painter.font(), 0.9, bold=True))
        self._text(
            QRectF(centre, centre).adjusted(-radius, 0, radius, 0), _CENTRE, "!", self._scheme.ink
        )
        self._painter.restore()

    def _badge(self, series: Series, centre: QPointF, radius: float) -> None:
        corners, first = _BADGES[(series.colour or 0) if self._badged else 0]
        radius *= 1 + 3 / corners**2  # Fewer corners look smaller.
        angles = (math.radians(first + 360 * n / corners) for n in range(corners))
        self._painter.setPen(QPen(self._scheme.paper, 1.2))
        self._painter.setBrush(self._ink(series))
        self._painter.drawPolygon(
            QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in angles])
        )

    def _pen(self, series: Series) -> QPen:
        if series.mark is Mark.DASHES:
            return QPen(self._ink(series), 0.085 * self._em, Qt.PenStyle.DashLine)
        solid, round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap
        return QPen(
            self._ink(series), 0.14 * self._em, solid, round_ends, Qt.PenJoinStyle.RoundJoin
        )

    def _ink(self, series: Series) -> QColor:
        return self._scheme.ink if series.colour is None else self._scheme.series[series.colour]

    def _under(self, point: QPointF, text: str) -> None:
        """Write along the foot of the chart, from left to right."""
        width = min(self._frame.metrics.horizontalAdvance(text) + 2, self._frame.size.width())
        rect = QRectF(point.x() - width / 2, point.y() + 0.3 * self._em, width, self._em)
        rect.moveLeft(max(rect.left(), self._frame.side_title.size.height() + 2))
        rect = self._kept_inside(rect)
        if rect.left() >= self._free_from:  # Or it would run into the one before.
            self._free_from = rect.right() + 0.3 * self._em
            self._text(rect, _CENTRE, text)

    def _kept_inside(self, rect: QRectF) -> QRectF:
        size = self._frame.size
        x = max(0, min(rect.left(), size.width() - rect.width()))
        y = max(0, min(rect.top(), size.height() - rect.height()))
        return QRectF(QPointF(x, y), rect.size())

    def _text(
        self, rect: QRectF, align: Qt.AlignmentFlag, text: str, ink: QColor | None = None
    ) -> None:
        self._painter.setPen(self._scheme.muted if ink is None else ink)
        shown = self._frame.metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
        self._painter.drawText(rect, align | Qt.TextFlag.TextDontClip, shown)


def _faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def _crisp(point: QPointF) -> QPointF:
    return QPointF(math.floor(point.x()) + 0.5, math.floor(point.y()) + 0.5)

"""Where everything in a chart goes."""

import math
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF

from fiveofakind_ui.widgets.charts.plot import Plot, Scale, Series

SWATCH = 1.7
"""The room for a series' sample before its name, in lines of text."""
FLAG = 0.42
"""A flag's radius, in lines of text."""
_WIDEST_PITCH = 2.4
_SHORTEST_BARS = 4


class Title(NamedTuple):
    """An axis's title, on as many lines as it needs."""

    text: str
    size: QSizeF


class Frame:
    def __init__(self, plot: Plot, size: QSizeF, metrics: QFontMetricsF) -> None:
        self.plot, self.size, self.metrics = plot, size, metrics
        self.em = em = metrics.height()
        self.legend = self._lay_out_legend()
        top = (self.legend[-1][1].bottom() if self.legend else 0) + 0.7 * em
        self.foot_title = self._wrapped(
            plot.values_title if plot.sideways else plot.places_title, size.width()
        )
        self.side_title = self._wrapped(
            "" if plot.sideways else plot.values_title, size.height() - top + 0.7 * em
        )
        bottom = size.height() - 1.5 * em - self.foot_title.size.height()

        if plot.sideways:
            names = max(metrics.horizontalAdvance(plot.label(place)) for place in plot.places)
            values = (plot.text(plot.series[0], place) for place in plot.places)
            figures = max(map(metrics.horizontalAdvance, values)) + 1.3 * em
            right = size.width() - em
            self.names_width = min(names + 1, right - figures - _SHORTEST_BARS * em)
            left = self.names_width + figures
            bottom = min(bottom, top + _WIDEST_PITCH * em * len(plot.places))
            self.scale = self._scale((right - left) / (3.4 * em))
        else:
            self.scale = self._scale((bottom - top) / (1.7 * em))
            figures = max(map(metrics.horizontalAdvance, self.value_ticks().values()))
            left = self.side_title.size.height() + 0.8 * em + figures
            right = size.width() - 0.7 * em
        self.area = QRectF(left, top, max(1, right - left), max(1, bottom - top))
        length = self.area.height() if plot.sideways else self.area.width()
        self.pitch = length / len(plot.places)
        """The room for each place."""

    def point(self, place: float, value: float) -> QPointF:
        area, along, share = self.area, (place + 0.5) * self.pitch, self.scale.share(value)
        if self.plot.sideways:
            return QPointF(area.left() + share * area.width(), area.top() + along)
        return QPointF(area.left() + along, area.bottom() - share * area.height())

    def span(self, place: int, breadth: float, start: float, end: float) -> QRectF:
        """The rectangle from one value to another at a place, ``breadth`` pixels across."""
        half = breadth / self.pitch / 2
        return QRectF(self.point(place - half, start), self.point(place + half, end)).normalized()

    def place_at(self, position: QPointF) -> int | None:
        if not self.area.adjusted(-self.em, -self.em, self.em, self.em).contains(position):
            return None
        for series in self.plot.series:  # A flag is wider than its place.
            for place in series.flags:
                if (
                    QLineF(position, self.point(place, series.values[place])).length()
                    < FLAG * self.em
                ):
                    return place
        inside = position - self.area.topLeft()
        place = math.floor((inside.y() if self.plot.sideways else inside.x()) / self.pitch)
        return min(max(place, 0), self.plot.places[-1])

    def value_ticks(self) -> dict[float, str]:
        return {value: self.plot.write(value, self.scale.decimals) for value in self.scale.ticks}

    def place_ticks(self) -> dict[int, str]:
        """Every one, or every second or third, as there is room."""
        plot = self.plot
        ticks = list((plot.ticks or {place: plot.label(place) for place in plot.places}).items())
        widest = max(self.metrics.horizontalAdvance(text) for _, text in ticks)
        needed = 0.7 * self.em if plot.sideways else widest + 0.6 * self.em
        for stride in range(1, len(ticks)):
            if all((b - a) * self.pitch >= needed for (a, _), (b, _) in pairwise(ticks[::stride])):
                return dict(ticks[::stride])
        return dict(ticks[:1])

    def _wrapped(self, text: str, length: float) -> Title:
        box = self.metrics.boundingRect(QRectF(0, 0, length, 0), Qt.TextFlag.TextWordWrap, text)
        return Title(text, QSizeF(box.width() + 1, box.height()) if text else QSizeF(0, 0))

    def _scale(self, most_steps: float) -> Scale:
        low = min(min(series.values) for series in self.plot.series)
        high = max(max(series.values) for series in self.plot.series)
        if self.plot.reach is not None:
            high = max(high, self.plot.reach)
        return Scale.around(min(low, 0) if self.plot.has_bars else low, high, int(most_steps))

    def _lay_out_legend(self) -> list[tuple[Series, QRectF]]:
        if len(self.plot.series) == 1:
            return []
        legend, x, y = [], 0.0, 0.0
        for series in self.plot.series:
            width = SWATCH * self.em + self.metrics.horizontalAdvance(series.name) + 1
            if x and x + width > self.size.width():
                x, y = 0, y + 1.1 * self.em
            legend.append((series, QRectF(x, y, width, self.em)))
            x += width + self.em
        return legend

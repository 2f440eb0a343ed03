"""What a chart shows, apart from how it is drawn: some series over the same places."""

import math
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from fiveofakind_ui.text.language import number, percent


class Mark(Enum):
    BARS = auto()
    DOTS = auto()
    LINE = auto()
    DASHES = auto()
    """A yardstick for a line, or for a whole chart."""
    NOTCHES = auto()
    """A yardstick for each bar."""


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    mark: Mark
    colour: int | None = None
    """One of the theme's series. Yardsticks have none, and are drawn in ink."""
    decimals: int = 1
    flags: Mapping[int, str] = MappingProxyType({})
    """Places that call for attention, each with a word for why."""


class Plot(NamedTuple):
    places_title: str
    values_title: str
    label: Callable[[int], str]
    """What a place is called. Asked for late, as there may be thousands."""
    series: Sequence[Series]
    write: Callable[[float, int], str] = number
    ticks: Mapping[int, str] | None = None
    """The places that the axis may name. By default all, with their labels."""
    sideways: bool = False
    reach: float | None = None
    """A value that the axis must show, however low the series are."""

    @property
    def places(self) -> range:
        return range(len(self.series[0].values))

    @property
    def has_bars(self) -> bool:
        return any(series.mark is Mark.BARS for series in self.series)

    def text(self, series: Series, place: int) -> str:
        return self.write(series.values[place], series.decimals)

    def heading(self, place: int) -> str:
        """The label, and any flags."""
        flags = (series.flags[place] for series in self.series if place in series.flags)
        return " – ".join([self.label(place), *flags])

    def reading(self, place: int) -> str:
        values = (f"{series.name}: {self.text(series, place)}" for series in self.series)
        return "; ".join([self.heading(place), *values])


def per_cent(value: float, decimals: int) -> str:
    """Write a value from 0 to 100 as a percentage."""
    return percent(value / 100, decimals)


class Scale(NamedTuple):
    """An axis that begins and ends on round numbers."""

    low: float
    high: float
    step: float

    @classmethod
    def around(cls, low: float, high: float, most_steps: int) -> "Scale":
        if high - low < 1e-6:
            low, high = (low - 1 if low else 0), high + 1
        rough = (high - low) / max(2, most_steps)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        return cls(math.floor(low / step) * step, math.ceil(high / step) * step, step)

    @property
    def ticks(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [self.low + self.step * count for count in range(steps + 1)]

    @property
    def decimals(self) -> int:
        return max(0, -math.floor(math.log10(self.step) + 1e-9))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def thinned(values: Sequence[float], most: int) -> list[int]:
    """About so many evenly spaced places, and always the last, the highest and the lowest."""
    spaced = range(0, len(values), math.ceil(len(values) / most))
    return sorted({*spaced, len(values) - 1, values.index(max(values)), values.index(min(values))})

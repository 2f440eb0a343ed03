"""Where the points come from, beside what perfect play gets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fiveofakind.game.rules import RuleSet
from fiveofakind.statistics.dashboard import Dashboard, spread
from fiveofakind.statistics.figures import row_averages
from fiveofakind.statistics.summary import CardSummary
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import row_name, short_name
from fiveofakind_ui.widgets.charts.figure import Figure
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series, per_cent
from fiveofakind_ui.widgets.portraits import colour_of

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_BANDS = (5, 10, 20, 50, 100, 200)
_MOST_BANDS = 20


class Scores(StatisticsPage):
    compares = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.distribution = Figure(tr("Distribution of scores"))
        self.rows = Figure(tr("Average of each row"))
        self.grid.addWidget(self.distribution, 0, 0)
        self.grid.addWidget(self.rows, 0, 1)
        self.grid.setRowStretch(0, 1)
        self.grid.setColumnStretch(0, 5)
        self.grid.setColumnStretch(1, 4)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        cards, rules = [entry.card for entry in dashboard.full], dashboard.wanted.rules
        person = dashboard.wanted.person
        if not cards:
            for figure in (self.distribution, self.rows):
                figure.present_nothing(tr("Fill a card, and its score will appear here."))
            return
        self.distribution.present(_distribution(person, cards, rules, perfect))
        results = sum(card.only_total for card in cards)
        self.rows.setVisible(results < len(cards))
        if results < len(cards):
            without = tr("without %Ln bare total(s)", n=results) if results else ""
            self.rows.present(_rows(person, cards, rules, perfect), without)


def _distribution(
    person: str, cards: Sequence[CardSummary], rules: RuleSet, perfect: PerfectPlay | None
) -> Plot:
    most = sum(points[-1] for points in rules.possible_points.values())
    band = next(width for width in _BANDS if most <= width * _MOST_BANDS)
    bands = spread([card.total for card in cards], perfect.distribution if perfect else (), band)
    series = [
        Series(
            short_name(person),
            [100 * share for share in bands.shares],
            Mark.BARS,
            colour_of(person),
        )
    ]
    if perfect:
        ideal = [100 * share for share in bands.yardstick]
        series.append(Series(tr("Perfect play"), ideal, Mark.DASHES))

    def label(place: int) -> str:
        low, high = number(bands.starts[place]), number(bands.starts[place] + band - 1)
        if len(bands.starts) > 1 and place == 0:
            return tr("up to {score}").format(score=high)
        if place == len(bands.starts) - 1 and place:
            return tr("{score} or more").format(score=low)
        return f"{low}–{high}"

    ticks = {place: number(start) for place, start in enumerate(bands.starts)}
    title = tr("Score, in bands of {width}").format(width=band)
    return Plot(title, tr("Share of full cards"), label, series, per_cent, ticks)


def _rows(
    person: str, cards: Sequence[CardSummary], rules: RuleSet, perfect: PerfectPlay | None
) -> Plot:
    series = [
        Series(
            short_name(person),
            list(row_averages(cards, rules).values()),
            Mark.BARS,
            colour_of(person),
        )
    ]
    if perfect:
        ideal = [perfect.rows[row] for row in rules.rows]
        series.append(Series(tr("Perfect play"), ideal, Mark.NOTCHES))
    names = [row_name(row) for row in rules.rows]
    return Plot(tr("Row"), tr("Average points"), names.__getitem__, series, sideways=True)

"""The record against each opponent, and each difficulty."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon

from fiveofakind.game.seats import Difficulty
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.figures import Entry, Rivalry, rivalries
from fiveofakind.statistics.matches import seat_of
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage, over_time, rival_name
from fiveofakind_ui.text.language import number, percent, signed, tr
from fiveofakind_ui.text.words import difficulty_name
from fiveofakind_ui.widgets.charts.figure import Figure, Panel
from fiveofakind_ui.widgets.charts.plot import Mark, Series
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.portraits import colour_of, portrait_for

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay


class _Contests(NamedTuple):
    """The finished games against others."""

    entries: list[Entry]
    margins: list[int]
    rivalries: list[Rivalry]

    @classmethod
    def among(cls, entries: list[Entry]) -> _Contests:
        decided = [entry for entry in entries if entry.card.outcome]
        decided = [entry for entry in decided if any(card.outcome for card in entry.rivals)]
        margins = [e.card.total - max(c.total for c in e.rivals if c.outcome) for e in decided]
        return cls(decided, margins, rivalries(decided))


class Opponents(StatisticsPage):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._colour = 0
        panel = Panel(tr("Record against each opponent"))
        panel.explain(
            tr("Between two players the higher total won, whoever else sat at the table.")
        )
        self.table: ItemTable[Rivalry] = ItemTable(panel.title.text(), whole=True)
        self.table.order = 0, False
        panel.body.addWidget(self.table, 1)
        self.margins = Figure(tr("Margin over the best opponent"))
        self.margins.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.margins.chart.chosen.connect(self._open_point)
        self._contests: list[Entry] = []
        self.grid.addWidget(panel, 0, 0)
        self.grid.addWidget(self.margins, 1, 0)
        self.grid.setRowStretch(0, 6)
        self.grid.setRowStretch(1, 5)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self._colour = colour_of(dashboard.wanted.person)
        self.work_out(lambda _: _Contests.among(dashboard.entries), self._show)

    def _show(self, contests: _Contests) -> None:
        self._contests, margins, found = contests
        self.table.present(_columns(), found)
        if not found:
            self.margins.present_nothing(
                tr("Finish a game against a computer or a friend, and it will appear here.")
            )
            return
        games = Series(tr("Margin"), margins, Mark.DOTS, self._colour, decimals=0)
        trend = over_time(self._contests, tr("Points"), games, (tr("Draw", "a result"), 0))
        self.margins.present(trend._replace(write=signed))

    def _open_point(self, place: int) -> None:
        self.replay_requested.emit(self._contests[place].game.id)


def _columns() -> list[Column[Rivalry]]:
    def counted(title: str, count: Callable[[Rivalry], int]) -> Column[Rivalry]:
        return Column(title, lambda each: number(count(each)), count, numeric=True)

    return [
        Column(
            tr("Opponent"),
            lambda each: rival_name(each.rival),
            lambda each: (rival_name(each.rival).casefold(), _rank(each)),
            elastic=True,
            icon=_portrait,
        ),
        Column(tr("Difficulty"), _level, _rank),
        counted(tr("Games"), _games),
        counted(tr("Wins"), attrgetter("wins")),
        counted(tr("Losses"), attrgetter("losses")),
        counted(tr("Draws"), attrgetter("draws")),
        Column(tr("Win rate"), lambda each: percent(_rate(each)), _rate, numeric=True, bold=True),
    ]


def _games(rivalry: Rivalry) -> int:
    return rivalry.wins + rivalry.losses + rivalry.draws


def _rate(rivalry: Rivalry) -> float:
    return rivalry.wins / _games(rivalry)


def _level(rivalry: Rivalry) -> str:
    level = rivalry.rival.difficulty
    return difficulty_name(Difficulty(level)) if level else ""


def _rank(rivalry: Rivalry) -> int:
    return [None, *Difficulty].index(rivalry.rival.difficulty)


def _portrait(rivalry: Rivalry) -> QIcon:
    return portrait_for(seat_of(rivalry.rival))

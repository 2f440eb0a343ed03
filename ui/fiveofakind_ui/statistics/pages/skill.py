"""Skill and luck over time, and where the points are lost."""

from __future__ import annotations

from collections.abc import Mapping
from statistics import fmean
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from fiveofakind.statistics.dashboard import Dashboard, SkillHistory, form
from fiveofakind.statistics.figures import Entry
from fiveofakind.statistics.skill import RECENT
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage, over_time
from fiveofakind_ui.text.coach.skill import left_out
from fiveofakind_ui.text.language import number, signed, tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.charts.figure import Figure, FigureTile
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series
from fiveofakind_ui.widgets.labels import Label

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_LOST, _LUCK = 1, 2
"""Their colours."""


class SkillAndLuck(StatisticsPage):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._entries: list[Entry] = []
        self.lost = Figure(tr("Skill: points lost by choices"))
        self.luck = Figure(tr("Luck: points given by the dice"))
        self.rows = Figure(tr("Losses by row"))
        self.left_out = Label(muted=True, wrap=True)
        self.mean_lost = FigureTile(
            tr("Lost by choices"),
            tr("The expected points given up against the best moves, added up."),
        )
        self.mean_luck = FigureTile(
            tr("Luck"), tr("How much the rolls raised or lowered the expected total, added up.")
        )
        for figure in (self.lost, self.luck):
            figure.chart.setCursor(Qt.CursorShape.PointingHandCursor)
            figure.chart.chosen.connect(self._open_point)
        trends, losses = QVBoxLayout(), QGridLayout()
        self.grid.addLayout(trends, 0, 0)
        self.grid.addLayout(losses, 0, 1)
        self.grid.addWidget(self.left_out, 1, 0, 1, 2)
        self.grid.setRowStretch(0, 1)
        self.grid.setColumnStretch(0, 5)
        self.grid.setColumnStretch(1, 4)
        trends.addWidget(self.lost, 1)
        trends.addWidget(self.luck, 1)
        losses.addWidget(self.mean_lost, 0, 0)
        losses.addWidget(self.mean_luck, 0, 1)
        losses.addWidget(self.rows, 1, 0, 1, 2)
        losses.setRowStretch(1, 1)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self.work_out(
            lambda store: form(dashboard.full, store.findings.of(dashboard.wanted.person)),
            lambda found: self._show(found, dashboard),
        )

    def _show(self, found: SkillHistory, dashboard: Dashboard) -> None:
        self._entries = entries = found.entries
        on_paper = sum(entry.card.paper for entry in dashboard.full)
        self.left_out.setText(left_out(on_paper))
        self.left_out.setVisible(on_paper > 0)
        if not entries:
            for figure in (self.lost, self.luck, self.rows):
                figure.present_nothing(
                    tr("The coach goes through each full card once its game ends.")
                )
            self.mean_lost.present(None)
            self.mean_luck.present(None)
            return
        basis = tr("per game, in the latest %Ln game(s)", n=min(RECENT, len(entries)))
        self.mean_lost.present(number(fmean(found.lost[-RECENT:]), 1), basis)
        self.mean_luck.present(signed(fmean(found.luck[-RECENT:]), 1), basis)
        lost = Series(tr("Lost"), found.lost, Mark.DOTS, _LOST)
        self.lost.present(over_time(entries, tr("Points"), lost, (tr("Perfect play"), 0)))
        luck = Series(tr("Luck"), found.luck, Mark.DOTS, _LUCK)
        plot = over_time(entries, tr("Points"), luck, (tr("Average dice"), 0))
        self.luck.present(plot._replace(write=signed))
        rows: dict[str, str] = {row: row_name(row) for row in dashboard.wanted.rules.rows}
        self.rows.present(
            _losses(tr("Row"), rows, found.lost_by_row),
            tr("In the same games, by the row that the turn ended in."),
        )

    def _open_point(self, place: int) -> None:
        self.review_requested.emit(self._entries[place].game.id)


def _losses(title: str, names: Mapping[str, str], lost: Mapping[str, float]) -> Plot:
    keys = sorted(names, key=lambda key: -lost.get(key, 0))
    unit = tr("Points lost per game")
    series = [Series(unit, [lost.get(key, 0) for key in keys], Mark.BARS, _LOST, decimals=2)]
    return Plot(title, unit, lambda place: names[keys[place]], series, sideways=True)

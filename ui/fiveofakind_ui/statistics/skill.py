"""Skill and luck over time, and where the points are lost."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from fiveofakind.statistics.dashboard import Dashboard, SkillHistory, form
from fiveofakind.statistics.figures import Entry
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.page import StatisticsPage, over_time
from fiveofakind_ui.text.language import number, signed, tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.charts.figure import Figure, FigureTile
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series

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
        self.kinds = Figure(tr("Losses by decision"))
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
        self.grid.setColumnStretch(0, 3)
        self.grid.setColumnStretch(1, 4)
        trends.addWidget(self.lost, 1)
        trends.addWidget(self.luck, 1)
        for place, sheet in enumerate((self.mean_lost, self.mean_luck, self.rows, self.kinds)):
            losses.addWidget(sheet, *divmod(place, 2))
            losses.setColumnStretch(place % 2, 1)
        losses.setRowStretch(1, 1)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self.work_out(
            lambda store: form(dashboard.full, store.findings.of(dashboard.wanted.person)),
            lambda found: self._show(found, dashboard),
        )

    def _show(self, found: SkillHistory, dashboard: Dashboard) -> None:
        self._entries = entries = found.entries
        if not entries:
            for figure in (self.lost, self.luck, self.rows, self.kinds):
                figure.present_nothing(
                    tr("The coach goes through each full card once its game ends.")
                )
            self.mean_lost.present(None)
            self.mean_luck.present(None)
            return
        basis = tr("per game, over %Ln game(s)", n=len(entries))
        self.mean_lost.present(number(sum(found.lost) / len(entries), 1), basis)
        self.mean_luck.present(signed(sum(found.luck) / len(entries), 1), basis)
        lost = Series(tr("Lost"), found.lost, Mark.DOTS, _LOST)
        self.lost.present(over_time(entries, tr("Points"), lost, (tr("Perfect play"), 0)))
        luck = Series(tr("Luck"), found.luck, Mark.DOTS, _LUCK)
        plot = over_time(entries, tr("Points"), luck, (tr("Average dice"), 0))
        self.luck.present(plot._replace(write=signed))
        rows: dict[str, str] = {row: row_name(row) for row in dashboard.wanted.rules.rows}
        self.rows.present(
            _losses(tr("Row"), rows, found.lost_by_row), tr("By the row that the turn ended in.")
        )
        self.kinds.present(
            _losses(tr("Decision"), _kinds(), found.lost_by_kind),
            tr("Stopping early is scoring when a roll was better. Rolling on is the reverse."),
        )

    def _open_point(self, place: int) -> None:
        self.review_wanted.emit(self._entries[place].game.id)


def _kinds() -> dict[str, str]:
    return {
        "first_hold": tr("First hold"),
        "second_hold": tr("Second hold"),
        "row_choice": tr("Choice of row"),
        "stopped_early": tr("Stopping early"),
        "rolled_on": tr("Rolling on"),
    }


def _losses(title: str, names: Mapping[str, str], lost: Mapping[str, float]) -> Plot:
    keys = sorted(names, key=lambda key: -lost.get(key, 0))
    unit = tr("Points lost per game")
    series = [Series(unit, [lost.get(key, 0) for key in keys], Mark.BARS, _LOST, decimals=2)]
    return Plot(title, unit, lambda place: names[keys[place]], series, sideways=True)

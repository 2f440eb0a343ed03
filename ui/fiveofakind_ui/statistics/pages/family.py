"""The family's table: everyone side by side, and how they have fared against each other."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fiveofakind.game.seats import Seat, person_key
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.family import Member, family
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.portraits import portrait_for

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_WINS = 2


class Family(StatisticsPage):
    covers_record = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.everyone: ItemTable[Member] = ItemTable(tr("Everyone side by side"))
        self.everyone.order = _WINS, True
        self.head_to_head: ItemTable[Member] = ItemTable(tr("Head to head"))
        self._panels = [Panel(tr("Everyone side by side")), Panel(tr("Head to head"))]
        self._panels[1].explain(
            tr(
                "How often the person on the left finished ahead of, behind and level with the "
                "other, in the games that both finished."
            )
        )
        for place, table in enumerate((self.everyone, self.head_to_head)):
            self._panels[place].body.addWidget(table, 1)
            self.grid.addWidget(self._panels[place], place, 0)
            self.grid.setRowStretch(place, 1)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self.work_out(lambda _: family(dashboard.games, dashboard.wanted), self._show)

    def _show(self, members: list[Member]) -> None:
        self._panels[0].explain("" if members else tr("No games match the filters."))
        self.everyone.present([_name_column(), *_figure_columns()], members)
        met = [member for member in members if member.against]
        others = [Column(short_name(m.name), partial(_against, m), numeric=True) for m in met]
        self.head_to_head.present([_name_column(), *others], met)
        self._panels[1].setVisible(bool(met))


def _name_column() -> Column[Member]:
    return Column(
        tr("Person"),
        lambda member: short_name(member.name),
        lambda member: person_key(member.name),
        bold=True,
        icon=lambda member: portrait_for(Seat(member.name)),
    )


def _figure_columns() -> list[Column[Member]]:
    def column(
        title: str, figure: Callable[[Member], float | None], decimals: int = 0
    ) -> Column[Member]:
        def text(member: Member) -> str:
            value = figure(member)
            return "–" if value is None else number(value, decimals)

        return Column(title, text, lambda member: figure(member) or 0, numeric=True)

    return [
        column(tr("Games"), lambda member: member.figures.games_played),
        column(tr("Wins"), lambda member: member.figures.wins),
        column(tr("Losses"), lambda member: member.figures.losses),
        column(tr("Draws"), lambda member: member.figures.draws),
        column(tr("Average score"), lambda member: member.figures.average, 1),
        column(tr("Highest score"), lambda member: member.figures.highest),
    ]


def _against(other: Member, member: Member) -> str:
    record = member.against.get(person_key(other.name))
    return " – ".join(map(number, record)) if record else ""

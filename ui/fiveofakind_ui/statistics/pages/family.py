"""The family's record book: standings, records, head to head, and matches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import DecidedBy
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.family import (
    BestFeat,
    Feat,
    Member,
    PlayedMatch,
    RecordBook,
    record_book,
    year_of,
)
from fiveofakind.statistics.summary import Outcome
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.text import matches
from fiveofakind_ui.text.language import date, listed, number, tr
from fiveofakind_ui.text.words import name_of, rules_name, short_name
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.controls import combo_box, offer
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.portraits import portrait_for
from fiveofakind_ui.widgets.windows import GAP

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay


_MOST_IN_SIGHT = 8
"""Lines of a table, beyond which it scrolls by itself."""
_Direction = QHBoxLayout.Direction


class Family(StatisticsPage):
    covers_record = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.year, self.rules = combo_box(tr("Period"), {}), combo_box(tr("Rules"), {})
        self.standings: ItemTable[Member] = ItemTable(tr("Standings"), whole=True)
        self.feats: ItemTable[BestFeat] = ItemTable(tr("Records"), whole=True)
        self.head_to_head: ItemTable[Member] = ItemTable(tr("Head to head"), whole=True)
        self.matches: ItemTable[PlayedMatch] = ItemTable(tr("Matches"), whole=True)
        tables: list[ItemTable[Any]] = [self.standings, self.feats, self.head_to_head, self.matches]
        self._panels = {table: Panel(table.accessibleName()) for table in tables}
        self._panels[self.head_to_head].explain(
            tr("How often the person on the left finished ahead, behind and level.")
        )
        self.grid.addLayout(choices := QHBoxLayout(), 0, 0)
        for box in (self.year, self.rules):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(self._work_out)
            choices.addWidget(box)
        choices.addStretch()
        self._top = QHBoxLayout()
        self.grid.addLayout(self._top, 1, 0)
        for place, (table, panel) in enumerate(self._panels.items()):
            panel.body.addWidget(table, 1)
            if place < 2:
                self._top.addWidget(panel)
            else:
                self.grid.addWidget(panel, place, 0)
        self.feats.opened.connect(self._open_feat)

    @staticmethod
    def has_something_for(dashboard: Dashboard) -> bool:
        return len(dashboard.people) > 1

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self._dashboard = dashboard
        years = sorted({str(year_of(game)) for game in dashboard.games}, reverse=True)
        offer(self.year, {"": tr("All time")} | {y: y for y in years}, self.year.currentData())
        played = {rules_text(rules): rules_name(rules) for rules in dashboard.rule_sets}
        offer(self.rules, {"": tr("All rules")} | played, self.rules.currentData())
        self.rules.setVisible(len(played) > 1)
        self._work_out()

    def _work_out(self) -> None:
        year, text, shown = self.year.currentData(), self.rules.currentData(), self._dashboard
        wanted = int(year) if year else None, parse_rules_text(text) if text else None
        self.work_out(lambda _: record_book(shown.games, *wanted, shown.hidden), self._show)

    def _show(self, book: RecordBook) -> None:
        met = [member for member in book.members if member.against]
        others = [Column(short_name(m.name), partial(_against, m), numeric=True) for m in met]
        self.standings.present(_standings(with_points=book.comparable), book.members)
        self.feats.present(_feats(), book.feats)
        self.head_to_head.present([_name_column(), *others], met)
        self.matches.present(_matches(), book.matches)
        for table, panel in self._panels.items():
            shown = min(len(table.rows.items), _MOST_IN_SIGHT)
            table.setMinimumHeight(
                table.horizontalHeader().sizeHint().height() + shown * table.rowHeight(0) + 4
            )
            panel.setVisible(table is self.standings or bool(table.rows.items))
        self._arrange()
        note = "" if book.comparable else tr("Choose the rules to compare points too.")
        self._panels[self.standings].explain(
            note if book.members else tr("No games match the filters.")
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the records beside the standings, or below them if the names are too long."""
        needed = sum(
            self._panels[t].minimumSizeHint().width() for t in (self.standings, self.feats)
        )
        beside = needed + 6 * GAP <= self.window().width()
        self._top.setDirection(_Direction.LeftToRight if beside else _Direction.TopToBottom)

    def _open_feat(self) -> None:
        if feat := self.feats.current:
            self.replay_requested.emit(feat.entry.game.id)


def _name_column() -> Column[Member]:
    return Column(
        tr("Person"),
        lambda member: short_name(member.name),
        lambda member: person_key(member.name),
        bold=True,
        icon=lambda member: portrait_for(Seat(member.name)),
    )


def _standings(*, with_points: bool) -> list[Column[Member]]:
    def column(
        title: str, figure: Callable[[Member], float | None], decimals: int = 0
    ) -> Column[Member]:
        def text(member: Member) -> str:
            value = figure(member)
            return "–" if value is None else number(value, decimals)

        return Column(title, text, lambda member: figure(member) or 0, numeric=True)

    points = [
        column(tr("Average score"), lambda m: fmean(m.totals) if m.totals else None, 1),
        column(tr("Highest score"), lambda member: max(member.totals, default=None)),
    ]
    return [
        _name_column(),
        column(tr("Games"), lambda member: len(member.entries)),
        column(tr("Wins"), lambda member: member.count(Outcome.WIN)),
        *(points if with_points else []),
    ]


def _against(other: Member, member: Member) -> str:
    rivalry = member.against.get(person_key(other.name))
    return "–".join(map(number, (rivalry.wins, rivalry.losses, rivalry.draws))) if rivalry else ""


def _feats() -> list[Column[BestFeat]]:
    names = {
        Feat.HIGHEST_SCORE: tr("Highest score"),
        Feat.WIDEST_MARGIN: tr("Widest margin"),
        Feat.HIGHEST_LOSING_SCORE: tr("Best losing score"),
        Feat.MOST_FIVE_ALIKE: tr("Five-kind rolls in a game"),
        Feat.WINS_IN_A_ROW: tr("Wins in a row"),
    }
    return [
        Column(tr("Record", "a best performance"), lambda best: names[best.feat]),
        Column("", lambda best: number(best.figure), numeric=True, bold=True),
        Column(tr("Person"), lambda best: short_name(best.entry.card.name)),
        Column(tr("Date"), lambda best: date(best.entry.game.started), numeric=True),
    ]


def _matches() -> list[Column[PlayedMatch]]:
    def winners(match: PlayedMatch) -> str:
        return listed([name_of(tally.seat) for tally in match.standing.leaders])

    def scores(match: PlayedMatch) -> str:
        """With the points too, if they decided between equal wins."""
        standing = match.standing
        wins = [tally.wins for tally in standing.tallies[:2]]
        told = matches.scores(standing)
        if standing.by is DecidedBy.WINS and wins[0] == wins[1]:
            ahead, behind = (number(tally.points) for tally in standing.tallies[:2])
            told += " · " + tr("on points, {ahead} to {behind}").format(ahead=ahead, behind=behind)
        return told

    return [
        Column(tr("Date"), lambda match: date(match.last_game.started)),
        Column(tr("Winner"), winners, bold=True),
        Column(tr("Result"), scores, elastic=True),
    ]

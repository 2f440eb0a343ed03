"""The headline figures, the scores over time, and the best of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from fiveofakind.statistics.dashboard import Dashboard, SkillHistory, skill_history
from fiveofakind.statistics.figures import Entry
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage, over_time
from fiveofakind_ui.text.coach.skill import left_out
from fiveofakind_ui.text.language import date, number, percent, signed, tr
from fiveofakind_ui.widgets.charts.figure import Figure, FigureTile, Panel
from fiveofakind_ui.widgets.charts.plot import Mark, Series
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.portraits import colour_of

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay


class Overview(StatisticsPage):
    compares = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._full: list[Entry] = []
        self.tiles = _tiles()
        self.definition = Label(
            tr("Point at a figure, or reach it with Tab, to see what it counts."),
            muted=True,
            wrap=True,
        )
        self.definition.setIndent(4)
        tiles = QHBoxLayout()
        self.grid.addLayout(tiles, 1, 0, 1, 2)
        for tile in self.tiles.values():
            tile.consulted.connect(self.definition.setText)
            tiles.addWidget(tile, 1)

        self.scores = Figure(tr("Game by game"))
        measures = {"score": tr("Score"), "lost": tr("Lost by choices"), "luck": tr("Luck")}
        self.measure = combo_box(tr("What the chart shows"), measures)
        self.measure.currentIndexChanged.connect(self._draw)
        self.scores.heading.insertWidget(1, self.measure)
        self.scores.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.scores.chart.chosen.connect(self._open_point)
        self.best: ItemTable[tuple[int, Entry]] = ItemTable(tr("Best scores"), whole=True)
        self.best.opened.connect(self._open_best)
        best = Panel(tr("Best scores"))
        best.body.addWidget(self.best, 1)
        self.grid.addWidget(self.definition, 2, 0, 1, 2)
        self.grid.addWidget(self.scores, 3, 0)
        self.grid.addWidget(best, 3, 1)
        self.grid.setRowStretch(3, 1)
        self.grid.setColumnStretch(0, 5)
        self.grid.setColumnStretch(1, 2)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self._dashboard, self._perfect = dashboard, perfect
        self._present_figures(dashboard, perfect)
        self.best.present(_best_columns(), list(enumerate(dashboard.best, 1)))
        self.measure.setVisible(any(not entry.card.paper for entry in dashboard.full))
        self._draw()

    def _draw(self) -> None:
        dashboard, perfect = self._dashboard, self._perfect
        if self.measure.currentData() != "score" and not self.measure.isHidden():
            self.work_out(
                lambda store: skill_history(
                    dashboard.full, store.findings.of(dashboard.wanted.person)
                ),
                self._draw_findings,
            )
            return
        self.stop_working()
        self._full = dashboard.full
        if not dashboard.full:
            self.scores.present_nothing(tr("Fill a card, and its score will appear here."))
            return
        colour = colour_of(dashboard.wanted.person)
        totals = Series(
            tr("Score"), [e.card.total for e in dashboard.full], Mark.DOTS, colour, decimals=0
        )
        yardstick = (tr("Perfect play"), perfect.mean) if perfect else None
        plot = over_time(dashboard.full, tr("Points"), totals, yardstick)
        self.scores.present(plot, tr("Choose a point to open that game."))

    def _draw_findings(self, found: SkillHistory) -> None:
        self._full, lucky = found.entries, self.measure.currentData() == "luck"
        if not found.entries:
            self.scores.present_nothing(
                tr("The coach goes through each full card once its game ends.")
            )
            return
        colour, values = (
            colour_of(self._dashboard.wanted.person),
            found.luck if lucky else found.lost,
        )
        games = Series(self.measure.currentText(), values, Mark.DOTS, colour)
        yardstick = tr("Average dice") if lucky else tr("Perfect play")
        plot = over_time(found.entries, tr("Points"), games, (yardstick, 0))
        on_paper = sum(entry.card.paper for entry in self._dashboard.full)
        caption = left_out(on_paper) if on_paper else tr("Choose a point to review that game.")
        self.scores.present(plot._replace(write=signed) if lucky else plot, caption)

    def _present_figures(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        figures, tiles = dashboard.figures, self.tiles
        cards = tr("%Ln full card(s)", n=figures.games_completed)
        tiles["played"].present(number(figures.games_played), cards)
        if figures.highest is None or figures.average is None:
            for key in ("highest", "average"):
                tiles[key].present(None, tr("no full card yet"))
        else:
            tiles["highest"].present(number(figures.highest), date(dashboard.best[0].game.started))
            ideal = (
                tr("perfect play: {value}").format(value=number(perfect.mean, 1)) if perfect else ""
            )
            tiles["average"].present(number(figures.average, 1), ideal)
        results = sum(entry.card.only_total for entry in dashboard.full)
        # Rates go by full cards, since a game that has hardly begun would dilute them.
        full = [entry.card for entry in dashboard.full if not entry.card.only_total]
        without = "\n" + tr("without %Ln bare total(s)", n=results) if results else ""
        for key in ("fives", "bonuses"):
            tiles[key].setVisible(results < figures.games_played)
        tiles["streak"].setVisible(not dashboard.only_paper)
        rate = number(sum(card.five_kind_rolls for card in full) / max(1, len(full)), 2)
        per_game = tr("{value} per full card").format(value=rate) + without if full else ""
        tiles["fives"].present(number(figures.five_kind_rolls), per_game)
        if figures.upper_bonuses is None:
            tiles["bonuses"].present(None, tr("not under these rules"))
        else:
            share = percent(sum(card.upper_bonus > 0 for card in full) / max(1, len(full)))
            of_games = tr("on {share} of full cards").format(share=share)
            if perfect:
                of_games += "\n" + tr("perfect play: {value}").format(
                    value=percent(perfect.bonus_rate)
                )
            tiles["bonuses"].present(
                number(figures.upper_bonuses), of_games + without if full else ""
            )
        others = tr("{losses} lost, {draws} drawn")
        tiles["wins"].present(
            number(figures.wins),
            others.format(losses=number(figures.losses), draws=number(figures.draws)),
        )
        best = tr("best streak: {value}").format(value=number(figures.best_streak))
        tiles["streak"].present(number(figures.streak), best)

    def _open_point(self, place: int) -> None:
        by_score = self.measure.currentData() == "score"
        (self.replay_requested if by_score else self.review_requested).emit(
            self._full[place].game.id
        )

    def _open_best(self) -> None:
        if ranked := self.best.current:
            self.replay_requested.emit(ranked[1].game.id)


def _best_columns() -> list[Column[tuple[int, Entry]]]:
    return [
        Column(tr("No.", "a rank"), lambda ranked: number(ranked[0])),
        Column(tr("Score"), lambda ranked: number(ranked[1].card.total), numeric=True, bold=True),
        Column(tr("Date"), lambda ranked: date(ranked[1].game.started), numeric=True),
        Column(tr("Assisted"), lambda ranked: tr("yes") * ranked[1].card.assisted, numeric=True),
    ]


def _tiles() -> dict[str, FigureTile]:
    return {
        "played": FigureTile(
            tr("Games played"), tr("Games started. A game starts with its first roll.")
        ),
        "highest": FigureTile(
            tr("Highest score"),
            tr("The highest total on a full card, even if the game was then abandoned."),
        ),
        "average": FigureTile(
            tr("Average score"),
            tr("The mean total of the full cards, even if the game was then abandoned."),
        ),
        "fives": FigureTile(
            tr("Five-kind rolls"),
            tr("Every roll that left five alike, scored or rolled away, in any game."),
        ),
        "bonuses": FigureTile(
            tr("Upper bonuses"),
            tr("Cards whose upper section earned its bonus, finished or not."),
        ),
        "wins": FigureTile(
            tr("Wins"),
            tr("Finished games of two or more seats. Abandoning a game is not a loss."),
        ),
        "streak": FigureTile(
            tr("Win streak"),
            tr(
                "Wins in a row in games with a computer, whatever the opponent or period shown. "
                "A draw leaves it alone; a loss or an abandoned game ends it."
            ),
        ),
    }

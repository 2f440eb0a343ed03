"""Every decision of a game, graded, the costliest first."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from fiveofakind.coach.decisions import Decision, SeatReview, round_of
from fiveofakind.game.game import Game
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.results.verdicts import briefly, grade_name, points_lost
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.item_table import Column, ItemTable

_LOST = 3


class Decisions(Panel):
    chosen = Signal(int)
    """The step of the decision that is selected."""

    def __init__(self, game: Game) -> None:
        super().__init__(tr("Every decision, graded"))
        self._game = game
        self._reviews: Sequence[SeatReview] = ()
        self.seat = QComboBox()
        self.seat.setAccessibleName(tr("Whose decisions"))
        self.seat.addItems([name_of(seat) for seat in game.seats])
        self.seat.setCurrentIndex(next((n for n, s in enumerate(game.seats) if not s.computer), 0))
        self.seat.currentIndexChanged.connect(self._list)
        self.heading.addWidget(self.seat)
        self.seat.setVisible(len(game.seats) > 1)
        self.table: ItemTable[Decision] = ItemTable(self.title.text())
        self.table.order = _LOST, True
        self.table.current_changed.connect(self.show_current)
        self.table.clicked.connect(self.show_current)
        self.body.addWidget(self.table, 1)
        self.explain(tr("The coach is going through the game…"))

    def present(self, reviews: Sequence[SeatReview]) -> None:
        self._reviews = reviews
        self._list()

    def select(self, step: int) -> None:
        """Go to the decision at this step, if there is one."""
        for seat, review in enumerate(self._reviews):
            if any(decision.step == step for decision in review.decisions):
                self.seat.setCurrentIndex(seat)
                self.table.go_to([each.step for each in self.table.rows.items].index(step))

    def show_current(self) -> None:
        if (decision := self.table.current) and self.isVisible():
            self.chosen.emit(decision.step)

    def _list(self) -> None:
        if not self._reviews:
            return
        decisions = self._reviews[self.seat.currentIndex()].decisions
        best = sum(not decision.can_be_bettered for decision in decisions)
        text = tr("The best move was found in {best} of %Ln decision(s).", n=len(decisions))
        none = tr("There is no decision to grade. Turns on paper have no dice.")
        on_paper = not decisions and self._reviews[self.seat.currentIndex()].paper
        self.explain(none if on_paper else text.format(best=number(best)))
        self.table.present(self._columns(), decisions)
        self.table.go_to(0)

    def _columns(self) -> list[Column[Decision]]:
        step, lost = attrgetter("step"), attrgetter("lost")
        return [
            Column(tr("Round"), lambda d: number(round_of(self._game, d)), step),
            Column(tr("Played"), lambda d: briefly(d.played), elastic=True),
            Column(tr("Better"), lambda d: briefly(d.best) * d.can_be_bettered, elastic=True),
            Column(tr("Cost"), lambda d: points_lost(d.lost), lost, numeric=True, bold=True),
            Column(tr("Grade"), grade_name, alarming=lambda decision: decision.is_mistake),
        ]

"""Are the dice fair? Each side's faces against a fair die, and the test in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from fiveofakind.game.dice import FACES
from fiveofakind.statistics.dashboard import Dashboard, Tallies, tallies
from fiveofakind.statistics.fairness import FEWEST_DICE, FaceCounts
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import Scope, StatisticsPage
from fiveofakind_ui.text.language import number, percent, tr
from fiveofakind_ui.widgets.charts.figure import Figure
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series
from fiveofakind_ui.widgets.labels import Label

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_UNUSUAL = 0.05
_SUSPECT = 0.001


class Fairness(StatisticsPage):
    covers_record = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.scope = Scope()
        self.scope.clicked.connect(self._count)
        self.people = _Side(tr("Thrown by people"), colour=0)
        self.computers = _Side(tr("Thrown by computers"), colour=2)
        method = tr(
            "Only dice that were really thrown count, never held ones. People and computers "
            "get their dice from one source, which is not told whose turn it is."
        )
        self.grid.addWidget(Label(tr("Are the dice fair?"), size=1.3, bold=True), 0, 0)
        self.grid.addWidget(self.scope, 0, 1, Qt.AlignmentFlag.AlignRight)
        self.grid.addWidget(Label(method, muted=True, wrap=True), 1, 0, 1, 2)
        for column, side in enumerate((self.people, self.computers)):
            self.grid.addWidget(side, 2, column)
            self.grid.setColumnStretch(column, 1)
        self.grid.setRowStretch(2, 1)
        self.left_out = Label(muted=True, wrap=True)
        self.grid.addWidget(self.left_out, 3, 0, 1, 2)

    @staticmethod
    def has_something_for(dashboard: Dashboard) -> bool:
        return not dashboard.games or any(game.has_random_dice for game in dashboard.games)

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self._dashboard = dashboard
        self._count()

    def _count(self) -> None:
        dashboard = self._dashboard
        games = (
            dashboard.games if self.scope.follow(dashboard) else [e.game for e in dashboard.entries]
        )
        self.work_out(lambda _: tallies(games), self._show)

    def _show(self, counted: Tallies) -> None:
        self.people.present_tally(counted.people)
        self.computers.present_tally(counted.computers)
        left_out = []
        if games := counted.challenges:
            left_out.append(tr("Left out: %Ln challenge(s), whose dice are fixed.", n=games))
        if games := counted.with_real_dice:
            left_out.append(tr("Left out: %Ln game(s) with real dice.", n=games))
        self.left_out.setText(" ".join(left_out))
        self.left_out.setVisible(bool(left_out))


class _Side(Figure):
    def __init__(self, title: str, colour: int) -> None:
        super().__init__(title)
        self._colour = colour
        self.verdict = Label(size=1.1, bold=True, wrap=True)
        self.reasoning = Label(wrap=True)
        self.test = Label(size=0.9, muted=True, wrap=True)
        for label in (self.verdict, self.reasoning, self.test):
            self.body.addWidget(label)

    def present_tally(self, tally: FaceCounts) -> None:
        words = _judgement(tally) if tally.thrown else ("", "", "")
        for label, text in zip((self.verdict, self.reasoning, self.test), words, strict=True):
            label.setText(text)
        if not tally.thrown:
            self.present_nothing(tr("No dice in these games."))
            return
        series = [
            Series(tr("Thrown"), tally.counts, Mark.BARS, self._colour, decimals=0),
            Series(tr("A fair die"), [tally.thrown / len(FACES)] * len(FACES), Mark.DASHES),
        ]
        plot = Plot(tr("Face"), tr("Times thrown"), lambda place: number(FACES[place]), series)
        self.present(plot, tr("Dice thrown: {count}").format(count=number(tally.thrown)))


def _judgement(tally: FaceCounts) -> tuple[str, str, str]:
    """The verdict, the reason for it, and the test's own figures."""
    chance = tally.p_value
    if chance is None:
        needed = tr("The test needs at least {count} dice.").format(count=FEWEST_DICE)
        return tr("Too few dice to tell"), needed, ""
    if chance >= _UNUSUAL:
        verdict = tr("These dice look fair")
        reason = tr("Fair dice come out at least this uneven {share} of the time.")
    elif chance >= _SUSPECT:
        verdict = tr("Uneven, but fair dice do this now and then")
        reason = tr("Fair dice come out this uneven {share} of the time. More games will tell.")
    else:
        verdict = tr("These dice do not look fair")
        reason = tr(
            "Fair dice come out this uneven less than {share} of the time. Repeated seeds or "
            "imported games with invented rolls can cause that."
        )
    share = percent(max(chance, _SUSPECT), 0 if chance >= _UNUSUAL else 1)
    test = tr("Chi-square {value} with 5 degrees of freedom, p = {p}")
    figures = test.format(value=number(tally.chi_square, 2), p=number(chance, 3))
    return verdict, reason.format(share=share), figures

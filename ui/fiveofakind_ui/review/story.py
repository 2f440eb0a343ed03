"""What a review opens on: who played better, who was luckier, and the decisions that mattered."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.coach.comparison import Comparison
from fiveofakind.coach.decisions import Decision, SeatReview, peoples_decisions
from fiveofakind_ui.review.moments import Moment, result
from fiveofakind_ui.table.felt.podium import Podium, places_in_game
from fiveofakind_ui.text.coach.reasons import reason
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.narration import rolls_left, totals
from fiveofakind_ui.text.results.verdicts import caveats, summary
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.dice.felt import Felt
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT, ON_FELT_MUTED
from fiveofakind_ui.widgets.windows import GAP, button

KEY_DECISIONS = 3


class Story(QWidget):
    chosen = Signal(int)
    """The step of a decision that is to be shown in full."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        super().__init__()
        self._moments, self._game = moments, moments[-1].game
        ending = result(self._game) if self._game.finished else tr("The game was not finished.")
        self.ending = Label(ending, size=1.9, bold=True, wrap=True, colour=ON_FELT)
        waiting = tr("The coach is going through the game…")
        self.summary = Label(waiting, size=1.35, wrap=True, colour=GOLD_ON_FELT)
        self.caveats = Label(wrap=True, colour=ON_FELT_MUTED)
        self.podium = Podium()
        self.podium.present(places_in_game(self._game), totals(self._game))
        self.caption = Label(size=1.1, bold=True, wrap=True)
        self.decisions: list[KeyDecision] = []
        self._sheets = QHBoxLayout()
        self._sheets.setSpacing(GAP)
        words = QVBoxLayout()
        words.addStretch()
        for label in (self.ending, self.summary, self.caveats):
            words.addWidget(label)
        words.addStretch()
        banner = QHBoxLayout(felt := Felt())
        banner.setContentsMargins(*[2 * GAP] * 4)
        banner.setSpacing(2 * GAP)
        banner.addWidget(self.podium, max(3, len(self._game.seats)))
        banner.addLayout(words, 5)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(felt, 2)
        layout.addWidget(self.caption)
        layout.addLayout(self._sheets, 3)

    def present(self, reviews: Sequence[SeatReview]) -> None:
        for label, text in ((self.summary, summary), (self.caveats, caveats)):
            label.setText(text(self._game, reviews))
            label.setVisible(bool(label.text()))
        announce(self, f"{self.ending.text()} {self.summary.text()} {self.caveats.text()}")

    def present_decisions(self, reviews: Sequence[SeatReview]) -> None:
        """The people's, unless only computers played."""
        made = peoples_decisions(self._game, reviews)
        if all(seat.computer for seat in self._game.seats):
            made = [decision for review in reviews for decision in review.decisions]
        costly = sorted(
            [each for each in made if each.can_be_bettered], key=lambda decision: -decision.lost
        )
        for decision in costly[:KEY_DECISIONS]:
            sheet = KeyDecision(self._moments[decision.step], decision, self.chosen.emit)
            self._sheets.addWidget(sheet, 1)
            self.decisions.append(sheet)
        if missing := KEY_DECISIONS - len(self.decisions):
            self._sheets.addStretch(missing)
        if costly:
            self.caption.setText(tr("The decisions that mattered most"))
        elif made:
            self.caption.setText(tr("No move could have been bettered."))
            self.caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    def explain(self, comparisons: Mapping[int, Comparison]) -> None:
        for sheet in self.decisions:
            sheet.reason.setText(reason(comparisons[sheet.step]))
            sheet.more.setAccessibleDescription(sheet.spoken)


class KeyDecision(Panel):
    def __init__(self, moment: Moment, decision: Decision, show: Callable[[int], object]) -> None:
        super().__init__(moment.round_text)
        self.step, game = decision.step, moment.game
        name = [name_of(game.seat)] * (len(game.seats) > 1)
        self.explain("  ·  ".join([*name, rolls_left(game)]))
        self.roll = DiceLabel(dice=3.2)
        self.roll.show_dice(tuple(sorted(decision.dice)))
        self.played, self.better = DiceLabel(size=1.15), DiceLabel(size=1.15, bold=True)
        self.played.show_choice(decision.played, decision.legal_rows, tr("Played: {move}"))
        self.better.show_choice(decision.best, decision.legal_rows, tr("Better: {move}"))
        self.reason = Label(tr("Working out why…"), size=1.15, wrap=True)
        lost = number(max(0.1, decision.lost), 1)
        self.cost = Label(tr("It cost about {points} points.").format(points=lost), muted=True)
        self.more = button(tr("Show Position"), lambda: show(decision.step))
        for widget in (self.roll, self.played, self.better, self.reason):
            self.body.addSpacing(3)
            self.body.addWidget(widget)
        self.body.addStretch()
        self.body.addWidget(self.cost)
        self.body.addWidget(self.more, 0, Qt.AlignmentFlag.AlignLeft)

    @property
    def spoken(self) -> str:
        labels = (self.title, self.caption, self.roll, self.played, self.better, self.reason)
        return " ".join(label.text().rstrip(".") + "." for label in (*labels, self.cost))

"""The result's few lines: the game's rank, luck against skill, and the costliest decision."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from fiveofakind.coach.decisions import Decision, peoples_decisions, round_of
from fiveofakind.game.game import Game
from fiveofakind_ui.services.settings import DEFAULT_NAMES
from fiveofakind_ui.table.result.results import Judgement, Results, has_dice
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.results.ranks import tell_ranking
from fiveofakind_ui.text.results.verdicts import caveats, summary
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import button, scrolling

_LEAST_FOR_WORDS = 3


class ResultReport(QWidget):
    """The report. Its size does not depend on its words, so nothing moves as they arrive."""

    chosen = Signal(int)
    """The step of the decision that is to be reviewed."""
    naming_requested = Signal(str)
    """With a name such as Player 1, whose owner wants to give their own."""

    def __init__(self, *, narrow: bool = False) -> None:
        super().__init__()
        self._lines, self._narrow = 0.0, narrow
        self._decision: Decision | None = None
        self.text = Label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.costliest = _Costliest(narrow)
        self.costliest.chosen.connect(self.chosen)
        self._nameless = ""
        self.give_name = button(tr("Enter Your Name…"), self._request_naming)
        self.area = scrolling(self.text)
        self.area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.area.verticalScrollBar().rangeChanged.connect(self._offer_focus)
        self.area.setAccessibleName(tr("About this game"))
        self.controls: list[QWidget] = [self.area, self.give_name, self.costliest.more]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[0] * 4 if narrow else (4, 0, 2, 0))
        layout.setSpacing(6)
        layout.addWidget(self.area, 1)
        layout.addWidget(self.give_name, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self.costliest)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def present(self, game: Game, results: Results) -> None:
        waiting = has_dice(game) and not results.judgement
        told = sentences(game, results) + [tr("The coach is going through the game…")] * waiting
        self.text.setText("\n".join(told))
        newcomers = [game.seats[seat].name for seat in results.newcomers]
        self._nameless = next((name for name in newcomers if name in DEFAULT_NAMES), "")
        self.give_name.setVisible(bool(self._nameless))
        self._decision = None if self._nameless else results.costliest
        if self._decision:
            self.costliest.present(game, self._decision)
        self._show_costliest()
        people = sum(not seat.player.computer for seat in game.seats)
        lines = 1 + 1.2 * min(people, 5) + (len(game.seats) > 1)
        lines = (1.6 * lines if self._narrow else lines) + has_dice(game) * (6.3 + 6 * self._narrow)
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._lines * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(min(self._lines, 3) * self.fontMetrics().height()))

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_costliest()

    def _show_costliest(self) -> None:
        """With little room, the words come first. The review has the decision too."""
        spare = self.height() - self.costliest.heightForWidth(self.width())
        room = spare >= _LEAST_FOR_WORDS * self.fontMetrics().height()
        self.costliest.setVisible(bool(self._decision) and room)

    def _request_naming(self) -> None:
        self.naming_requested.emit(self._nameless)

    def _offer_focus(self, _top: int, hidden: int) -> None:
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus if hidden else Qt.FocusPolicy.NoFocus)


class _Costliest(QWidget):
    chosen = Signal(int)

    def __init__(self, narrow: bool) -> None:
        super().__init__()
        self._step = 0
        self.title = Label(bold=True, wrap=True)
        self.roll, self.played, self.better = (DiceLabel(dice=1.15) for _ in range(3))
        self.labels = self.title, self.roll, self.played, self.better
        self.more = button(tr("Show Position"), lambda: self.chosen.emit(self._step))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.title, 0, 0, 1, 2)
        for row, label in enumerate(self.labels[1:], 1):
            grid.addWidget(label, row, 0, 1, 1 + narrow)
        place = (4, 0, 1, 2) if narrow else (1, 1, 3, 1)
        grid.addWidget(self.more, *place, Qt.AlignmentFlag.AlignBottom)

    def present(self, game: Game, decision: Decision) -> None:
        self._step = decision.step
        self.title.setText(_heading(game, decision))
        self.roll.show_dice(tuple(sorted(decision.dice)), tr("Rolled:"))
        self.played.show_choice(decision.played, decision.legal_rows, tr("Played: {move}"))
        self.better.show_choice(decision.best, decision.legal_rows, tr("Better: {move}"))
        self.more.setAccessibleDescription(" ".join(f"{each.text()}." for each in self.labels))


def sentences(game: Game, results: Results) -> list[str]:
    """The report's sentences, as far as they are known."""
    lines = tell_ranking(game, results.ranking) if results.ranking else []
    if results.judgement:
        lines += _luck_and_skill(game, results.judgement)
    return lines


def in_words(game: Game, results: Results) -> list[str]:
    """The same with the costliest decision, for where its dice cannot be drawn."""
    decision = results.costliest
    return sentences(game, results) + ([f"{_heading(game, decision)}."] if decision else [])


def _heading(game: Game, decision: Decision) -> str:
    if sum(not seat.computer for seat in game.seats) > 1:
        text = tr("Costliest decision: {name}, round {round}, {points} points")
    else:
        text = tr("Costliest decision: round {round}, {points} points")
    played_in = round_of(decision)
    seat = game.seats[game.seat_of_turn(decision.turn - 1)].in_round(played_in)
    lost = number(max(0.1, decision.lost), 1)
    return text.format(name=name_of(seat), round=played_in, points=lost)


def _luck_and_skill(game: Game, judgement: Judgement) -> list[str]:
    reviews = judgement.reviews
    people = [(s, r) for s, r in zip(game.seats, reviews, strict=True) if not s.computer]
    if people and all(seat.left or review.paper for seat, review in people):
        return [caveats(game, reviews)]  # The computers' luck alone would tell them nothing.
    faultless = peoples_decisions(game, reviews) and not judgement.costliest
    return [summary(game, reviews), *[tr("The coach found no mistake.")] * bool(faultless)]

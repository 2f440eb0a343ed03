"""A game's mistakes, set again as puzzles. Nothing here touches the record."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout

from fiveofakind import engine
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import NO_DICE, Game
from fiveofakind.game.moves import Choice, Hold, Score
from fiveofakind.game.scoring import Row
from fiveofakind_ui.review.moments import Moment
from fiveofakind_ui.review.position import PositionView
from fiveofakind_ui.review.verdicts import explanation, is_mistake, points_lost
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.guidance import refusal
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import choice_text, faces
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import button

if TYPE_CHECKING:
    from fiveofakind.coach.review import Decision, SeatReview

_KEYS = ("1&", "2É", '3"', "4'", "5(", "R")
"""As at the table: each die's, with what that key types on AZERTY, and then Roll's."""


class Puzzles(Panel):
    """Has the position view for as long as it is ``active``."""

    def __init__(
        self, moments: Sequence[Moment], position: PositionView, reasons: Mapping[int, str]
    ) -> None:
        """``reasons`` are for the better moves, by step. They may be filled in later."""
        super().__init__(tr("Try again"))
        self._moments, self._position, self._reasons = moments, position, reasons
        self._mistakes: list[Decision] = []
        self._solved: set[int] = set()
        self._held = NO_DICE
        self._active = False
        self._judging: Job[float] | None = None

        self.task = Label(tr("The coach is going through the game…"), wrap=True)
        self.check = button(tr("Check This Hold"), self._try_hold)
        self.reveal = button(tr("Show the Answer"), self._show_answer)
        self.next = button(tr("Next Puzzle"), self._go_on)
        self.list: ItemTable[int] = ItemTable(tr("Puzzles"))
        self.list.current_changed.connect(self._set_puzzle)
        buttons = QHBoxLayout()
        self.body.addWidget(self.task)
        self.body.addLayout(buttons)
        buttons.addWidget(self.check)
        buttons.addWidget(self.reveal)
        buttons.addStretch()
        buttons.addWidget(self.next)
        self.body.addSpacing(4)
        self.body.addWidget(self.list, 1)
        self.body.addStretch()
        position.die_clicked.connect(self._toggle)
        position.row_clicked.connect(self._try_row)
        for target, keys in zip((*position.tray.dice, self.check), _KEYS, strict=True):
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(target.click)
        self._set_puzzle()

    @property
    def playing(self) -> bool:
        return self._active and bool(self._mistakes)

    def present(self, reviews: Sequence[SeatReview]) -> None:
        seats = self._moments[0].game.seats
        people = [review for seat, review in zip(seats, reviews, strict=True) if not seat.computer]
        mistakes = [each for review in people for each in review.decisions if is_mistake(each)]
        self._mistakes = sorted(mistakes, key=lambda decision: -decision.lost)
        self.task.setText(tr("Nothing to try again: no person made a mistake in this game."))
        self.list.present(self._columns(), range(len(self._mistakes)))
        self.list.go_to(0)

    def set_active(self, active: bool) -> None:
        self._active = active
        self._set_puzzle()

    def _columns(self) -> list[Column[int]]:
        def moment(index: int) -> Moment:
            return self._moments[self._mistakes[index].step]

        return [
            Column(tr("No.", "a rank"), lambda index: number(index + 1)),
            Column(tr("Round"), lambda index: number(moment(index).round)),
            Column(tr("Position"), lambda index: moment(index).heading, elastic=True),
            Column(tr("Dice"), lambda index: faces(moment(index).dice)),
            Column(tr("Solved"), lambda index: tr("yes") * (index in self._solved), bold=True),
        ]

    @property
    def _number(self) -> int:
        return self.list.current or 0

    @property
    def _moment(self) -> Moment:
        return self._moments[self._mistakes[self._number].step]

    def _set_puzzle(self) -> None:
        self._stop_judging()
        self._position.set_playable(self.playing)
        for each in (self.check, self.reveal, self.next, self.list):
            each.setVisible(bool(self._mistakes))
        if not self.playing:
            return
        game = self._moment.game
        self._held = game.held if game.rolls_left else NO_DICE
        if game.rolls_left:
            task = tr(
                "Find the best move. Hold dice with a click or the keys 1 to 5 and check the "
                "hold with R, or choose a row on the card."
            )
        else:
            task = tr("Find the best move. No rolls are left, so choose a row on the card.")
        self.task.setText(task)
        self.check.setEnabled(game.rolls_left > 0)
        self.next.setEnabled(len(self._mistakes) > 1)
        self._show_score()
        self._show(None, tr("Your move"))

    def _show_score(self) -> None:
        count = number(len(self._mistakes))
        title = tr("Puzzle {number} of {count}")
        self.title.setText(title.format(number=number(self._number + 1), count=count))
        text = tr("Solved: {solved} of {count}. Your record stays as it is.")
        self.explain(text.format(solved=number(len(self._solved)), count=count))

    def _show(self, choice: Choice | None, verdict: str, *story: str) -> None:
        held = NO_DICE if isinstance(choice, Score) else self._held
        self._position.present(self._moment, choice, verdict=verdict, story=story, held=held)

    def _toggle(self, position: int) -> None:
        if self.playing:
            self._try(self._hold, Hold(self._held ^ {position}))

    def _hold(self, game: Game) -> None:
        self._stop_judging()
        self._held = game.held
        self._show(None, tr("Your move"))

    def _try_hold(self) -> None:
        self._try(lambda game: self._judge(game.keep()), Hold(self._held))

    def _try(self, then: Callable[[Game], None], hold: Hold) -> None:
        game = self._moment.game
        try:
            then(game.play(hold))
        except IllegalMove as fault:
            self._show(None, tr("Your move"), refusal(fault, game, marking=False))

    def _try_row(self, row: Row) -> None:
        if self.playing and row in self._moment.game.legal_rows:
            self._held = NO_DICE
            self._judge(Score(row))

    def _judge(self, choice: Choice) -> None:
        def judged(lost: float) -> None:
            tried = tr("You tried: {move}").format(move=choice_text(choice))
            if lost:
                cost = tr("Expected points lost: {points}").format(points=points_lost(lost))
                self._show(choice, tr("There is a better move"), tried, cost)
            else:
                self._solved.add(self._number)
                self.list.viewport().update()
                self._show_score()
                self._show(choice, tr("Solved!"), tried)

        game = self._moment.game
        self._stop_judging()
        self._judging = Job(self, lambda _: engine.advice.cost(game, choice), judged)

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()

    def _show_answer(self) -> None:
        decision = self._mistakes[self._number]
        self._stop_judging()
        self._position.present(
            self._moment,
            None,
            decision.best,
            verdict=choice_text(decision.best),
            story=explanation(decision, self._reasons.get(decision.step, "")),
            held=self._held,
        )

    def _go_on(self) -> None:
        self.list.go_to((self._number + 1) % len(self._mistakes))

"""One problem on the felt, beside its card: first to be answered, then explained."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QAbstractAnimation, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.coach.comparison import Comparison
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import ALL_DICE, NO_DICE, Game
from fiveofakind.game.moves import Choice, Hold, Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind.progress import Progress
from fiveofakind_ui.position.keys import TableKeys
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.text import guidance, narration
from fiveofakind_ui.text.coach.reasons import reason
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.widgets.card.model import CardModel
from fiveofakind_ui.widgets.card.paper import Scorecard
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.dice.tray import DiceTray
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT, ON_FELT_MUTED
from fiveofakind_ui.widgets.windows import GAP

_WORDS_LINES = 8
"""Kept free for the explanation, so that the dice stay put when it comes."""


class Board(QWidget):
    answered = Signal(object)
    sounded = Signal(Sound)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.slide_milliseconds = 0
        self._picked: Row | None = None
        self._asking = False
        self._reasoning: Job[Comparison] | None = None
        self._tumble = QVariantAnimation(self, startValue=0.0, endValue=1.0)

        # It takes the keys at first, as a focused row or button would look like advice.
        self._felt = Felt()
        self._felt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._felt.setAccessibleName(tr("Practice"))
        self.title = Label(size=1.5, bold=True, wrap=True, colour=ON_FELT)
        self.situation = Label(wrap=True, colour=ON_FELT_MUTED)
        self.tray = DiceTray()
        self.verdict = Label(size=1.2, bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.words = Label(wrap=True, colour=ON_FELT)
        self.lesson = Label(wrap=True, colour=ON_FELT_MUTED)
        self.roll, self.record = FeltButton(tr("Roll")), FeltButton(tr("Record Score"))
        self.go_on = FeltButton("")
        self.cards = CardModel(game, self)
        self.card = Scorecard(self.cards)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self.header, buttons, words = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        self.header.addWidget(self.title, 1)
        buttons.addStretch(1)
        for each in (self.roll, self.record, self.go_on):
            buttons.addWidget(each, 4)
        buttons.addStretch(1)
        words.setSpacing(4)
        for label in (self.verdict, self.words, self.lesson):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            words.addWidget(label)
        words.addStretch()
        below = QHBoxLayout()
        below.addLayout(words)
        below.addStrut(_WORDS_LINES * self.fontMetrics().lineSpacing())

        on_felt = QVBoxLayout(self._felt)
        on_felt.setContentsMargins(28, 22, 28, 20)
        on_felt.setSpacing(2)
        on_felt.addLayout(self.header)
        on_felt.addWidget(self.situation)
        on_felt.addWidget(self.tray, 1)
        on_felt.addLayout(below)
        on_felt.addLayout(buttons)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self._felt, 9)
        layout.addWidget(self.card, 5)

    def _connect(self) -> None:
        keys = TableKeys(self)
        keys.watch(self)
        keys.die.connect(self._toggle)
        keys.pick.connect(self._pick_next)
        keys.read.connect(self._read_next)
        keys.record.connect(self._enter)
        QShortcut(QKeySequence("R"), self, self._roll).setAutoRepeat(False)
        self.tray.die_clicked.connect(self._toggle)
        self.card.view.row_clicked.connect(self._pick)
        self.roll.clicked.connect(self._roll)
        self.record.clicked.connect(self._enter)
        self._tumble.valueChanged.connect(self._show_tumble)
        self.record.present(leading=True)
        self.go_on.present(leading=True)

    def ask(self, game: Game, origin: str, tumble_milliseconds: int) -> None:
        """Lay out a position and wait for a move, which is reported and never made."""
        self._set_out(game, origin, asking=True)
        self.verdict.setText(tr("What is the best move?"))
        self._show_move()
        self.card.view.point_at(0, 0)
        self.sounded.emit(Sound.RATTLE)
        if tumble_milliseconds:
            self._tumble.setDuration(tumble_milliseconds)
            self._tumble.start()
        spoken = (self.title.text(), self.situation.text(), *map(str, game.dice))
        announce(self, " ".join([*spoken, self.verdict.text()]))

    def explain(
        self, verdict: str, played: Choice, best: Choice, against: Choice | None, lesson: str
    ) -> None:
        """Show the move that was played and the best, and why that beats the one ``against`` it."""
        self._set_mode(asking=False)
        held = _kept(self.game, played)
        game = replace(self.game, held=held)  # Of two equal dice, the coach marks the held one.
        advised = _kept(game, best)
        unwanted = held - advised if isinstance(best, Keep) else NO_DICE
        self.tray.present(game.dice, held, advised, unwanted, self.slide_milliseconds)
        self.tray.update()  # The coach's marks reach beyond their dice.
        self.cards.present(game, _row(played), _row(best))
        self.verdict.setText(verdict)
        self.words.setText(tr("Working out why…"))
        self.lesson.setText(lesson)

        def work(progress: Progress) -> Comparison:
            from fiveofakind.coach import advice

            advice.prepare(game.rules, progress)
            return advice.compare(game, against)

        self._reasoning = Job(self, work, partial(self._give_reason, played != best))

    def show_position(self, game: Game, origin: str) -> None:
        """Lay out a position that is only to be explained."""
        self._set_out(game, origin, asking=False)

    def _set_out(self, game: Game, origin: str, *, asking: bool) -> None:
        self.game, self._picked = game, None
        self._set_mode(asking=asking)
        about = (origin, narration.round_of(game), narration.rolls_left(game))
        self.situation.setText("  ·  ".join(about))
        self.tray.present(game.dice, NO_DICE)

    def _set_mode(self, *, asking: bool) -> None:
        self._asking = asking
        self._end_tumble()
        if self._reasoning:
            self._reasoning.cancel()
        self.lesson.clear()
        self._felt.setFocus()  # Or hiding a button would pass the focus to any neighbour.
        self.go_on.setVisible(not asking)
        for each in (self.roll, self.record):
            each.setVisible(asking)
        if not asking:
            self.go_on.setFocus()

    def _give_reason(self, missed: bool, comparison: Comparison) -> None:
        text = reason(comparison)
        if missed:
            cost = tr("Your move gives up about {points} points.")
            text += " " + cost.format(points=number(comparison.cost, 1))
        self.words.setText(text)
        announce(self, " ".join([self.verdict.text(), text, self.lesson.text()]))

    def _show_move(self, note: str = "") -> None:
        game = self.game
        self._end_tumble()
        self.tray.present(game.dice, game.held, slide_milliseconds=self.slide_milliseconds)
        self.tray.update()
        self.cards.present(game, self._picked)
        self.words.setText(note or guidance.next_step(game, self._picked, marking=False))
        self.roll.setEnabled(game.rolls_left > 0)
        pips = tuple(roll < game.rolls_left for roll in range(game.rules.rolls))
        self.roll.present(leading=not self._picked and NO_DICE < game.held < ALL_DICE, pips=pips)
        self.record.setEnabled(self._picked is not None)
        if note:
            announce(self, note)

    def _toggle(self, position: int) -> None:
        if not self._asking:
            return
        try:
            self.game, self._picked = self.game.play(Hold(self.game.held ^ {position})), None
        except IllegalMove as fault:
            self._show_move(guidance.refusal(fault, self.game, marking=False))
            return
        if self.record.hasFocus():  # It is about to be disabled.
            self._felt.setFocus()
        self.sounded.emit(Sound.HOLD if position in self.game.held else Sound.RELEASE)
        self._show_move()

    def _pick(self, row: Row) -> None:
        if self._asking and row in self.game.legal_rows:
            self._picked = row
            self.card.view.point_at(self.cards.lines.index(row), 0)
            self.card.view.setFocus()
            self._show_move()

    def _pick_next(self, step: int) -> None:
        rows = list(self.game.legal_rows)
        place = rows.index(self._picked) + step if self._picked else min(step, 0)
        self._pick(rows[place % len(rows)])

    def _read_next(self, down: int, _right: int) -> None:
        view = self.card.view
        view.point_at(view.currentIndex().row() + down * view.hasFocus(), 0)
        view.setFocus()

    def _roll(self) -> None:
        if self._tumble.state() is QAbstractAnimation.State.Running:
            self._end_tumble()  # Nobody answers about dice that they have not seen.
        elif self._asking:
            try:
                self.answered.emit(self.game.keep())
            except IllegalMove as fault:
                self._show_move(guidance.refusal(fault, self.game, marking=False))

    def _enter(self) -> None:
        if not self._asking:
            self.go_on.click()
        elif self._picked:
            self.answered.emit(Score(self._picked))
        else:
            self._show_move(guidance.nothing_picked(self.game))

    def _show_tumble(self, progress: float) -> None:
        self.tray.show_tumble(ALL_DICE, progress)

    def _end_tumble(self) -> None:
        self._tumble.stop()
        self._show_tumble(1.0)


def _kept(game: Game, choice: Choice) -> frozenset[int]:
    return game.hold_for(choice.faces).positions if isinstance(choice, Keep) else NO_DICE


def _row(choice: Choice) -> Row | None:
    return choice.row if isinstance(choice, Score) else None

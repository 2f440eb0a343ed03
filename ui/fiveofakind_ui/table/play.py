"""Turns what a player does into moves, and holds what is on screen but not yet a move."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QDeadlineTimer, QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QApplication

from fiveofakind.game.amendments import Amendment, TakeBack
from fiveofakind.game.dice import Dice, fair_dice
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import ALL_DICE, NO_DICE, Game
from fiveofakind.game.moves import Choice, Hold, Keep, Move, Roll, Score
from fiveofakind.game.paper import on_paper
from fiveofakind.game.scoring import Row
from fiveofakind.session import Session
from fiveofakind_ui.position.dice_order import DiceOrder
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.text import amendments, guidance

TUMBLE = 600

Consult = Callable[[Choice, Callable[[], None]], None]
"""Is shown a choice before it is played, and calls back if it may go ahead."""


class Play(QObject):
    changed = Signal()
    """Something that a table shows is different."""
    seated = Signal()
    moved = Signal(Game, object)
    """The game before a move, and the move."""
    amended = Signal(Game, object)
    """The same for a take-back, a correction or someone's leaving."""
    interrupted = Signal()
    """The position changed without a move, so that plans and advice for it no longer hold."""
    faces_requested = Signal()
    """Real dice are to be thrown, and the score pad is to ask what they show."""
    settled = Signal()
    """Thrown dice have come to rest."""
    refused = Signal(str)
    zero_picked = Signal(Row)
    """The table is to ask, and on a yes to call ``write``."""
    prize_at_stake = Signal()
    """Five alike are about to be rolled away. The table is to ask, and then to ``throw``."""
    paused_changed = Signal()

    def __init__(self, session: Session, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.pace = session, pace
        self.draft: Game | None = None
        """The game with five typed faces as its last roll. Only the points will be kept."""
        self.picked: Row | None = None
        self.advice: Choice | None = None
        self.note = ""
        """Takes the place of the usual guidance until the next change."""
        self.marking = False
        """Whether this table marks the dice that go, rather than holding those that stay."""
        self.sorting = False
        """Whether the dice are shown from low to high."""
        self.waiting = False
        """While set, the player's input is ignored."""
        self.consult: Consult = lambda _choice, go_ahead: go_ahead()
        self.thrown = NO_DICE
        """Where the dice that tumble are shown."""
        self.tumble = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.tumble.finished.connect(self._settle)
        self._pauses: set[str] = set()
        self._double_click = QDeadlineTimer()
        session.seated.connect(self.reseat)
        session.moved.connect(self._moved)
        session.amended.connect(self._amended)

    @property
    def game(self) -> Game:
        return self.draft or self.session.game

    @property
    def paused(self) -> bool:
        return bool(self._pauses)

    @property
    def tumbling(self) -> bool:
        return self.tumble.state() is QAbstractAnimation.State.Running

    @property
    def computers_turn(self) -> bool:
        return self.game.in_progress and self.game.player.computer is not None

    @property
    def persons_turn(self) -> bool:
        return self.game.in_progress and self.game.player.computer is None

    @property
    def real_dice(self) -> bool:
        """Whether the player to move throws their own dice."""
        return self.persons_turn and self.game.seat.real_dice

    @property
    def can_take_back(self) -> bool:
        return self.session.can_take_back

    @property
    def order(self) -> DiceOrder:
        """Real dice stay as they were typed."""
        sort = self.sorting and not self.real_dice
        return DiceOrder.rising(self.game.dice) if sort else DiceOrder()

    @property
    def shown_dice(self) -> Dice:
        return self.order.faces(self.game.dice)

    @property
    def prize(self) -> bool:
        """Whether the dice are five alike, and would be paid as such."""
        card, dice = self.game.card, self.game.dice
        return bool(dice and (card.prize_row(dice) or card.extra_bonus_for(dice)))

    @property
    def too_soon(self) -> bool:
        """Whether input now would be the second half of a double click."""
        return not self._double_click.hasExpired()

    @property
    def status(self) -> str:
        if self.computers_turn and self.can_take_back:
            return amendments.fair_moment(self.game)
        return self.note or guidance.next_step(self.game, self.picked, marking=self.marking)

    def pause(self, reason: str, paused: bool) -> None:
        """Play stands still for as long as any reason does."""
        if paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self.paused_changed.emit()

    def roll(self) -> None:
        if not self._listening():
            return
        if self.tumbling:
            self.end_tumble()
            self._guard()
        elif not self.game.dice:
            self.throw()
        elif not self.too_soon and self._allows(self.game.throw(fair_dice)):
            if self.prize and not self.real_dice:
                self.prize_at_stake.emit()
            else:
                self.consult(Keep(self.game.held_faces), self.throw)

    def toggle_die(self, place: int) -> None:
        """``place`` counts the dice as they are shown."""
        if self._listening():
            self.end_tumble()
            hold = Hold(self.game.held ^ {self.order.positions[place]})
            if self._allows(hold):
                self.session.hold(hold.positions)

    def pick(self, row: Row) -> bool:
        if not self._listening():
            return False
        self.end_tumble()
        self.picked = None  # After a refusal, Enter must not write a row picked earlier.
        if not self._allows(Score(row)):
            return False
        self.show_pick(row)
        return True

    def pick_next(self, step: int) -> None:
        """The next legal row down the card, or with -1 up it."""
        rows = list(self.game.legal_rows)[::step] or [self.game.rules.rows[0]]
        after = rows.index(self.picked) + 1 if self.picked in rows else 0
        self.pick(rows[after % len(rows)])

    def score_picked(self) -> None:
        if not self._listening():
            return
        self.end_tumble()
        if row := self.picked:
            self.consult(Score(row), lambda: self._confirm(row))
        else:
            self.refuse(guidance.nothing_picked(self.game))

    def score_if_picked(self, row: Row) -> None:
        """For a double click, whose first half has picked the row if it is a legal one."""
        if row is self.picked:
            self.score_picked()

    def throw(self) -> None:
        self.end_tumble()
        if self.real_dice:
            self.faces_requested.emit()
        else:
            self.session.roll(then_hold_all=self.marking)

    def write(self, row: Row) -> None:
        self.end_tumble()
        if draft := self.draft:
            self.session.play(on_paper(draft.card, draft.turn._replace(row=row)))
        else:
            self.session.score(row)

    def take_back(self) -> None:
        if self.paused:
            return
        if not self.can_take_back:
            self.refuse(amendments.no_take_back(self.game, again=self.session.just_took_back))
            return
        self.session.amend(TakeBack())
        if self.marking and self.game.dice and self.game.rolls_left:
            self.session.hold(ALL_DICE)  # As after any roll here, no die is marked.

    def reseat(self) -> None:
        """Forget all that is only on screen, and go on from the session's game."""
        self._forget()
        self.seated.emit()
        self.changed.emit()

    def show_draft(self, draft: Game | None) -> None:
        self._forget()
        self.draft = draft
        self.interrupted.emit()
        self.changed.emit()

    def show_pick(self, row: Row) -> None:
        self.picked, self.note = row, ""
        self.changed.emit()

    def clear_pick(self) -> None:
        self.picked, self.note = None, ""
        self.changed.emit()

    def show_advice(self, advice: Choice | None) -> None:
        self.advice = advice
        self.changed.emit()

    def show_note(self, note: str) -> None:
        self.note = note
        self.changed.emit()

    def refuse(self, why: str) -> None:
        self.show_note(why)
        self.refused.emit(why)

    def end_tumble(self) -> None:
        if self.tumbling:
            self.tumble.setCurrentTime(self.tumble.duration())

    def _listening(self) -> bool:
        return self.persons_turn and not (self.waiting or self.paused)

    def _allows(self, move: Move) -> bool:
        try:
            self.game.play(move)
        except IllegalMove as fault:
            self.refuse(guidance.refusal(fault, self.game, marking=self.marking))
            return False
        return True

    def _confirm(self, row: Row) -> None:
        if self.game.legal_rows[row]:
            self.write(row)
        else:
            self.zero_picked.emit(row)

    def _forget(self) -> None:
        self.tumble.stop()
        self.draft, self.picked, self.advice, self.note, self.waiting = None, None, None, "", False

    def _amended(self, before: Game, amendment: Amendment) -> None:
        self._forget()
        self.amended.emit(before, amendment)
        self.interrupted.emit()
        self.changed.emit()

    def _guard(self) -> None:
        self._double_click.setRemainingTime(QApplication.doubleClickInterval())

    def _moved(self, before: Game, move: Move) -> None:
        self.tumble.stop()
        self.draft, self.picked, self.note = None, None, ""
        if not isinstance(move, Hold):
            self.advice = None
            self._guard()
        if isinstance(move, Roll) and not self.real_dice and (duration := self.pace(TUMBLE)):
            self.thrown = self.order.places(ALL_DICE - before.held)
            self.tumble.setDuration(duration)
            self.tumble.start()
        self.moved.emit(before, move)
        if isinstance(move, Roll) and not self.tumbling:
            self.settled.emit()
        self.changed.emit()

    def _settle(self) -> None:
        self.settled.emit()
        self.changed.emit()

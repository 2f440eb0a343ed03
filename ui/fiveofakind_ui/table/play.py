"""Plays the choices made at a table in its session, and tells the table what has happened."""

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.amendments import Amendment, TakeBack
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import ALL_DICE, Game
from fiveofakind.game.moves import Choice, Keep, Move, PaperScore, Roll
from fiveofakind.game.paper import on_paper
from fiveofakind.game.scoring import Row
from fiveofakind.session import Session
from fiveofakind_ui.position.move_input import MoveInput
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.text import amendments


class Play(QObject):
    """The only way from a table to its session. ``input`` has followed before any signal comes."""

    seated = Signal()
    moved = Signal(Game, object)
    """The game before a move, and the move."""
    amended = Signal(Game, object)
    """The same for an amendment."""
    interrupted = Signal()
    """The position changed without a move, so that plans and advice for it no longer hold."""
    settled = Signal()
    """Thrown dice have come to rest."""
    chosen = Signal(object)
    """With a person's ``Choice``, which waits for ``carry_out``."""
    faces_requested = Signal()
    """Real dice are to be thrown, and the score pad is to ask what they show."""
    zero_picked = Signal(Row)
    """The table is to ask, and on a yes to call ``write``."""
    prize_at_stake = Signal()
    """Five alike are about to be rolled away. The table is to ask, and then to ``throw``."""
    paused_changed = Signal()

    def __init__(self, session: Session, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.pace = session, pace
        self._pauses: set[str] = set()
        self.draft: Game | None = None
        """The game with five typed faces as its last roll. Only the points will be kept."""
        self.input = MoveInput(session.game, pace, self)
        self.input.held.connect(self.make)
        self.input.first_roll_requested.connect(self.throw)
        self.input.chosen.connect(self._chosen)
        self.input.tumble.finished.connect(self.settled)
        session.seated.connect(self.reseat)
        session.moved.connect(self._moved)
        session.amended.connect(self._amended)

    @property
    def game(self) -> Game:
        return self.draft or self.saved_game

    @property
    def saved_game(self) -> Game:
        return self._session.game

    @property
    def paused(self) -> bool:
        return bool(self._pauses)

    @property
    def real_dice(self) -> bool:
        """Whether the player to move throws their own dice."""
        return self.game.persons_turn and self.game.seat.real_dice

    @property
    def can_take_back(self) -> bool:
        return self._session.can_take_back

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def shown_dice(self) -> Dice:
        return self.input.order.faces(self.game.dice)

    def pause(self, reason: str, paused: bool) -> None:
        """Play stands still for as long as any reason does."""
        if paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self.input.block(reason, paused)
            self.paused_changed.emit()

    def carry_out(self, choice: Choice) -> None:
        """Play a person's choice. A zero is confirmed first."""
        if isinstance(choice, Keep):
            self.throw()
        elif self.game.legal_rows[choice.row]:
            self.write(choice.row)
        else:
            self.zero_picked.emit(choice.row)

    def throw(self) -> None:
        self.input.tumble.finish()
        if self.real_dice:
            self.faces_requested.emit()
        else:
            self._session.roll(then_hold_all=self.input.marking)

    def write(self, row: Row) -> None:
        self.input.tumble.finish()
        if draft := self.draft:
            self.make(on_paper(draft.card, draft.turn._replace(row=row)))
        else:
            self._session.score(row)

    def make(self, move: Move) -> None:
        self._session.play(move)

    def write_for(self, seat: int, score: PaperScore) -> None:
        self._session.write_for(seat, score)

    def amend(self, amendment: Amendment) -> None:
        self._session.amend(amendment)

    def mark_assisted(self) -> None:
        self._session.mark_assisted()

    def take_back(self) -> None:
        """Undo a change on the score pad, or else take back the row just written."""
        if self.paused:
            return
        if self.can_undo:
            self._session.undo()
            return
        if not self.can_take_back:
            self.input.refuse(
                amendments.no_take_back(self.game, again=self._session.just_took_back)
            )
            return
        self.amend(TakeBack())
        if self.input.marking and self.game.dice and self.game.rolls_left:
            self._session.hold(ALL_DICE)  # As after any roll here, no die is marked.

    def reseat(self) -> None:
        """Forget all that is only on screen, and go on from the session's game."""
        self._start(None)
        self.seated.emit()

    def show_draft(self, draft: Game | None) -> None:
        self._start(draft)
        self.interrupted.emit()

    def _start(self, draft: Game | None) -> None:
        self.draft = draft
        self.input.start(self.game)

    def _chosen(self, choice: Choice) -> None:
        prize = self.game.card.pays_as_five_alike(self.game.dice)
        if isinstance(choice, Keep) and prize and not self.real_dice:
            self.prize_at_stake.emit()
        else:
            self.chosen.emit(choice)

    def _amended(self, before: Game, amendment: Amendment) -> None:
        self._start(None)
        self.amended.emit(before, amendment)
        self.interrupted.emit()

    def _moved(self, before: Game, move: Move) -> None:
        self.draft = None
        self.input.follow(self.game, move)
        self.moved.emit(before, move)
        if isinstance(move, Roll) and not self.input.tumble.running:
            self.settled.emit()

"""Plays the computers' turns, a step at a time so that they can be watched."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold, Keep, Move
from fiveofakind.game.scoring import Row
from fiveofakind.opponents.motives import Sacrifice
from fiveofakind.progress import Progress
from fiveofakind_ui.position.tumble import TUMBLE
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.amendments import fair_moment
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.text.words import name_of

_REACH = 650
_LOOK = TUMBLE + 450
_SHOW_ROW = 900
FAIR_MOMENT = 3000
"""The time to take a row back before a computer rolls, at any speed of animation."""


_Decided = tuple[Choice, Row | None, Sacrifice | None]
"""A choice, the row that it goes for, and why it gives up points."""


class ComputerTurns(QObject):
    sacrificed = Signal(object, object)
    """The computer to move is about to give up points to win: why, and his choice."""
    aimed = Signal(Row)
    """The computer to move has held dice for this row."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._play = play
        self._next_step: Callable[[], object] = self._think
        self._thinking: Job[_Decided] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_step)
        play.seated.connect(self.resume)
        play.interrupted.connect(self.resume)
        play.paused_changed.connect(self.resume)
        play.moved.connect(self._moved)

    @property
    def can_skip(self) -> bool:
        """Whether a computer is keeping the player waiting."""
        play = self._play
        return play.game.computers_turn and (play.pace(_REACH) > 0 or play.can_take_back)

    def prepare(self) -> None:
        """Have the computers' tables ready before their first turn."""
        game = self._play.game
        if any(seat.player.computer for seat in game.seats):
            Job(self, partial(_prepare, game), lambda _: None)

    def resume(self) -> None:
        """Drop whatever was planned, and go on from the game as it stands."""
        self._timer.stop()
        if self._thinking:
            self._thinking.cancel()
        play = self._play
        if play.paused or not play.game.computers_turn:
            play.pace.skipping = False
        elif play.game.dice:
            self._after(_LOOK, self._think)
        else:
            self._after(_REACH, play.throw)
            if play.can_take_back:
                self._timer.start(FAIR_MOMENT)
                play.input.show_note(fair_moment(play.game))

    def skip(self) -> None:
        """Hurry on to the next turn that a person plays."""
        self._play.pace.skipping = self._play.game.computers_turn
        self._play.input.tumble.finish()
        if self._timer.isActive():
            self._timer.start(0)

    def _moved(self, _before: Game, move: Move) -> None:
        if not isinstance(move, Hold):
            self.resume()

    def _after(self, milliseconds: int, step: Callable[[], object]) -> None:
        self._next_step = step
        self._timer.start(self._play.pace(milliseconds))

    def _take_step(self) -> None:
        self._next_step()

    def _think(self) -> None:
        work = partial(_choose, self._play.game)
        self._thinking = Job(self, work, self._act, progressed=self._show_progress)

    def _show_progress(self, done: float) -> None:
        note = tr("{name} is working out the odds: {percent}")
        self._play.input.show_note(
            note.format(name=name_of(self._play.game.seat), percent=percent(done))
        )

    def _act(self, decided: _Decided) -> None:
        play, (choice, aim, sacrifice) = self._play, decided
        if sacrifice:
            self.sacrificed.emit(sacrifice, choice)
        # The next step is planned first, so that a change of game caused here cancels it.
        if isinstance(choice, Keep):
            self._after(_REACH, play.throw)
            if aim:
                self.aimed.emit(aim)
            play.make(play.game.hold_for(choice.faces))
        else:
            self._after(_SHOW_ROW, partial(play.write, choice.row))
            play.input.show_pick(choice.row)


def _prepare(game: Game, progress: Progress) -> None:
    from fiveofakind.opponents import players

    players.prepare(game.rules, game.seats, progress)


def _choose(game: Game, progress: Progress) -> _Decided:
    from fiveofakind.opponents import players, sacrifices

    players.prepare(game.rules, [game.seat], progress)
    choice, aim = players.intend(game)
    return choice, aim, sacrifices.sacrifice(game, choice)

"""Gives a hint when asked and, as the tutor, speaks up before a costly move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from fiveofakind import engine
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold, Move
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.coach.advice import advice_for
from fiveofakind_ui.table.coach.panel import Advice
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.language import tr


class Coach(QObject):
    changed = Signal()
    objected = Signal(float, object)
    """What a move would give up, and what to call to play it anyway."""

    def __init__(self, play: Play, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._settings = play, settings
        self.advice: Advice | None = None
        self._progress: float | None = None
        self._ready: set[RuleSet] = set()
        self._preparing: set[RuleSet] = set()
        self._hint_wanted = False
        self._asking: Job[Advice] | Job[float] | None = None
        play.consult = self._consult
        play.seated.connect(self._forget)
        play.interrupted.connect(self._forget)
        play.moved.connect(self._moved)
        settings.changed.connect(self.prepare_tutor)

    @property
    def ready(self) -> bool:
        return self._play.game.rules in self._ready

    @property
    def progress(self) -> float | None:
        """How far the coach is with a rule set's table, while the player is waiting for him."""
        tutoring = self._settings.now.tutor and self._play.persons_turn
        return self._progress if self._hint_wanted or tutoring else None

    def prepare_tutor(self) -> None:
        if self._settings.now.tutor:
            self._prepare()

    def hint(self) -> None:
        play = self._play
        if not play.persons_turn or play.paused or play.waiting:
            return
        play.end_tumble()
        if not play.game.dice:
            play.refuse(tr("Roll the dice first."))
        elif self.ready:
            self._ask(Job(self, partial(_advise, play.game), self._advised))
        else:
            self._hint_wanted = True
            self._prepare()

    def _advised(self, advice: Advice) -> None:
        self.advice = advice
        self._play.show_advice(advice.best)
        self.changed.emit()
        self._play.session.mark_assisted()

    def _consult(self, choice: Choice, go_ahead: Callable[[], None]) -> None:
        """A tutor that is not ready yet holds nobody up."""
        play = self._play
        if not (self._settings.now.tutor and self.ready):
            go_ahead()
            return

        def judged(cost: float) -> None:
            play.waiting = False
            if cost > self._settings.now.tutor_threshold:
                self.objected.emit(cost, go_ahead)
            else:
                go_ahead()

        def failed(error: Exception) -> None:
            play.waiting = False
            raise error

        play.waiting = True
        self._ask(Job(self, partial(_cost, play.game, choice), judged, failed=failed))
        play.session.mark_assisted()

    def _ask(self, job: Job[Advice] | Job[float] | None) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking = job

    def _prepare(self) -> None:
        rules = self._play.game.rules
        if rules not in self._ready | self._preparing:
            self._preparing.add(rules)
            Job(self, partial(_prepare, rules), self._prepared, progressed=self._progressed)

    def _progressed(self, done: float) -> None:
        self._progress = done
        self.changed.emit()

    def _prepared(self, rules: RuleSet) -> None:
        self._ready.add(rules)
        self._progress = None
        self.changed.emit()
        if self._hint_wanted:
            self.hint()

    def _moved(self, _before: Game, move: Move) -> None:
        if not isinstance(move, Hold):
            self._forget()

    def _forget(self) -> None:
        self._ask(None)
        self.advice, self._hint_wanted = None, False
        self.changed.emit()


def _prepare(rules: RuleSet, progress: Progress) -> RuleSet:
    engine.advice.prepare(rules, progress)
    return rules


def _advise(game: Game, _progress: Progress) -> Advice:
    return advice_for(game)


def _cost(game: Game, choice: Choice, _progress: Progress) -> float:
    return engine.advice.cost(game, choice)

"""Gives a hint when asked and, as the tutor, speaks up before a costly move."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from fiveofakind.coach.comparison import Comparison
from fiveofakind.game.game import ALL_DICE, NO_DICE, Game
from fiveofakind.game.moves import Choice, Hold, Keep, Move, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.coach.notes import Advice, Note, Objection, Working
from fiveofakind_ui.table.coach.preparation import Preparation
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.guidance import no_dice_yet
from fiveofakind_ui.text.language import tr


class Coach(QObject):
    """He names the move as soon as he can. The reason follows, and last the chance of winning."""

    changed = Signal()
    approved = Signal(object)
    """With a ``Choice`` that was given to ``consider``, and may be played."""

    def __init__(self, play: Play, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._settings = play, settings
        self._said: Advice | Objection | None = None
        self._judging = False
        self._progress: float | None = None
        self._hint_wanted = False
        self._picked = play.input.picked
        self._asking: Job[Any] | None = None
        self._table = Preparation(_load_table, self)
        self._reasons = Preparation(_prepare_reasons, self)
        self._table.progressed.connect(self._progressed)
        self._table.finished.connect(self._prepared)
        self._table.failed.connect(self._failed)
        self._reasons.finished.connect(self._explain)
        self._reasons.failed.connect(self._failed)
        play.seated.connect(self._forget)
        play.interrupted.connect(self._forget)
        play.moved.connect(self._moved)
        play.input.changed.connect(self._follow_pick)
        settings.changed.connect(self.prepare_tutor)

    @property
    def game(self) -> Game:
        """The position that the note is about."""
        return self._play.game

    @property
    def ready(self) -> bool:
        return self._play.game.rules in self._table.done

    @property
    def note(self) -> Note | None:
        waiting = self._hint_wanted or (self._settings.now.tutor and self._play.game.persons_turn)
        if self._said is None and waiting and self._progress is not None:
            return Working(self._progress)
        return self._said

    def prepare_tutor(self) -> None:
        if self._settings.now.tutor:
            self._table.start(self._play.game.rules)

    def hint(self) -> None:
        play = self._play
        if not play.input.listening:
            return
        play.input.tumble.finish()
        if not play.game.dice:
            play.input.refuse(no_dice_yet(play.game))
        elif self.ready:
            against = self._intended()
            if isinstance(self._said, Objection):
                self.withdraw()
                play.input.show_pick(None)
            explained = play.game.rules in self._reasons.done
            self._ask(Job(self, partial(_advise, play.game, against, explained), self._advised))
        else:
            self._hint_wanted = True
            self._table.start(play.game.rules)

    def consider(self, choice: Choice) -> None:
        """Approve a choice or, as the tutor, object. One that is not ready holds nobody up."""
        play = self._play
        self.withdraw()
        if not (self._settings.now.tutor and self.ready):
            self.prepare_tutor()
            self.approved.emit(choice)
            return

        def judged(objection: Objection) -> None:
            self._set_judging(False)
            if objection.cost > self._settings.now.tutor_threshold:
                self._say(objection)
            else:
                self.approved.emit(choice)
                self._explain()  # A hint may still be showing, and its work was cancelled.

        def failed(error: Exception) -> None:
            self._set_judging(False)
            raise error

        self._set_judging(True)
        explained = play.game.rules in self._reasons.done
        self._ask(Job(self, partial(_judge, play.game, choice, explained), judged, failed=failed))
        play.mark_assisted()

    def play_anyway(self) -> None:
        if isinstance(objection := self._said, Objection) and not self._play.paused:
            self.withdraw()
            self.approved.emit(objection.against)

    def dismiss(self) -> None:
        """Put a hint away, which brings back the log."""
        if isinstance(self._said, Advice):
            self._forget()
            self._play.input.show_advice(None)

    def withdraw(self) -> None:
        """Drop the tutor's objection, and the move that it held back."""
        if isinstance(self._said, Objection):
            self._forget()

    def _intended(self) -> Choice | None:
        play, game = self._play, self._play.game
        if isinstance(self._said, Objection):
            return self._said.against
        if play.input.picked:
            return Score(play.input.picked)
        if game.rolls_left and game.held not in (NO_DICE, ALL_DICE):
            return Keep(game.held_faces)
        return None

    def _advised(self, advice: Advice) -> None:
        self._hint_wanted = False
        self._play.input.show_advice(advice.best)
        if self._play.draft:
            self._play.input.show_note(tr("To hear which dice to keep, tick “Enter every roll”."))
        self._say(advice)
        self._play.mark_assisted()

    def _say(self, note: Advice | Objection) -> None:
        self._said = note
        self.changed.emit()
        self._explain()

    def _explain(self) -> None:
        """Set to work on whatever the note still lacks."""
        game, note = self._play.game, self._said
        if note is None or self._judging:
            return
        if game.rules not in self._reasons.done:
            self._reasons.start(game.rules)
        elif (known := note.comparison) is None:
            self._ask(Job(self, partial(_compare, game, note.against), self._add))
        elif isinstance(note, Advice) and len(game.seats) > 1 and not known.for_the_win:
            self._ask(Job(self, partial(_with_chances, game, known), self._add))

    def _add(self, comparison: Comparison) -> None:
        if self._said and comparison is not self._said.comparison:
            self._say(self._said._replace(comparison=comparison))

    def _set_judging(self, judging: bool) -> None:
        self._judging = judging
        self._play.input.block("tutor", judging)

    def _ask(self, job: Job[Any] | None) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking = job

    def _progressed(self, done: float) -> None:
        self._progress = done
        self.changed.emit()

    def _prepared(self) -> None:
        self._progress = None
        self.changed.emit()
        if self._hint_wanted:
            self.hint()
        elif self._settings.now.tutor and self.ready:
            self._reasons.start(self._play.game.rules)

    def _failed(self) -> None:
        self._progress, self._hint_wanted = None, False
        if isinstance(self._said, Advice) and not self._said.comparison:
            self._said = None  # The mark on the dice stays, but no reason will follow.
        self.changed.emit()

    def _moved(self, _before: Game, move: Move) -> None:
        if isinstance(move, Hold):
            self.withdraw()
        else:
            self._forget()

    def _follow_pick(self) -> None:
        """Picking another row answers an objection too."""
        if isinstance(self._said, Objection) and self._play.input.picked is not self._picked:
            self.withdraw()
        self._picked = self._play.input.picked

    def _forget(self) -> None:
        self._ask(None)
        self._set_judging(False)
        self._said, self._hint_wanted = None, False
        self.changed.emit()


def _load_table(rules: RuleSet, progress: Progress) -> None:
    from fiveofakind.solver import cache

    cache.load_table(rules, progress)


def _prepare_reasons(rules: RuleSet, progress: Progress) -> None:
    from fiveofakind.coach import advice

    advice.prepare(rules, progress)


def _compare(game: Game, against: Choice | None, _progress: Progress) -> Comparison:
    from fiveofakind.coach import advice

    return advice.compare(game, against)


def _with_chances(game: Game, comparison: Comparison, _progress: Progress) -> Comparison:
    from fiveofakind.coach import advice

    return advice.with_chances(game, comparison)


def _advise(game: Game, against: Choice | None, explained: bool, _progress: Progress) -> Advice:
    from fiveofakind.coach import advice

    best = advice.advise(game.card, game.dice, game.rolls_left)[0].choice
    return Advice(best, against, advice.compare(game, against) if explained else None)


def _judge(game: Game, choice: Choice, explained: bool, _progress: Progress) -> Objection:
    from fiveofakind.coach import advice

    cost = advice.cost(game, choice)
    comparison = advice.compare(game, choice) if cost and explained else None
    return Objection(choice, cost, comparison)

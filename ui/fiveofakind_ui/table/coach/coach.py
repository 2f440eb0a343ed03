"""Gives a hint when asked and, as the tutor, speaks up before a costly move."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold, Move
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.position.ranking import MoveRanker
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.coach.notes import Advice, Note, Objection, Working
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.guidance import no_dice_yet
from fiveofakind_ui.text.language import tr


class Coach(QObject):
    changed = Signal()
    approved = Signal(object)
    """With a ``Choice`` that was given to ``consider``, and may be played."""

    def __init__(self, play: Play, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._settings = play, settings
        self.note: Note | None = None
        self._ranker = MoveRanker(self)
        self._judging: Job[RankedMoves | None] | None = None
        self._preparing: set[RuleSet] = set()
        self._prepared: set[RuleSet] = set()
        play.seated.connect(self._forget)
        play.interrupted.connect(self._forget)
        play.moved.connect(self._moved)
        play.input.changed.connect(self._follow_intention)
        settings.changed.connect(self.prepare)

    @property
    def ready(self) -> bool:
        return self._play.game.rules in self._prepared

    def prepare(self) -> None:
        """Solve these rules in the background, once the game has dice to ask about."""
        game = self._play.game
        wanted = self._settings.now.tutor or any(turn.rolls for turn in game.all_turns)
        if wanted and (rules := game.rules) not in self._preparing:
            self._preparing.add(rules)
            Job(self, partial(_prepare, rules), lambda _: self._prepared.add(rules))

    def hint(self) -> None:
        play = self._play
        if not play.input.listening:
            return
        play.input.tumble.finish()
        if play.game.dice:
            self._ranker.rank(play.game, self._advise, lambda done: self._say(Working(done)))
        else:
            play.input.refuse(no_dice_yet(play.game))

    def consider(self, choice: Choice) -> None:
        """Approve a choice or, as the tutor, object. One that is not ready holds nobody up."""
        play = self._play
        self.withdraw()
        if not (self._settings.now.tutor and self.ready):
            self.approved.emit(choice)
            return

        def judged(ranked: RankedMoves | None) -> None:
            play.input.block("tutor", False)
            if ranked:
                self._say(Objection(ranked, choice))
            else:
                self.approved.emit(choice)

        play.input.block("tutor", True)
        work = partial(_judge, play.game, choice, self._settings.now.tutor_threshold)
        self._judging = Job(self, work, judged)
        play.mark_assisted()

    def play_anyway(self) -> None:
        if isinstance(objection := self.note, Objection) and not self._play.paused:
            self.withdraw()
            self.approved.emit(objection.against)

    def dismiss(self) -> None:
        """Put a hint away, which brings back the log."""
        if isinstance(self.note, Advice | Working):
            self._forget()
            self._play.input.show_advice(None)

    def withdraw(self) -> None:
        """Drop the tutor's objection, and the move that it held back."""
        if isinstance(self.note, Objection):
            self._forget()

    def _advise(self, ranked: RankedMoves) -> None:
        play, note = self._play, self.note
        against = note.against if isinstance(note, Objection) else play.input.intended
        self._say(Advice(ranked, against, ends_grading=not play.game.seat.assisted))
        if isinstance(note, Objection):
            play.input.show_pick(None)
        play.input.show_advice(ranked.advised)
        if play.draft:
            play.input.show_note(tr("To hear which dice to keep, tick “Enter every roll”."))
        play.mark_assisted()

    def _say(self, note: Note | None) -> None:
        self.note = note
        self.changed.emit()

    def _moved(self, _before: Game, move: Move) -> None:
        if isinstance(move, Hold):
            self.withdraw()
        else:
            self._forget()
            self.prepare()

    def _follow_intention(self) -> None:
        """Compare a hint with whatever the player tries. Another move answers an objection."""
        note, intended = self.note, self._play.input.intended
        if not (isinstance(note, Advice | Objection) and intended in note.ranked.moves):
            return
        if intended != note.against:
            self._say(note._replace(against=intended) if isinstance(note, Advice) else None)

    def _forget(self) -> None:
        self._ranker.cancel()
        if self._judging:
            self._judging.cancel()
        self._play.input.block("tutor", False)
        self._say(None)


def _prepare(rules: RuleSet, progress: Progress) -> None:
    from fiveofakind.coach import advice

    advice.prepare(rules, progress)


def _judge(game: Game, choice: Choice, threshold: int, _progress: Progress) -> RankedMoves | None:
    """The position's moves, if the choice costs more than the player lets pass."""
    from fiveofakind.coach import advice

    return advice.rank_moves(game) if advice.cost(game, choice) > threshold else None

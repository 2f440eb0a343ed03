"""Everything that accompanies a move: sounds, announcements, remarks and celebrations."""

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.amendments import Amendment
from fiveofakind.game.game import Game
from fiveofakind.game.highlights import Highlight, highlight
from fiveofakind.game.moves import Choice, Hold, Move, Roll
from fiveofakind.opponents.motives import Sacrifice
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.table.speech.speech import Speech
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.amendments import tell_amendment
from fiveofakind_ui.text.language import listed, tr
from fiveofakind_ui.text.remarks import Remark, Remarks
from fiveofakind_ui.text.results.sacrifices import tell_sacrifice
from fiveofakind_ui.text.words import name_of


class Commentary(QObject):
    sounded = Signal(object)
    announced = Signal(str)
    remarked = Signal(object)
    celebrated = Signal(str)
    best_score = Signal(str)

    def __init__(self, play: Play, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._settings = play, settings
        self.speech = Speech(self)
        self._explained: int | None = None
        """The turn in which a computer last gave his reason. Once a turn is enough."""
        self._remarks = Remarks()
        self._rolled: Highlight | None = None
        play.moved.connect(self._moved)
        play.amended.connect(self._amended)
        play.settled.connect(self._settled)
        play.input.refused.connect(self.announced)
        play.seated.connect(self._start_afresh)
        play.amended.connect(self._start_afresh)
        settings.changed.connect(self._settings_changed)

    def explain(self, sacrifice: Sacrifice, choice: Choice) -> None:
        game = self._play.game
        if self._explained != len(game.turns):
            self._explained = len(game.turns)
            text = tell_sacrifice(sacrifice, choice)
            self._remark(Remark(game.seat, text, is_reason=True))

    def congratulate(self, seats: list[int]) -> None:
        names = listed([name_of(self._play.game.seats[seat]) for seat in seats])
        news = tr("A new best score for {name}!").format(name=names)
        self.best_score.emit(news)
        self.announced.emit(news)
        self.celebrated.emit(tr("Personal best!"))

    def _start_afresh(self) -> None:
        self._explained = None
        self.speech.hush()

    def _settings_changed(self) -> None:
        if not self._settings.now.remarks:
            self.speech.hush()

    def _moved(self, before: Game, move: Move) -> None:
        game = self._play.game
        shown = Roll(self._play.shown_dice) if isinstance(move, Roll) else move
        self.announced.emit(narration.tell_move(before, shown, game))
        if isinstance(move, Roll):
            if not self._play.real_dice:
                self._sound(Sound.RATTLE)
            self._rolled = highlight(before, move)  # Kept quiet until the dice lie still.
        elif isinstance(move, Hold):
            self._sound(Sound.HOLD if move.positions - before.held else Sound.RELEASE)
        else:
            self._scored(before, move, game)

    def _amended(self, before: Game, amendment: Amendment) -> None:
        game, self._rolled = self._play.game, None
        self._sound(Sound.RELEASE)
        dice = self._play.shown_dice
        now = narration.result(game) if game.finished else narration.tell_position(game, dice)
        self.announced.emit(f"{tell_amendment(before, amendment, game)} {now}")

    def _settled(self) -> None:
        if rolled := self._rolled:
            self._rolled, game = None, self._play.game
            self._sound(Sound.FANFARE)
            self.celebrated.emit(tr("Five of a kind!"))
            self._remark(self._remarks.on_highlight(game, game.to_move, rolled))

    def _scored(self, before: Game, move: Move, game: Game) -> None:
        happened = highlight(before, move)
        if happened is Highlight.UPPER_BONUS:
            self.celebrated.emit(tr("Upper bonus!"))
        if game.finished:
            person_won = any(not game.seats[seat].player.computer for seat in game.winners)
            self._sound(Sound.WIN if person_won else Sound.SCORE)
            self._remark(self._remarks.on_result(game))
            return
        sounds = {Highlight.UPPER_BONUS: Sound.FANFARE, Highlight.ZERO: Sound.ZERO}
        self._sound(sounds.get(happened, Sound.SCORE) if happened else Sound.SCORE)
        if happened:
            self._remark(self._remarks.on_highlight(game, before.to_move, happened))

    def _sound(self, sound: Sound) -> None:
        if not self._play.pace.skipping:
            self.sounded.emit(sound)

    def _remark(self, remark: Remark | None) -> None:
        chatty = self._settings.now.remarks
        if remark and (chatty or remark.is_reason):
            self.remarked.emit(remark)
            self.announced.emit(f"{name_of(remark.seat)}: {remark.text}")
            if chatty:
                self.speech.say(remark, last_word=self._play.game.finished)

"""Everything that accompanies a move: sounds, announcements, remarks and celebrations."""

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.amendments import Amendment
from fiveofakind.game.game import Game
from fiveofakind.game.highlights import Highlight, highlight
from fiveofakind.game.moves import Hold, Move, Roll
from fiveofakind.statistics.figures import Filter, figures
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.amendments import tell_amendment
from fiveofakind_ui.text.language import listed, tr
from fiveofakind_ui.text.remarks import Remark, Remarks
from fiveofakind_ui.text.words import name_of


class Commentary(QObject):
    sounded = Signal(object)
    announced = Signal(str)
    remarked = Signal(object)
    celebrated = Signal(str)
    best_score = Signal(str)

    def __init__(self, play: Play, record: Record, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._record, self._settings = play, record, settings
        self._remarks = Remarks()
        self._rolled: Highlight | None = None
        play.moved.connect(self._moved)
        play.amended.connect(self._amended)
        play.settled.connect(self._settled)
        play.refused.connect(self.announced)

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
            self._record.use(
                self,
                lambda store, _: _new_bests(store, game),
                lambda names: self._congratulate(game, names),
                failed=lambda _cause: None,  # The notice about saving says it already.
            )
            return
        sounds = {Highlight.UPPER_BONUS: Sound.FANFARE, Highlight.ZERO: Sound.ZERO}
        self._sound(sounds.get(happened, Sound.SCORE) if happened else Sound.SCORE)
        if happened:
            self._remark(self._remarks.on_highlight(game, before.to_move, happened))

    def _congratulate(self, game: Game, names: list[str]) -> None:
        if names and game.setup.id == self._play.game.setup.id:
            news = tr("A new best score for {name}!").format(name=listed(names))
            self.best_score.emit(news)
            self.announced.emit(news)
            self.celebrated.emit(tr("Personal best!"))

    def _sound(self, sound: Sound) -> None:
        if not self._play.pace.skipping:
            self.sounded.emit(sound)

    def _remark(self, remark: Remark | None) -> None:
        if remark and self._settings.now.remarks:
            self.remarked.emit(remark)
            self.announced.emit(f"{name_of(remark.seat)}: {remark.text}")


def _new_bests(store: Store, game: Game) -> list[str]:
    """The people who have just beaten an earlier best score of theirs."""
    names = []
    for seat, card in zip(game.seats, game.cards, strict=True):
        if not seat.player.computer:
            earlier = [each for each in store.summaries(seat.name) if each.id != game.setup.id]
            best = figures(earlier, Filter(seat.name, game.rules)).highest
            if best is not None and card.total > best:
                names.append(name_of(seat))
    return names

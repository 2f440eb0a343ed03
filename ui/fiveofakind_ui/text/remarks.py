"""What Hank, Bubba and Earl have to say."""

from collections import deque
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from fiveofakind.game.game import Game
from fiveofakind.game.highlights import Highlight
from fiveofakind.game.seats import CHARACTERS, Computer, Seat
from fiveofakind_ui.text.language import tr

_REMEMBERED = 24


class Cue(Enum):
    """What a computer may remark on, besides the highlights of his own turn."""

    RIVALS_FIVE_ALIKE = auto()
    RIVALS_ZERO = auto()
    WON = auto()
    LOST = auto()


_RIVALS = {Highlight.FIVE_ALIKE: Cue.RIVALS_FIVE_ALIKE, Highlight.ZERO: Cue.RIVALS_ZERO}

Lines = dict[Highlight | Cue, list[str]]


class Remark(NamedTuple):
    seat: Seat
    text: str
    is_reason: bool = False
    """Whether it explains a move that would otherwise look like a fault."""


class Remarks:
    """A computer would sooner keep quiet than repeat what he said lately."""

    def __init__(self) -> None:
        self._said: deque[str] = deque(maxlen=_REMEMBERED)
        self._random = Random()

    def on_highlight(self, game: Game, mover: int, highlight: Highlight) -> Remark | None:
        if game.seats[mover].player.computer:
            return self._choose([(game.seats[mover], highlight)])
        cue = _RIVALS.get(highlight)
        return self._choose([(seat, cue) for seat in game.seats] if cue else [])

    def on_result(self, game: Game) -> Remark | None:
        if len(game.seats) == 1 or len(game.winners) > 1:
            return None
        winner = game.seats[game.winners[0]]
        if winner.player.computer:
            return self._choose([(winner, Cue.WON)])
        return self._choose([(seat, Cue.LOST) for seat in game.seats])

    def _choose(self, speakers: list[tuple[Seat, Highlight | Cue]]) -> Remark | None:
        fresh = [
            Remark(seat, text)
            for seat, cue in speakers
            if (computer := seat.player.computer) in CHARACTERS
            for text in _LINES[computer]()[cue]
            if text not in self._said
        ]
        if not fresh:
            return None
        remark = self._random.choice(fresh)
        self._said.append(remark.text)
        return remark


def _hank() -> Lines:
    return {
        Highlight.FIVE_ALIKE: [tr("Well. I only needed three."), tr("No call for a fuss.")],
        Highlight.UPPER_BONUS: [
            tr("That’s the roof on. Now the rest of the house."),
            tr("There she stands, one plank at a time."),
            tr("Sow early, reap later."),
        ],
        Highlight.LARGE_STRAIGHT: [tr("Straight as a fence line."), tr("That’ll hold.")],
        Highlight.ZERO: [
            tr("Every field lies fallow some year."),
            tr("I’ve had worse harvests."),
            tr("Wasn’t using that row anyway."),
        ],
        Highlight.TOOK_THE_LEAD: [tr("Don’t mind me."), tr("Slow tractor, same road.")],
        Cue.RIVALS_FIVE_ALIKE: [tr("Fine weather you’re having."), tr("Hm. Showy.")],
        Cue.RIVALS_ZERO: [tr("It’ll grow back."), tr("Happens to the best of barns.")],
        Cue.WON: [tr("A fair day’s work."), tr("Nothing fancy. It seldom is.")],
        Cue.LOST: [tr("You earned that one."), tr("There’s always next season.")],
    }


def _bubba() -> Lines:
    return {
        Highlight.FIVE_ALIKE: [
            tr("And they said it wasn’t a strategy."),
            tr("Told you I was due."),
            tr("Somebody take a picture."),
        ],
        Highlight.UPPER_BONUS: [tr("There’s a bonus up there?"), tr("Pure accident, I promise.")],
        Highlight.LARGE_STRAIGHT: [tr("Never in doubt. Mostly."), tr("All in a row, like ducks.")],
        Highlight.ZERO: [
            tr("That’s what I call an investment."),
            tr("These dice owe me money."),
            tr("So close. Spiritually."),
        ],
        Highlight.TOOK_THE_LEAD: [tr("Nice view from up here."), tr("It’s the lucky shirt.")],
        Cue.RIVALS_FIVE_ALIKE: [tr("Hey, those were mine."), tr("I warmed them up for you.")],
        Cue.RIVALS_ZERO: [tr("Welcome to my world."), tr("Now you’re playing like me.")],
        Cue.WON: [tr("All skill, naturally."), tr("I’d quit while ahead, if I knew how.")],
        Cue.LOST: [tr("One more turn and I’d have had you."), tr("Best of nine?")],
    }


def _earl() -> Lines:
    return {
        Highlight.FIVE_ALIKE: [
            tr("Improbable, but budgeted for."),
            tr("I shall try not to smile."),
        ],
        Highlight.UPPER_BONUS: [tr("As forecast."), tr("The books balance.")],
        Highlight.LARGE_STRAIGHT: [tr("I do like things in order."), tr("Filed under income.")],
        Highlight.ZERO: [
            tr("A write-off, not a mistake."),
            tr("The decision was sound. The dice were not."),
            tr("Within the margin of error."),
        ],
        Highlight.TOOK_THE_LEAD: [tr("A small correction."), tr("You may wish to check my sums.")],
        Cue.RIVALS_FIVE_ALIKE: [tr("An outlier."), tr("I am revising my estimates.")],
        Cue.RIVALS_ZERO: [tr("Noted."), tr("A round figure, at least.")],
        Cue.WON: [tr("The account is closed."), tr("Nothing personal. Only arithmetic.")],
        Cue.LOST: [tr("A sample of one."), tr("I have checked it twice. Congratulations.")],
    }


_LINES = {Computer.HANK: _hank, Computer.BUBBA: _bubba, Computer.EARL: _earl}

"""Everything that a view of a position shows, as one value."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.game.dice import Dice
from fiveofakind.game.game import NO_DICE, Game
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.dice_order import DiceOrder

_AS_THEY_FELL = DiceOrder()


class Offer(Enum):
    """How Roll or Record Score is offered."""

    HIDDEN = auto()
    DISABLED = auto()
    ENABLED = auto()
    LEADING = auto()
    """It is the natural next step."""

    @property
    def usable(self) -> bool:
        return self in (Offer.ENABLED, Offer.LEADING)


class Position(NamedTuple):
    """Dice are counted by the places where they are shown, from the left."""

    game: Game
    dice: Dice = ()
    """A die whose face is still to be entered is 0."""
    held: frozenset[int] = NO_DICE
    picked: Row | None = None
    advised_hold: frozenset[int] | None = None
    advised_row: Row | None = None
    previews: bool = True
    """Whether the card shows what each row would get."""
    can_hold: bool = False
    roll: Offer = Offer.HIDDEN
    record: Offer = Offer.HIDDEN
    prompt: str = ""
    prompt_stands_out: bool = False

    @classmethod
    def of(
        cls,
        game: Game,
        played: Choice | None = None,
        advice: Choice | None = None,
        order: DiceOrder = _AS_THEY_FELL,
    ) -> "Position":
        """A game with a move that was played in it, and the one that the coach would play."""
        if isinstance(played, Keep):
            game = replace(game, held=game.hold_for(played.faces).positions)
        to_keep = game.hold_for(advice.faces).positions if isinstance(advice, Keep) else None
        return cls(
            game,
            order.faces(game.dice),
            NO_DICE if isinstance(played, Score) else order.places(game.held),
            played.row if isinstance(played, Score) else None,
            None if to_keep is None else order.places(to_keep),
            advice.row if isinstance(advice, Score) else None,
        )

"""What the coach can say about a choice. The window has a sentence for each."""

from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice
from fiveofakind.game.scoring import Row


class Says(Enum):
    # Of a rival row
    WOULD_BE_ZERO = auto()
    ZERO_HURTS_BONUS = auto()
    ZERO_WASTES_ROW = auto()
    ZERO_EITHER_WAY = auto()
    PAYS = auto()
    PAYS_ONLY = auto()
    PAYS_BUT_HURTS_BONUS = auto()
    PAYS_BUT_COMES_AGAIN = auto()
    PAYS_BUT_SAVES_A_TURN = auto()
    PAYS_BUT_WORTH_MORE = auto()
    # Of a rival hold
    HOLDS_TOO_MANY = auto()
    THROWS_AWAY = auto()
    ROW_IS_FILLED = auto()
    BREAKS_UP = auto()
    RISKS_ZERO = auto()
    SELDOM_MAKES = auto()
    MAKES_WHAT_COMES_AGAIN = auto()
    USES_UP = auto()
    BRINGS_MORE = auto()
    BRINGS_LESS = auto()
    # Of the best row
    TAKE_THE_ZERO = auto()
    ZERO_SPARES_BONUS = auto()
    EARNS_BONUS = auto()
    ROW_ON_COURSE = auto()
    ROW_HELPS_BONUS = auto()
    SHORT_HURTS_LESS = auto()
    PAYS_LITTLE_ANYWAY = auto()
    HARD_TO_MAKE = auto()
    OPENS_EXTRA_BONUS = auto()
    FULL_MARKS = auto()
    PAYS_MORE = auto()
    PAYS_FOR_SURE = auto()
    GOOD_FOR_ROW = auto()
    # Of the best hold
    FREE_TRY = auto()
    KEEPS_PATTERN = auto()
    STAYS_ON_COURSE = auto()
    HOLD_ON_COURSE = auto()
    BUILDS_FOR_BONUS = auto()
    MAKES_MORE_OFTEN = auto()
    MAKES = auto()
    MAKES_EXTRA_BONUS = auto()
    BUILDS = auto()
    GOES_FOR = auto()
    FALLS_BACK_ON_CHANCE = auto()
    HIGH_FOR_CHANCE = auto()
    CHEAP_MISS = auto()
    SCORES_MORE = auto()
    # Of either
    SPARES_BONUS = auto()
    LEAVES_BETTER_ROWS = auto()


class Claim(NamedTuple):
    says: Says
    choice: Choice
    row: Row | None = None
    """The row that a hold is about."""
    figure: float = 0
    """A row's points, or a hold's chance."""
    other: float = 0
    """The most that the row pays, or the rival's chance."""
    dice: Dice = ()
    """Those that only one of two holds keeps."""

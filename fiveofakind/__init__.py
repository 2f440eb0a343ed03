"""The game of Five of a Kind, without any user interface.

The public API is ``__version__`` and the names in ``__all__``, with the members that
docs/command-line.md lists. Every other member and every submodule is internal.
"""

from fiveofakind.game.card import Card
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold, Roll, Score
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup

__version__ = "1.0.0"

__all__ = [
    "RULE_SETS",
    "Card",
    "Game",
    "Hold",
    "IllegalMove",
    "Roll",
    "Row",
    "Score",
    "Seat",
    "Setup",
]

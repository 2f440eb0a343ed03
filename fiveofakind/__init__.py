"""The game of Five of a Kind, without any user interface.

The public API is ``__version__`` and the names in ``__all__``, with the members that
docs/command-line.md lists. Every other member and every submodule is internal.
"""

from fiveofakind.game.card import Card
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import Game, Hold, Roll, Score, Setup
from fiveofakind.game.rules import RULE_SETS, Row
from fiveofakind.game.seats import Seat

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

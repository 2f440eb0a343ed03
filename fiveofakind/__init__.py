"""The game of Five of a Kind, without any user interface.

The public API is ``__version__`` and the names in ``__all__``, with the members that
docs/command-line.md lists. Every other member and every submodule is internal.
"""

# Nothing is loaded until it is named: this file runs before the command line can catch Ctrl+C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from fiveofakind.game.card import Card
    from fiveofakind.game.errors import IllegalMove
    from fiveofakind.game.game import Game
    from fiveofakind.game.moves import Hold, Roll, Score
    from fiveofakind.game.rules import RULE_SETS
    from fiveofakind.game.scoring import Row
    from fiveofakind.game.seats import Seat
    from fiveofakind.game.setup import Setup
else:
    _HOMES = {
        "Card": "card",
        "IllegalMove": "errors",
        "Game": "game",
        "Hold": "moves",
        "Roll": "moves",
        "Score": "moves",
        "RULE_SETS": "rules",
        "Row": "scoring",
        "Seat": "seats",
        "Setup": "setup",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(f"fiveofakind.game.{_HOMES[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.2.0"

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

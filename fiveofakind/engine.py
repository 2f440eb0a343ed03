"""The one door to all that needs NumPy, as in ``engine.players.choose(game)``.

A module is loaded when it is first named, so in the window only workers name one.
"""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind.coach import advice, analysis, mistakes, review, standings
    from fiveofakind.coach.thumb import pars
    from fiveofakind.opponents import players, sacrifices, simulate
    from fiveofakind.practice import lesson
    from fiveofakind.solver import cache, perfect
else:
    __getattr__ = late_modules(
        "fiveofakind.coach.advice",
        "fiveofakind.coach.analysis",
        "fiveofakind.coach.mistakes",
        "fiveofakind.coach.review",
        "fiveofakind.coach.standings",
        "fiveofakind.coach.thumb.pars",
        "fiveofakind.opponents.players",
        "fiveofakind.opponents.sacrifices",
        "fiveofakind.opponents.simulate",
        "fiveofakind.practice.lesson",
        "fiveofakind.solver.cache",
        "fiveofakind.solver.perfect",
    )

__all__ = [
    "advice",
    "analysis",
    "cache",
    "lesson",
    "mistakes",
    "pars",
    "perfect",
    "players",
    "review",
    "sacrifices",
    "simulate",
    "standings",
]

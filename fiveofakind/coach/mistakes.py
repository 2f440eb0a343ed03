"""The decisions of a card that lost points, each with its position and its habit."""

from collections.abc import Iterable
from typing import NamedTuple

from fiveofakind.coach.advice import cost
from fiveofakind.coach.decisions import Decision, SeatReview
from fiveofakind.coach.habits import Habit, habit_of
from fiveofakind.coach.problem import Problem
from fiveofakind.coach.review import review
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold
from fiveofakind.statistics.figures import Entry
from fiveofakind.storage.store import Store


class Mistake(NamedTuple):
    game: Game
    """The whole game that it was made in."""
    problem: Problem
    decision: Decision
    habit: Habit | None


def mistakes_in(game: Game, reviewed: SeatReview) -> list[Mistake]:
    found = []
    for decision in reviewed.decisions:
        if decision.lost:
            problem = Problem(decision.card, decision.dice, decision.rolls_left)
            habit = habit_of(problem, decision.played, decision.best)
            found.append(Mistake(game, problem, decision, habit))
    return found


def stored_mistakes(store: Store, entries: Iterable[Entry]) -> list[Mistake]:
    """Those on these cards of the record, costliest first."""
    found = []
    for summary, card in entries:
        if game := store.game(summary.id):
            found += mistakes_in(game, review(game)[card.seat])
    return sorted(found, key=lambda mistake: -mistake.decision.lost)


def served_the_win(mistake: Mistake) -> bool:
    """Whether the points bought a better chance of winning. That is slow to find out."""
    steps = [step for step in mistake.game.history() if not isinstance(step[1], Hold)]
    before, roll = steps[mistake.decision.step - 1]
    return not cost(before.play(roll), mistake.decision.played)

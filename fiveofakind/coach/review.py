"""A game's account, seat by seat: final = expected + luck − lost."""

from collections.abc import Iterator
from typing import NamedTuple

from fiveofakind.coach.decisions import Decision, Grade, Point, SeatReview
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Keep, Score, Turn
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.options import compared
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.table import ValueTable
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

_MOST_LOST = {Grade.BEST: 0.0, Grade.GOOD: 1.0, Grade.INACCURACY: 3.0, Grade.MISTAKE: 8.0}


class _PlayedTurn(NamedTuple):
    number: int
    step: int
    """That of the position before the first roll."""
    before: Game
    turn: Turn


def review(game: Game, *, chances: bool = False) -> tuple[SeatReview, ...]:
    """Review any game, ended or not.

    With ``chances``, late decisions that lose points also get the chance of winning, and with it
    the grade ``FOR_THE_WIN``. That takes far longer, and changes no figure in points.
    """
    table = load_table(game.rules)
    turns = list(_played_turns(game))
    plan = table.plan_for(played.before.card for played in turns)
    accounts = [_RunningAccount(table) for _ in game.seats]
    for column, played in enumerate(turns):
        late = chances and is_late(*played.before.race)
        accounts[played.before.to_move].add(played, plan, column, with_chances=late)
    return tuple(account.close() for account in accounts)


def _played_turns(game: Game) -> Iterator[_PlayedTurn]:
    step = 0
    for number, (before, turn) in enumerate(game.turn_by_turn(), 1):
        yield _PlayedTurn(number, step, before, turn)
        step += len(turn.rolls) + 1


class _RunningAccount:
    """One seat's review, built up turn by turn."""

    def __init__(self, table: ValueTable) -> None:
        self._table = table
        self._luck = 0.0
        self._paper = False
        self._decisions: list[Decision] = []
        self._course = [Point(0, table.expected)]

    def add(self, played: _PlayedTurn, plan: Plan, column: int, *, with_chances: bool) -> None:
        card, turn = played.before.card, played.turn
        choices: list[Choice] = [Keep(faces) for faces in turn.holds]
        if turn.row and not turn.paper:
            choices.append(Score(turn.row))

        total, before_roll = card.total, self._course[-1].expected
        for rolled, dice in enumerate(turn.rolls, 1):
            step, rolls_left = played.step + rolled, card.rules.rolls - rolled
            values = plan.options(card, dice, rolls_left, column)
            after_roll = total + max(values.values())
            self._luck += after_roll - before_roll
            self._course.append(Point(step, after_roll))
            if rolled > len(choices):
                return
            choice = choices[rolled - 1]
            before_roll = total + values[choice]
            best, lost = compared(values, choice)
            decision = Decision(
                played.number,
                step,
                card,
                dice,
                rolls_left,
                choice,
                best,
                lost,
                turn.row,
                _grade(lost),
            )
            if with_chances and lost:
                decision = _with_chances(decision, race(self._table, *played.before.race).plan)
            self._decisions.append(decision)

        if turn.row:
            step = played.step + len(turn.rolls) + 1
            expected = self._table.expected_total(card.after(turn))
            if turn.paper:  # With no choice to judge, all that it changed counts as luck.
                self._luck += expected - before_roll
                self._paper = True
            self._course.append(Point(step, expected))

    def close(self) -> SeatReview:
        return SeatReview(
            expected=self._course[0].expected,
            luck=self._luck,
            lost=sum((decision.lost for decision in self._decisions), 0.0),
            final=self._course[-1].expected,
            decisions=tuple(self._decisions),
            course=tuple(self._course),
            paper=self._paper,
        )


def _grade(lost: float) -> Grade:
    return next((grade for grade, most in _MOST_LOST.items() if lost <= most), Grade.BLUNDER)


def _with_chances(decision: Decision, to_win: Plan) -> Decision:
    chances = to_win.options(decision.card, decision.dice, decision.rolls_left)
    played, best = (min(1.0, chances[choice]) for choice in (decision.played, decision.best))
    grade = Grade.FOR_THE_WIN if played > best + SAME_CHANCE else decision.grade
    return decision._replace(grade=grade, chance_played=played, chance_best=best)

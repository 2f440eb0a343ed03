"""Why the best move beats another, where there is a cause that a player can use again.

Each cause is named only if the figures bear it out. Often there is none, and then the list of moves
speaks alone.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.coach.aims import CERTAIN, aims_of, upper_row_of
from fiveofakind.coach.natural import made_prizes
from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import UPPER_ROWS, Row

_AS_GOOD = 0.25
"""In expected points."""
_NOTABLE_CHANCE = 0.03
_GOOD_SET = 3


class Why(Enum):
    # What a move gives up
    BREAKS_UP = auto()
    LETS_GO = auto()
    ENDS_BONUS = auto()
    # Why the best is better
    AS_GOOD = auto()
    FREE_TRY = auto()
    EARNS_BONUS = auto()
    BUILDS_BONUS = auto()
    FALLS_SHORT = auto()
    ZERO_HURTS_BONUS = auto()
    ROW_IS_FILLED = auto()
    BETTER_ODDS = auto()
    HIGHER_FACES = auto()
    EXTRA_DICE = auto()
    HARD_TO_MAKE = auto()
    COMES_AGAIN = auto()
    SAVE_CHANCE = auto()
    SAVE_FOR_HIGH_DICE = auto()
    USUALLY_MORE = auto()
    CHEAPEST_ZERO = auto()
    CHEAP_ROW = auto()
    ROLLS_ARE_LEFT = auto()


class Cause(NamedTuple):
    why: Why
    move: Choice
    row: Row | None = None
    figure: float = 0
    other_figure: float = 0
    other_row: Row | None = None
    dice: Dice = ()


def causes(ranked: RankedMoves, other: Choice | None) -> list[Cause]:
    """At most one thing that is given up, and then at most one reason.

    Without another move, the best is set against the most tempting, if that is worth a word.
    """
    best = ranked.best.choice
    if other and other != best:
        pair = _Pair(ranked, other)
        return [*pair.given_up(), *(pair.reason() or pair.as_good())]
    rivals = ranked.natural if ranked.best.now else (*ranked.natural, *ranked.best_few)
    tempting = next((choice for choice in rivals if ranked.cost(choice)), None)
    pair = _Pair(ranked, tempting or best)
    bonus_alive = ranked.best.bonus_chance >= _NOTABLE_CHANCE
    found = [
        c for c in pair.given_up() if c.move == best or (c.why is Why.ENDS_BONUS and bonus_alive)
    ]
    return [*found, *(pair.reason() if tempting else list(pair.free_try()))]


class _Pair:
    def __init__(self, ranked: RankedMoves, other: Choice) -> None:
        self._ranked, self._card, self._open = ranked, ranked.problem.card, ranked.open_rows
        self._best, self._other = ranked.best, ranked.moves[other]
        self._paid, self._cost = ranked.problem.legal_rows, ranked.cost(other)
        self._bonus_gain = self._best.bonus_chance - self._other.bonus_chance
        self._lead_now = self._best.now - self._other.now
        self._lead_later = self._best.later - self._other.later

    def given_up(self) -> list[Cause]:
        return [*self._losses(self._other.choice, self._best.choice)][:1] or [
            *self._losses(self._best.choice, self._other.choice)
        ][:1]

    def as_good(self) -> list[Cause]:
        to_come = self._best.expected - self._card.total
        close = self._cost <= min(_AS_GOOD, 0.02 * to_come)
        return [Cause(Why.AS_GOOD, self._other.choice)] if close else []

    def reason(self) -> list[Cause]:
        if self.as_good():
            return []
        best, other = self._best.choice, self._other.choice
        found: list[Cause] = []
        if isinstance(other, Score):
            found += self.free_try()
        if self._card.rules.upper_bonus * self._bonus_gain >= 0.5 * self._cost:
            found += self._about_the_bonus()
        if isinstance(best, Keep) and isinstance(other, Keep):
            found += self._between_holds(best, other)
        if isinstance(other, Score):
            found += self._against_row(other)
        if isinstance(best, Score):
            found += self._for_row(best)
        return found[:1]

    def free_try(self) -> Iterator[Cause]:
        """The best hold keeps a prize that is made, and tries for a better one."""
        if isinstance(best := self._best.choice, Keep):
            aims, prizes = aims_of(self._ranked, best), made_prizes(self._ranked.problem)
            if len(aims) > 1 and aims[0].chance >= CERTAIN and aims[0].row in prizes:
                yield Cause(Why.FREE_TRY, best, aims[1].row, other_row=aims[0].row)

    def _losses(self, move: Choice, instead: Choice) -> Iterator[Cause]:
        """What a move visibly throws away, and the move in its place does not."""
        outlook, kept = self._ranked.moves[move], self._ranked.moves[instead]
        if isinstance(move, Score):
            if move.row in UPPER_ROWS and not outlook.bonus_chance and kept.bonus_chance:
                yield Cause(Why.ENDS_BONUS, move, move.row, self._paid[move.row])
            return
        for row in made_prizes(self._ranked.problem)[:1]:
            keeps_it = instead == Score(row) or kept.odds.get(row, 0) >= CERTAIN
            if outlook.odds.get(row, 1) < CERTAIN and keeps_it:
                yield Cause(Why.BREAKS_UP, move, row, self._paid[row])
        if isinstance(instead, Keep) and move == self._other.choice:
            for face, count in Counter(instead.faces).items():
                if count >= _GOOD_SET and move.faces.count(face) < 2:
                    yield Cause(Why.LETS_GO, move, dice=(face,) * count)

    def _about_the_bonus(self) -> Iterator[Cause]:
        best, other = self._best.choice, self._other.choice
        chances = self._best.bonus_chance, self._other.bonus_chance
        if self._bonus_gain < _NOTABLE_CHANCE:
            return
        own = best.row if isinstance(best, Score) else upper_row_of(best.faces)
        builds = own in UPPER_ROWS and own in self._card.next_rows
        if isinstance(best, Score) and builds and self._paid[best.row] >= self._card.upper_to_go:
            yield Cause(Why.EARNS_BONUS, best, own, self._paid[best.row])
        elif isinstance(other, Score) and other.row in UPPER_ROWS and self._is_short(other.row):
            if self._other.bonus_chance:  # Or it has been said that the bonus is lost.
                why = Why.FALLS_SHORT if self._paid[other.row] else Why.ZERO_HURTS_BONUS
                yield Cause(why, other, other.row, *chances)
        elif builds and own and (isinstance(best, Keep) or not self._is_short(own)):
            yield Cause(Why.BUILDS_BONUS, best, own, *chances)

    def _between_holds(self, best: Keep, other: Keep) -> Iterator[Cause]:
        aims = [aim for aim in aims_of(self._ranked, best) if aim.chance < CERTAIN]
        theirs_too = [aim.row for aim in aims_of(self._ranked, other)]
        own, theirs = upper_row_of(best.faces), upper_row_of(other.faces)
        open_rows = self._card.next_rows
        if own in open_rows and theirs in self._card.rows and len(other.faces) > 1:
            yield Cause(Why.ROW_IS_FILLED, other, theirs, other_row=own)
        same_shape = own and theirs and len(best.faces) == len(other.faces)
        if same_shape and best.faces > other.faces and self._lead_now >= 0.5 * self._cost:
            yield Cause(Why.HIGHER_FACES, best)
        extra = tuple((Counter(other.faces) - Counter(best.faces)).elements())
        if aims and best.faces and Counter(other.faces) > Counter(best.faces):
            row = aims[0].row
            idle = not set(extra) & set(best.faces) and row not in theirs_too
            if idle and self._other.odds.get(row, 0) < aims[0].chance:
                yield Cause(Why.EXTRA_DICE, other, row, dice=extra)
        for row, chance, _ in aims:
            gain = self._best.points[row] - self._other.points[row]
            less = self._other.odds.get(row, 1)
            if row in theirs_too and chance > 1.25 * less and gain >= 0.5 * self._cost:
                yield Cause(Why.BETTER_ODDS, best, row, chance, less)
        if theirs_too and self._lead_later >= self._cost and not theirs:
            yield from self._comes_again(other, theirs_too[0])

    def _against_row(self, other: Score) -> Iterator[Cause]:
        row, points, best = other.row, self._paid[other.row], self._best.choice
        if self._lead_later >= 0.5 * self._cost and points:
            yield from self._comes_again(other, row)
            most = self._card.rules.possible_points[row][-1]
            if row is Row.CHANCE:
                yield Cause(Why.SAVE_CHANCE, other, row)
            elif row not in UPPER_ROWS and points <= 0.7 * most:
                yield Cause(Why.SAVE_FOR_HIGH_DICE, other, row, points, most)
            elif row in UPPER_ROWS and points + 1 < self._open[row].average:
                yield Cause(Why.USUALLY_MORE, other, row, points, self._open[row].average)
        if isinstance(best, Keep) and self._lead_now >= max(1, 0.5 * self._cost):
            yield Cause(Why.ROLLS_ARE_LEFT, best, row, self._best.now, self._other.now)

    def _for_row(self, best: Score) -> Iterator[Cause]:
        row, points, other = best.row, self._paid[best.row], self._other.choice
        _, chance, average = self._open[row]
        if points and chance < 0.5 and self._lead_now + self._lead_later >= 0.5 * self._cost:
            yield Cause(Why.HARD_TO_MAKE, best, row, chance)
        if isinstance(other, Score) and self._lead_later >= 0.5 * self._cost:
            theirs = self._open[other.row].average
            if average + 1 <= theirs and not (points or self._paid[other.row]):
                yield Cause(Why.CHEAPEST_ZERO, best, row, average, theirs, other.row)
            elif average + 1 <= theirs and points < self._paid[other.row]:
                yield Cause(Why.CHEAP_ROW, best, row, average, theirs, other.row)

    def _comes_again(self, move: Choice, row: Row) -> Iterator[Cause]:
        """A row with fixed points that the later turns can be relied on to make."""
        pays, turns = self._card.rules.scoring[row].pays, len(self._card.open_rows) - 1
        if isinstance(pays, int) and row in self._open and row is not Row.CHANCE:
            worth, chance, _ = self._open[row]
            if chance >= 1 / 3 and (1 - chance) ** turns <= 0.1 and worth >= 0.5 * pays:
                yield Cause(Why.COMES_AGAIN, move, row, chance)

    def _is_short(self, row: Row) -> bool:
        """Whether the dice give an upper row less than its share of what is still to go."""
        faces = sum(face for face, each in enumerate(UPPER_ROWS, 1) if each not in self._card.rows)
        return self._paid[row] < (UPPER_ROWS.index(row) + 1) * self._card.upper_to_go / faces

"""Cards, reduced to what matters for the turns still to come, and numbered.

A state is an upper half (the open rows, and the points still needed for the bonus) and a lower
half (the open rows, and whether Five of a Kind holds points). Writing a row changes one half only.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT
from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.progress import Progress
from fiveofakind.solver.arrays import Flags, Floats, Ints, batches
from fiveofakind.solver.endings import Ending, Endings

_ALL_UPPER = (1 << len(UPPER_ROWS)) - 1
_WRITTEN = 1 << 29
"""Where a row that is not open leads: far past the last state, also when two halves are added."""


class _Step(NamedTuple):
    """An ending, as far as the next state can tell: a lower row forgets its points."""

    row: Row
    points: int

    @classmethod
    def of(cls, ending: Ending) -> "_Step":
        remembered = ending.row in UPPER_ROWS or ending.row is Row.FIVE_OF_A_KIND
        return cls(ending.row, ending.points if remembered else 0)


@cache
def _sums(rows: int) -> frozenset[int]:
    """Every subtotal that these upper rows, given as bits, can add up to."""
    if not rows:
        return frozenset([0])
    face = rows.bit_length()
    rest = _sums(rows ^ 1 << face - 1)
    return frozenset(total + count * face for total in rest for count in range(DICE_COUNT + 1))


def _open_sets(count: int, *, in_order: bool) -> Ints:
    """Every set of open rows that can occur among so many, as bits, the top row lowest."""
    if in_order:
        return (1 << count) - (1 << np.arange(count, -1, -1))
    return np.arange(1 << count)


class _UpperHalves:
    """Needs that the open rows cannot tell apart share a number.

    With only Sixes open, 7 to go is the same as 12. A bonus that is earned, out of reach or not
    in the rules is 0 to go.
    """

    def __init__(self, rules: RuleSet) -> None:
        target, self._in_order = rules.upper_target, rules.in_order
        halves: list[tuple[int, int]] = []
        self.numbers = np.full((_ALL_UPPER + 1, target + 1), _WRITTEN)
        """[open rows, points to go]"""
        for rows in _open_sets(len(UPPER_ROWS), in_order=rules.in_order).tolist():
            sums = sorted(_sums(rows)) if rules.upper_bonus else []
            rounded_up = np.array([*sums, 0])[np.searchsorted(sums, range(target + 1))]
            possible = {max(0, target - total) for total in _sums(_ALL_UPPER ^ rows)}
            known: dict[int, int] = {}
            for to_go in sorted({0, *possible}):
                if rounded_up[to_go] not in known:
                    known[rounded_up[to_go]] = len(halves)
                    halves.append((rows, to_go))
                self.numbers[rows, to_go] = known[rounded_up[to_go]]
        self.rows, self.to_go = np.array(halves).T

    def after(self, step: _Step) -> Ints:
        if step.row not in UPPER_ROWS:
            must_wait = (self.rows != 0) & self._in_order
            return np.where(must_wait, _WRITTEN, np.arange(len(self.rows)))
        bit = 1 << UPPER_ROWS.index(step.row)
        to_go = np.maximum(0, self.to_go - step.points)
        return np.where(self.rows & bit, self.numbers[self.rows ^ bit, to_go], _WRITTEN)

    def earns_bonus(self, step: _Step) -> Flags:
        earned: Flags = (self.to_go > 0) & (self.to_go <= step.points) & (step.row in UPPER_ROWS)
        return earned


class _LowerHalves:
    def __init__(self, rules: RuleSet) -> None:
        self.bits = {row: 1 << i for i, row in enumerate(rules.rows[len(UPPER_ROWS) :])}
        five = self.bits.get(Row.FIVE_OF_A_KIND, 0)
        plain = _open_sets(len(self.bits), in_order=rules.in_order)
        jokers = rules.joker is not Joker.NONE
        points_matter = rules.extra_bonus > 0 or (jokers and not rules.joker_after_zero)
        scored = plain[(plain & five == 0) & points_matter]
        self.rows = np.concatenate([plain, scored])
        self.scored_five = np.arange(len(self.rows)) >= len(plain)
        self.numbers = np.full((1 << len(self.bits), 2), _WRITTEN)
        """[open rows, whether Five of a Kind holds points]"""
        self.numbers[plain] = np.arange(len(plain))[:, None]
        self.numbers[scored, 1] = np.flatnonzero(self.scored_five)
        unlocked = self.rows & five == 0 if rules.joker_after_zero else self.scored_five
        self.joker: Flags = unlocked & jokers

    def after(self, step: _Step) -> Ints:
        if step.row in UPPER_ROWS:
            return np.arange(len(self.rows))
        bit = self.bits[step.row]
        scored = (self.scored_five | (step.points > 0)).astype(int)
        return np.where(self.rows & bit, self.numbers[self.rows ^ bit, scored], _WRITTEN)


class States:
    """All the states of a rule set, and where each ending takes them."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.endings = Endings(rules)
        self._upper, self._lower = upper, lower = _UpperHalves(rules), _LowerHalves(rules)
        self._width = len(upper.rows)
        self.count = self._width * len(lower.rows)
        """Also the number of the place that a written row leads to, which is no state."""

        steps = list(dict.fromkeys(map(_Step.of, self.endings.all)))
        self._step_of = np.array([steps.index(_Step.of(ending)) for ending in self.endings.all])
        self._upper_after = np.stack([upper.after(step) for step in steps], axis=1)
        self._lower_after = np.stack([lower.after(step) for step in steps], axis=1) * self._width
        self._earns_bonus = np.stack([upper.earns_bonus(step) for step in steps], axis=1)

    def of(self, card: Card) -> int:
        return self.with_open(card.open_rows, card.upper_to_go, card.rows.get(Row.FIVE_OF_A_KIND))

    def with_open(self, rows: Iterable[Row], to_go: int, five_of_a_kind: int | None) -> int:
        """The state with these open rows, this far from the bonus, and this in Five of a Kind."""
        upper_rows = lower_rows = 0
        for row in rows:
            if row in self._lower.bits:
                lower_rows |= self._lower.bits[row]
            else:
                upper_rows |= 1 << UPPER_ROWS.index(row)
        upper = self._upper.numbers.item(upper_rows, to_go)
        if upper == _WRITTEN:
            raise ValueError("no dice give this card's upper subtotal")
        lower = self._lower.numbers.item(lower_rows, 1 if five_of_a_kind else 0)
        if lower == _WRITTEN:
            raise ValueError("this card's rows were not written in order")
        return int(lower * self._width + upper)

    def backwards(self, size: int, progress: Progress) -> Iterator[Ints]:
        """Batches of the states with one open row, then with two, up to the empty card."""
        upper_open = np.bitwise_count(self._upper.rows)
        lower_open = np.bitwise_count(self._lower.rows)
        open_rows = np.add.outer(lower_open, upper_open).ravel()
        done = np.count_nonzero(open_rows == 0)
        for count in range(1, len(self.rules.scoring) + 1):
            for states in batches(np.flatnonzero(open_rows == count), size):
                yield states
                done += len(states)
                progress(float(done / self.count))

    def joker(self, states: Ints) -> Flags:
        """Whether five alike are a joker."""
        return self._lower.joker.take(states // self._width)

    def after(self, states: Ints) -> Ints:
        """[ending, state]: the next state, or ``count`` if the row is written."""
        return self._after_steps(states).clip(max=self.count).T.take(self._step_of, 0)

    def earns_bonus(self, states: Ints) -> Flags:
        """[ending, state]: whether the upper bonus is earned just then."""
        return self._earns_bonus.take(states % self._width, 0).T.take(self._step_of, 0)

    def bonus_chances_after(self, states: Ints, chances: Floats) -> Floats:
        """[ending, state]: 1 if it earns the upper bonus, or else the next state's chance."""
        ahead = chances.take(self._after_steps(states), mode="clip")
        ahead += self._earns_bonus.take(states % self._width, 0)
        return ahead.T.take(self._step_of, 0)

    def gains(self, states: Ints) -> Ints:
        """[ending, state]: what is added to the total, bonuses included."""
        gains = self.endings.points[:, None] + self.earns_bonus(states) * self.rules.upper_bonus
        gains[self.endings.on_five_alike] += self._scored_five(states) * self.rules.extra_bonus
        return gains

    def worth(self, states: Ints, values: Floats, foresight: float) -> Floats:
        """[ending, state]: the ending's points, its bonuses and the next state's value.

        This is ``gains`` and ``after`` in one, but looks up each next state only once.
        """
        number = values.dtype.type
        ahead = values.take(self._after_steps(states), mode="clip")
        ahead += self._earns_bonus.take(states % self._width, 0) * number(self.rules.upper_bonus)
        if foresight != 1:
            ahead *= foresight
        worth = ahead.T.take(self._step_of, 0)
        worth += self.endings.points.astype(number)[:, None]
        worth[self.endings.on_five_alike] += self._scored_five(states) * number(
            self.rules.extra_bonus
        )
        return worth

    def _scored_five(self, states: Ints) -> Flags:
        return self._lower.scored_five.take(states // self._width)

    def _after_steps(self, states: Ints) -> Ints:
        lower, upper = np.divmod(states, self._width)
        after: Ints = self._lower_after.take(lower, 0) + self._upper_after.take(upper, 0)
        return after


@lru_cache(maxsize=4)
def states_of(rules: RuleSet) -> States:
    return States(rules)

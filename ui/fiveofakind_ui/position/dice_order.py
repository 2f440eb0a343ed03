"""The order in which the dice are shown. The game keeps them as they fell."""

from typing import NamedTuple

from fiveofakind.game.dice import DICE_COUNT, Dice


class DiceOrder(NamedTuple):
    positions: tuple[int, ...] = tuple(range(DICE_COUNT))
    """The game's position of the die in each place, from the left."""

    @classmethod
    def rising(cls, dice: Dice) -> "DiceOrder":
        return cls(tuple(sorted(range(DICE_COUNT), key=dice.__getitem__))) if dice else cls()

    def faces(self, dice: Dice) -> Dice:
        return tuple(dice[position] for position in self.positions) if dice else ()

    def places(self, positions: frozenset[int]) -> frozenset[int]:
        """Where the dice at these positions are shown."""
        return frozenset(map(self.positions.index, positions))

"""The ways in which a move can break the rules."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The message names the rule."""


class GameOver(IllegalMove):
    """The game was finished or abandoned."""


class RollFirst(IllegalMove):
    """Nothing can be held or scored before a turn's first roll."""


class NoRollsLeft(IllegalMove):
    """After the third roll, the dice must be scored."""


class AllHeld(IllegalMove):
    """With all five held there is nothing to roll."""


class NoSuchDice(IllegalMove):
    """The move names dice that are not on the table, or that cannot exist."""


class NoSuchRow(IllegalMove):
    """The rule set has no such row."""


class RowTaken(IllegalMove):
    """A written row is final."""


class RowBarred(IllegalMove):
    """The joker rule sends these dice to another row."""

"""The ways in which a move can break the rules."""

from fiveofakind.reasons import Reason, reason_of


class IllegalMove(ValueError):
    """A move that the rules refuse. The message names the rule."""


class GameOver(IllegalMove):
    """The game was finished or abandoned."""


class RollFirst(IllegalMove):
    """Nothing can be held or scored before a turn's first roll."""


class NoRollsLeft(IllegalMove):
    """After a turn's last roll, the dice must be scored."""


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


class OutOfOrder(IllegalMove):
    """The rules have the rows written from top to bottom."""


class NotRealDice(IllegalMove):
    """Only a seat with real dice may write points as on paper, or correct a turn."""


class NoSuchPoints(IllegalMove):
    """No dice earn what a paper turn claims."""


class NoTakeBack(IllegalMove):
    """The table allows no take-backs, or it is too late for this one."""


class CannotLeave(IllegalMove):
    """The seat is a computer's already, or has no turn left."""


class LaterTurnIllegal(IllegalMove):
    """A correction would make a later turn break a rule."""

    def __init__(self, turn: int, fault: IllegalMove) -> None:
        super().__init__(
            Reason("that would make turn {turn} illegal: {why}", turn=turn, why=reason_of(fault))
        )
        self.turn = turn
        """Counted from 1 across all seats."""

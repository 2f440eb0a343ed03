"""One player's scorecard, and where it lets dice be written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.errors import NoSuchRow, RowBarred, RowTaken
from fiveofakind.game.rules import UPPER_ROWS, UPPER_TARGET, Joker, Row, RuleSet


class Placement(Enum):
    """Where the joker rule sends a further five of a kind."""

    OWN_UPPER_ROW = auto()
    ANY_LOWER_ROW = auto()
    ANY_UPPER_ROW = auto()


@dataclass(frozen=True, slots=True)
class Card:
    rules: RuleSet
    rows: Mapping[Row, int] = field(default_factory=dict)
    """The written rows and their points."""
    extra_bonus: int = 0

    @property
    def open_rows(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rules.scoring if row not in self.rows)

    @property
    def full(self) -> bool:
        return len(self.rows) == len(self.rules.scoring)

    @property
    def upper(self) -> int:
        """The upper subtotal, before its bonus."""
        return sum([self.rows.get(row, 0) for row in UPPER_ROWS])

    @property
    def upper_to_go(self) -> int:
        return max(0, UPPER_TARGET - self.upper)

    @property
    def upper_bonus(self) -> int:
        return 0 if self.upper_to_go else self.rules.upper_bonus

    @property
    def upper_bonus_missed(self) -> bool:
        """Whether even five of each open face would fall short of the bonus."""
        most = sum(5 * face for face, row in enumerate(UPPER_ROWS, 1) if row not in self.rows)
        return self.upper_to_go > most

    @property
    def lower(self) -> int:
        return sum(self.rows.values()) - self.upper

    @property
    def total(self) -> int:
        return sum(self.rows.values()) + self.upper_bonus + self.extra_bonus

    def placement(self, dice: Dice) -> Placement | None:
        """Where these dice must go, or None if they are no joker."""
        written = self.rows.get(Row.FIVE_OF_A_KIND)
        if written is None or self.rules.joker is Joker.NEVER or not five_alike(dice):
            return None
        if written == 0 and self.rules.joker is Joker.AFTER_FIFTY:
            return None
        if UPPER_ROWS[dice[0] - 1] not in self.rows:
            return Placement.OWN_UPPER_ROW
        if any(row not in UPPER_ROWS for row in self.open_rows):
            return Placement.ANY_LOWER_ROW
        return Placement.ANY_UPPER_ROW

    def legal_rows(self, dice: Dice) -> dict[Row, int]:
        """The rows that may take these dice, in card order, with what each would get."""
        placement = self.placement(dice)
        rows = self.open_rows
        if placement is Placement.OWN_UPPER_ROW:
            rows = (UPPER_ROWS[dice[0] - 1],)
        elif placement is Placement.ANY_LOWER_ROW:
            rows = tuple(row for row in rows if row not in UPPER_ROWS)
        points = self.rules.points(dice, joker=placement is not None)
        return {row: points[row] for row in rows}

    def extra_bonus_for(self, dice: Dice) -> int:
        """The separate bonus that these dice earn, whichever row takes them."""
        earned = self.rows.get(Row.FIVE_OF_A_KIND) and five_alike(dice)
        return self.rules.extra_bonus if earned else 0

    def write(self, row: Row, dice: Dice) -> "Card":
        """This card with the dice scored in a row."""
        legal = self.legal_rows(dice)
        if row in legal:
            extra_bonus = self.extra_bonus + self.extra_bonus_for(dice)
            return Card(self.rules, {**self.rows, Row(row): legal[row]}, extra_bonus)
        if row not in self.rules.scoring:
            raise NoSuchRow(f"the {self.rules.id} rules have no row {row}")
        if row in self.rows:
            raise RowTaken(f"the row {row} is already written")
        raise RowBarred(f"the joker rule bars {row}: these dice must go in {' or '.join(legal)}")

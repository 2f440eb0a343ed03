"""One player's scorecard, and where it lets dice be written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.errors import NoSuchPoints, NoSuchRow, OutOfOrder, RowBarred, RowTaken
from fiveofakind.game.frozen import FrozenDict
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.reasons import Reason, either


class Placement(Enum):
    """Where the joker rule sends a further five of a kind."""

    OWN_UPPER_ROW = auto()
    ANY_LOWER_ROW = auto()
    ANY_UPPER_ROW = auto()
    ANY_ROW = auto()


@dataclass(frozen=True, slots=True)
class Card:
    rules: RuleSet
    rows: Mapping[Row, int] = field(default_factory=FrozenDict)
    """The written rows and their points."""
    extra_bonus: int = 0
    only_total: int | None = field(default=None, repr=False)
    """The total of a result's card, of which nothing else is known."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", FrozenDict(self.rows))

    @property
    def open_rows(self) -> tuple[Row, ...]:
        return tuple([row for row in self.rules.scoring if row not in self.rows])

    @property
    def next_rows(self) -> tuple[Row, ...]:
        """The open rows that may be written next, jokers aside."""
        return self.open_rows[:1] if self.rules.in_order else self.open_rows

    @property
    def full(self) -> bool:
        return len(self.rows) == len(self.rules.scoring) or self.only_total is not None

    @property
    def upper(self) -> int:
        """The upper subtotal, before its bonus."""
        return sum([self.rows.get(row, 0) for row in UPPER_ROWS])

    @property
    def upper_to_go(self) -> int:
        return max(0, self.rules.upper_target - self.upper)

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
        if self.only_total is not None:
            return self.only_total
        return sum(self.rows.values()) + self.upper_bonus + self.extra_bonus

    def placement(self, dice: Dice) -> Placement | None:
        """Where these dice must go, or None if they are no joker."""
        written = self.rows.get(Row.FIVE_OF_A_KIND)
        if written is None or self.rules.joker is Joker.NONE or not five_alike(dice):
            return None
        if written == 0 and not self.rules.joker_after_zero:
            return None
        own_row_open = UPPER_ROWS[dice[0] - 1] not in self.rows
        if self.rules.joker is Joker.FREE:
            return None if own_row_open else Placement.ANY_ROW
        if own_row_open:
            return Placement.OWN_UPPER_ROW
        if any(row not in UPPER_ROWS for row in self.open_rows):
            return Placement.ANY_LOWER_ROW
        return Placement.ANY_UPPER_ROW

    def legal_rows(self, dice: Dice) -> dict[Row, int]:
        """The rows that may take these dice, in card order, with what each would get."""
        placement = self.placement(dice)
        rows = self.next_rows
        if placement is Placement.OWN_UPPER_ROW:
            rows = (UPPER_ROWS[dice[0] - 1],)
        elif placement is Placement.ANY_LOWER_ROW:
            rows = tuple(row for row in rows if row not in UPPER_ROWS)
        points = self.rules.points(dice, joker=placement is not None)
        return {row: points[row] for row in rows}

    @property
    def extra_bonus_on_offer(self) -> int:
        """What five alike would earn now besides their row."""
        return self.rules.extra_bonus if self.rows.get(Row.FIVE_OF_A_KIND) else 0

    def extra_bonus_for(self, dice: Dice) -> int:
        """The separate bonus that these dice earn, whichever row takes them."""
        return self.extra_bonus_on_offer if five_alike(dice) else 0

    def prize_row(self, dice: Dice) -> Row | None:
        """The row that pays for five alike, if these dice are such and may go there."""
        row = Row.FIVE_OF_A_KIND
        return row if five_alike(dice) and self.legal_rows(dice).get(row) else None

    def pays_as_five_alike(self, dice: Dice) -> bool:
        """Whether these dice would earn their own row or an extra bonus."""
        return bool(self.prize_row(dice) or self.extra_bonus_for(dice))

    def write(self, row: Row, dice: Dice) -> "Card":
        """This card with the dice scored in a row."""
        self._check_next(row)
        if not five_alike(dice):  # No joker and no bonus, so no other row need be looked at.
            return self._with(row, self.rules.points(dice)[row], 0)
        if row not in (legal := self.legal_rows(dice)):
            raise RowBarred(
                Reason(
                    "the joker rule bars {row}: these dice must go in {rows}",
                    row=row,
                    rows=either(*legal),
                )
            )
        return self._with(row, legal[row], self.extra_bonus_for(dice))

    def write_on_paper(self, score: PaperScore) -> "Card":
        """Paper is trusted: where a joker had to go is not checked."""
        self._check_next(score.row)
        if score.points not in self.rules.possible_points[score.row]:
            raise NoSuchPoints(
                Reason("no dice score {points} in {row}", points=score.points, row=score.row)
            )
        if score.extra and not self.rules.extra_bonus:
            raise NoSuchPoints(Reason("these rules have no extra bonus"))
        if score.extra and not self.extra_bonus_on_offer:
            raise NoSuchPoints(Reason("an extra bonus needs points in five-of-a-kind first"))
        return self._with(score.row, score.points, score.extra * self.extra_bonus_on_offer)

    def after(self, turn: Turn) -> "Card":
        """This card once a turn is written on it. An open turn changes nothing."""
        if turn.paper:
            return self.write_on_paper(turn.paper)
        return self.write(turn.row, turn.rolls[-1]) if turn.row else self

    def _with(self, row: Row, points: int, extra_bonus: int) -> "Card":
        return Card(self.rules, {**self.rows, Row(row): points}, self.extra_bonus + extra_bonus)

    def _check_next(self, row: Row) -> None:
        if row not in self.rules.scoring:
            raise NoSuchRow(Reason("these rules have no row {row}", row=row))
        if row in self.rows:
            raise RowTaken(Reason("the row {row} is already written", row=row))
        if self.rules.in_order and row not in self.next_rows:
            raise OutOfOrder(
                Reason("the rows are written in order, and {row} is next", row=self.next_rows[0])
            )

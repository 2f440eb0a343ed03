"""All that the best move for points depends on, apart from the game that it came up in."""

from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup
from fiveofakind.reasons import Reason


class Problem(NamedTuple):
    card: Card
    dice: Dice
    rolls_left: int

    @classmethod
    def of(cls, game: Game) -> "Problem":
        return cls(game.card, game.dice, game.rolls_left)

    @property
    def legal_rows(self) -> dict[Row, int]:
        return self.card.legal_rows(self.dice)

    def as_game(self, name: str) -> Game:
        """A solo game that stands here, to show and to move in. Its past is made up."""
        card, rolls = self.card, self.card.rules.rolls - self.rolls_left
        written = tuple(Turn.on_paper(PaperScore(*entry)) for entry in card.rows.items())
        turn = Turn((self.dice,) * rolls, ((),) * (rolls - 1))
        setup = Setup(card.rules, (Seat(name),), id="problem")
        return Game(setup, (card,), written, turn, turn_seats=(0,) * len(written))


def check_card(card: Card) -> None:
    """Raise ValueError, with the reason, for a card on which no turn can be played."""
    rules = card.rules
    for row, points in card.rows.items():
        if points not in rules.possible_points.get(row, ()):
            raise ValueError(Reason("no dice score {points} in {row}", points=points, row=row))
    if card.full:
        raise ValueError(Reason("the card is full, with no open row"))
    if rules.in_order and set(card.rows) != set(rules.rows[: len(card.rows)]):
        raise ValueError(Reason("these rules have the rows written in order, with no gap"))

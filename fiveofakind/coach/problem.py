"""All that the best move for points depends on, apart from the game that it came up in."""

from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup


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
        return Game(Setup(card.rules, (Seat(name),)), (card,), written, turn)

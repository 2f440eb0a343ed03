"""How a computer chooses its move, from nothing but what a person could see.

A weak computer errs in what it goes for and in where it writes. Its holds are right for its aim.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.game.seats import Seat
from fiveofakind.opponents.aims import right_holds
from fiveofakind.opponents.characters import style_of
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.holds import number_of
from fiveofakind.solver.options import SAME_POINTS, first_best
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

_GOOD_SET = 3
_START_OF_A_ROW = (0, 0.25, 1)
"""By the dice that he could keep for a row, the share of its pull that he feels."""
_TOP_PRIZES = (Row.FIVE_OF_A_KIND, Row.LARGE_STRAIGHT)


class Intent(NamedTuple):
    choice: Choice
    aim: Row | None = None
    """The row that a hold goes for."""


def prepare(rules: RuleSet, seats: Iterable[Seat], progress: Progress = quietly) -> None:
    """Load or compute all that these seats' computers need."""
    if any(seat.player.computer for seat in seats):
        load_table(rules, progress)


def choose(game: Game) -> Choice:
    """The choice of the computer whose turn it is, once it has rolled."""
    return intend(game).choice


def intend(game: Game) -> Intent:
    """The same, with what it goes for."""
    player = Player(game.rules, game.player)
    return player.intend(game, player.plan([game.card]))


class Player:
    """A computer at the table. Planning is apart from choosing, so many games can share it."""

    def __init__(self, rules: RuleSet, seat: Seat) -> None:
        self._style, self._table = style_of(seat), load_table(rules)
        self._turn = self._table.expected / len(rules.rows)

    def plan(self, cards: Iterable[Card]) -> Plan:
        return self._table.plan_for(cards, self._style.foresight)

    def choose(self, game: Game, plan: Plan, column: int = 0) -> Choice:
        """Choose a move. ``column`` is the place of the game's card among those of the plan."""
        if self._style.perfect and not is_late(*game.race, self._style.horizon):
            choices, values = plan.shortlist(game.card, game.dice, game.rolls_left, column)
            return choices[first_best(values)]
        return self.intend(game, plan, column).choice

    def intend(self, game: Game, plan: Plan, column: int = 0) -> Intent:
        values = plan.options(game.card, game.dice, game.rolls_left, column)
        aims = _aims(game)
        if not self._style.perfect and (prize := _top_prize(game)):
            return Intent(Score(prize))
        if is_late(*game.race, self._style.horizon):
            aimed = {keep for _, keep in aims}
            allowed = [
                c for c in values if self._style.perfect or c in aimed or isinstance(c, Score)
            ]
            choice = self._likeliest_to_win(game, {choice: values[choice] for choice in allowed})
        elif self._style.perfect:
            choice = list(values)[first_best(list(values.values()))]
        else:
            return self._as_he_sees_it(game, values, aims)
        return Intent(choice, _likeliest_aim(choice, aims))

    def _as_he_sees_it(
        self, game: Game, values: Mapping[Choice, float], aims: list[tuple[Row, Keep]]
    ) -> Intent:
        """Weigh each way to go for a row, and each row to write, with his likings and whims."""
        likings, whims, paid = self._style.likings, self._whims(game), game.legal_rows

        def as_aim(aim: tuple[Row, Keep]) -> float:
            row, keep = aim
            pull = likings.get(row, 0) + whims[row]
            # It takes a start, such as a pair, for a row to tempt him.
            start = _START_OF_A_ROW[min(len(keep.faces), 2)]
            return values[keep] + self._turn * min(pull, pull * start)

        def as_row(row: Row) -> float:
            liking = likings.get(row, 0) * (1 if paid[row] else -0.5)
            return values[Score(row)] + self._turn * (liking + whims[row])

        # Nobody writes a zero, or too few for an upper row, while a roll could mend that.
        rows = [row for row in paid if not aims or _worth_stopping_for(game, row, paid[row])]
        rows = _without_absurd(rows, game, values)
        row = max(rows, key=as_row, default=None)
        if not aims:
            return Intent(Score(row or next(iter(paid))))
        aim = max(_sparing_four_alike(aims), key=as_aim)
        impatience = self._turn * max(0, whims[Row.ONES]) / 2
        if row and as_row(row) + impatience + SAME_POINTS >= as_aim(aim):
            return Intent(Score(row))
        return Intent(aim[1], aim[0])

    def _whims(self, game: Game) -> dict[Row, float]:
        """How he misjudges each row: the same throughout a turn, and unrelated to the dice."""
        rows, setup = game.rules.rows, game.setup
        source = f"{setup.id if setup.seed is None else setup.seed!a}/{len(game.turns)}"
        noise = blake2b(source.encode(), digest_size=len(rows)).digest()
        return {row: self._style.whim * (n / 127.5 - 1) for row, n in zip(rows, noise, strict=True)}

    def _likeliest_to_win(self, game: Game, options: Mapping[Choice, float]) -> Choice:
        """The choice that wins most often. Points decide between equal chances."""
        plan = race(self._table, *game.race).plan
        chances = plan.options(game.card, game.dice, game.rolls_left)
        enough = max(chances[choice] for choice in options) - SAME_CHANCE
        likeliest = [choice for choice in options if chances[choice] >= enough]
        return likeliest[first_best([options[choice] for choice in likeliest])]


def _aims(game: Game) -> list[tuple[Row, Keep]]:
    """Each row that he could go for, with each hold that is right for it."""
    if not game.rolls_left:
        return []
    holds = right_holds(game.rules, number_of(game.dice), game.rolls_left)
    return [(row, keep) for row in game.card.next_rows for keep in holds.get(row, ())]


def _likeliest_aim(choice: Choice, aims: list[tuple[Row, Keep]]) -> Row | None:
    """Of the rows that a hold is right for, the first on the card. Rolling all five has none."""
    if not (isinstance(choice, Keep) and choice.faces):
        return None
    return next((row for row, keep in aims if keep == choice), None)


def _sparing_four_alike(aims: list[tuple[Row, Keep]]) -> list[tuple[Row, Keep]]:
    """Nobody breaks up four alike while some row has a use for them."""
    sparing = [aim for aim in aims if len(aim[1].faces) == 4 and len(set(aim[1].faces)) == 1]
    return sparing or aims


def _top_prize(game: Game) -> Row | None:
    """The row of a big hand that lies complete, which nobody passes up."""
    paid = game.legal_rows
    row = next((row for row in _TOP_PRIZES if paid.get(row)), None)
    return row if row and paid[row] >= max(paid.values()) else None


def _worth_stopping_for(game: Game, row: Row, points: int) -> bool:
    if game.card.extra_bonus_for(game.dice):
        return True
    return five_alike(game.dice) and points > 0 if row in UPPER_ROWS else points > 0


def _without_absurd(rows: list[Row], game: Game, values: Mapping[Choice, float]) -> list[Row]:
    """The rows that a person might write: the best, and those that waste no prize or set."""
    paid, dice = game.legal_rows, game.dice
    best = max(rows, key=lambda row: values[Score(row)], default=None)
    sets = [UPPER_ROWS[face - 1] for face in dice if dice.count(face) >= _GOOD_SET]
    prizes = [row for row in rows if isinstance(game.rules.scoring[row].pays, int) or row in sets]
    least = max((paid[row] / 2 for row in prizes), default=0)
    return [row for row in rows if row is best or not least or paid[row] > least]

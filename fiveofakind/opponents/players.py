"""How a computer chooses its move, from nothing but what a person could see.

A weak computer errs in what it goes for and in where it writes. Its holds are right for its aim.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2b
from operator import itemgetter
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
_START_OF_A_ROW = (0, 0.25, 1, 1, 1)
"""By the dice that he could keep for a row, the share of its pull that he feels."""
_EARLY = 1 / 3
"""The share of the card before which no lower row is struck out on a whim."""
_FOR_FOUR_ALIKE = (Row.FOUR_OF_A_KIND, Row.THREE_OF_A_KIND)
_TOP_PRIZES = (Row.FIVE_OF_A_KIND, Row.LARGE_STRAIGHT)


Aim = tuple[Row, Keep]
"""A row to go for, and a hold that is right for it."""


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
        if self._style.perfect and not self._plays_to_win(game):
            choices, values = plan.shortlist(game.card, game.dice, game.rolls_left, column)
            return choices[first_best(values)]
        return self.intend(game, plan, column).choice

    def intend(self, game: Game, plan: Plan, column: int = 0) -> Intent:
        style, aims, paid = self._style, _aims(game), game.legal_rows
        if not style.perfect and (prize := _top_prize(paid)):
            return Intent(Score(prize))
        late = self._plays_to_win(game)
        if not (style.perfect or late):
            return self._as_he_sees_it(game, plan, column, aims, paid)
        values = plan.options(game.card, game.dice, game.rolls_left, column)
        if late:
            aimed = {keep for _, keep in aims}
            allowed = [c for c in values if style.perfect or c in aimed or isinstance(c, Score)]
            choice = self._likeliest_to_win(game, {choice: values[choice] for choice in allowed})
        else:
            choice = list(values)[first_best(list(values.values()))]
        return Intent(choice, _likeliest_aim(choice, aims))

    def _plays_to_win(self, game: Game) -> bool:
        horizon = self._style.horizon
        return len(game.rules.rows) - len(game.card.rows) <= horizon and is_late(
            *game.race, horizon
        )

    def _as_he_sees_it(
        self, game: Game, plan: Plan, column: int, aims: list[Aim], paid: Mapping[Row, int]
    ) -> Intent:
        """Weigh each way to go for a row, and each row to write, with his likings and whims."""
        likings, whims, dice = self._style.likings, self._whims(game), game.dice
        # Nobody breaks up four alike or stops on them, while some row has a use for a fifth.
        four_alike = [aim for aim in aims if len(aim[1].faces) == 4 and len({*aim[1].faces}) == 1]
        aims = _without_a_fresh_start(aims, game, paid)
        rows = [] if four_alike else _worth_stopping_for(game, paid) if aims else list(paid)
        seen: list[tuple[float, Choice, Row | None]] = []
        if rows:
            written = plan.row_values(game.card, dice, column)
            impatience = max(0, whims[Row.ONES]) / 2
            for row in _without_absurd(rows, game, written, paid):
                pull = likings.get(row, 0) * (1 if paid[row] else -0.5) + whims[row] + impatience
                seen.append((written[row] + self._turn * pull + SAME_POINTS, Score(row), None))
        if aims:
            held = plan.hold_values(dice, game.rolls_left, column)
            for row, keep in four_alike or aims:
                pull = likings.get(row, 0) + whims[row]
                if pull > 0:  # It takes a start, such as a pair, for a row to tempt him.
                    pull *= _START_OF_A_ROW[len(keep.faces)]
                seen.append((held[keep.faces] + self._turn * pull, keep, row))
        return Intent(*max(seen, key=itemgetter(0))[1:])

    def _whims(self, game: Game) -> dict[Row, float]:
        setup = game.setup
        source = f"{setup.id if setup.seed is None else setup.seed!a}/{len(game.turns)}"
        return _whims(source, game.rules, self._style.whim)

    def _likeliest_to_win(self, game: Game, options: Mapping[Choice, float]) -> Choice:
        """The choice that wins most often. Points decide between equal chances."""
        plan = race(self._table, *game.race).plan
        chances = plan.options(game.card, game.dice, game.rolls_left)
        enough = max(chances[choice] for choice in options) - SAME_CHANCE
        likeliest = [choice for choice in options if chances[choice] >= enough]
        return likeliest[first_best([options[choice] for choice in likeliest])]


def _aims(game: Game) -> list[Aim]:
    """Each row that he could go for, with each hold that is right for it."""
    if not game.rolls_left:
        return []
    holds = right_holds(game.rules, number_of(game.dice), game.rolls_left)
    return [(row, keep) for row in game.card.next_rows for keep in holds.get(row, ())]


def _likeliest_aim(choice: Choice, aims: list[Aim]) -> Row | None:
    """Of the rows that a hold is right for, the first on the card. Rolling all five has none."""
    if not (isinstance(choice, Keep) and choice.faces):
        return None
    return next((row for row, keep in aims if keep == choice), None)


@lru_cache(maxsize=1)
def _whims(turn: str, rules: RuleSet, most: float) -> dict[Row, float]:
    """How he misjudges each row: the same throughout a turn, and unrelated to the dice."""
    noise = blake2b(turn.encode(), digest_size=len(rules.rows)).digest()
    return {row: most * (n / 127.5 - 1) for row, n in zip(rules.rows, noise, strict=True)}


def _top_prize(paid: Mapping[Row, int]) -> Row | None:
    """The row of a big hand that lies complete, which nobody passes up."""
    for row in _TOP_PRIZES:
        if paid.get(row):
            return row if paid[row] == max(paid.values()) else None
    return None


def _worth_stopping_for(game: Game, paid: Mapping[Row, int]) -> list[Row]:
    """Nobody writes a zero, or too few for an upper row, while a roll could mend that."""
    if not five_alike(game.dice):
        return [row for row, points in paid.items() if points and row not in UPPER_ROWS]
    return [row for row, points in paid.items() if points or game.card.extra_bonus_on_offer]


def _without_a_fresh_start(aims: list[Aim], game: Game, paid: Mapping[Row, int]) -> list[Aim]:
    """Nobody throws away a straight or a full house that is made, to keep a single die or none."""
    scoring = game.rules.scoring
    if any(points and isinstance(scoring[row].pays, int) for row, points in paid.items()):
        return [(row, keep) for row, keep in aims if len(keep.faces) > 1]
    return aims


def _without_absurd(
    rows: list[Row], game: Game, values: Mapping[Row, float], paid: Mapping[Row, int]
) -> list[Row]:
    """The rows that a person might write: the best, and those that waste no prize or set."""
    if len(rows) < 2:
        return rows
    dice, scoring = game.dice, game.rules.scoring
    best = max(rows, key=values.__getitem__)
    sets = [UPPER_ROWS[face - 1] for face in dice if dice.count(face) >= _GOOD_SET]
    if len(sets) >= 4 and (for_them := [r for r in (sets[0], *_FOR_FOUR_ALIKE) if paid.get(r)]):
        return [row for row in rows if row is best or row in for_them[:2]]
    if sets and sets[0] in rows:
        rows = [row for row in rows if row is best or row in sets or row not in UPPER_ROWS]
    prizes = [row for row in rows if isinstance(scoring[row].pays, int) or row in sets]
    least = max((paid[row] / 2 for row in prizes), default=0)
    early = len(game.card.rows) < _EARLY * len(scoring)
    spare = [row for row in rows if not least and (row in UPPER_ROWS or not early)]
    return [row for row in rows if row is best or paid[row] > least or row in spare]

"""How a computer chooses its move, from nothing but what a person could see."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from random import Random

from fiveofakind.card import Card
from fiveofakind.game import Choice, Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.rules import RuleSet
from fiveofakind.seats import Computer, Seat
from fiveofakind.strategy import habits
from fiveofakind.strategy.cache import load_table
from fiveofakind.strategy.characters import PERFECT, PERSONALITIES, SKILLS
from fiveofakind.strategy.plan import Plan
from fiveofakind.strategy.stages import part
from fiveofakind.strategy.winning import SAME_CHANCE, is_late, race


def prepare(rules: RuleSet, seats: Iterable[Seat], progress: Progress = quietly) -> None:
    """Load or compute all that these seats' computers need."""
    tastes = sorted({PERSONALITIES[seat.computer].taste for seat in seats if seat.computer})
    for done, taste in enumerate(tastes):
        load_table(rules, part(progress, done / len(tastes), (done + 1) / len(tastes)), taste)


def choose(game: Game) -> Choice:
    """The choice of the computer whose turn it is, once it has rolled."""
    player = Player(game.rules, game.seat)
    return player.choose(game, player.plan([game.card]))


class Player:
    """A computer at the table. Planning is apart from choosing, so many games can share it."""

    def __init__(self, rules: RuleSet, seat: Seat) -> None:
        if seat.computer is None:
            raise ValueError(f"{seat.name} is not a computer")
        personality = PERSONALITIES[seat.computer]
        self._skill = PERFECT if seat.computer is Computer.OPTIMAL else SKILLS[seat.difficulty]
        self._horizon = self._skill.horizon if personality.plays_to_win else 0
        self._table = load_table(rules, taste=personality.taste)
        self._confusion = self._skill.confusion * self._table.expected / len(rules.scoring)

    def plan(self, cards: Iterable[Card]) -> Plan:
        return self._table.plan_for(cards, self._skill.foresight)

    def choose(self, game: Game, plan: Plan, column: int = 0) -> Choice:
        """``column`` is the place of the game's card among those that the plan was made for."""
        card, dice, rolls_left = game.card, game.dice, game.rolls_left
        if self._confusion and (finished := habits.finished_row(card, dice)):
            return finished
        options = plan.options(card, dice, rolls_left, column)
        if is_late(game.cards, game.to_move, self._horizon):
            return _best(self._likeliest_to_win(game, options))
        if self._confusion:
            return self._one_of_the_close(game, options)
        return _best(options)

    def _likeliest_to_win(self, game: Game, options: Mapping[Choice, float]) -> dict[Choice, float]:
        """Once the result is settled this is every option, and points decide."""
        plan = race(self._table, game.cards, game.to_move).plan
        chances = plan.options(game.card, game.dice, game.rolls_left)
        enough = max(chances.values()) - SAME_CHANCE
        return {choice: value for choice, value in options.items() if chances[choice] >= enough}

    def _one_of_the_close(self, game: Game, options: Mapping[Choice, float]) -> Choice:
        """The best option, or any that could be mistaken for it."""
        best = _best(options)
        enough = options[best] - self._confusion
        others = [c for c in habits.lookalikes(game, best) if options[c] >= enough and c != best]
        return _whim(game).choice([best, *others]) if others else best


def _best(options: Mapping[Choice, float]) -> Choice:
    return max(options.items(), key=itemgetter(1))[0]


def _whim(game: Game) -> Random:
    """Randomness that is fixed for one decision, and tells nothing about the dice."""
    setup = game.setup
    source = setup.id if setup.seed is None else setup.seed
    return Random(f"whim/{source!a}/{len(game.turns)}/{game.rolls_left}")

"""How a computer chooses its move, from nothing but what a person could see."""

from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Computer, Seat
from fiveofakind.opponents import plausible
from fiveofakind.opponents.characters import ABILITIES, PERFECT, PERSONALITIES
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.options import first_best
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

_GOLDEN_RATIO = (1 + 5**0.5) / 2


def prepare(rules: RuleSet, seats: Iterable[Seat], progress: Progress = quietly) -> None:
    """Load or compute all that these seats' computers need."""
    players = [seat.player for seat in seats]
    tastes = sorted({PERSONALITIES[seat.computer].taste for seat in players if seat.computer})
    for done, taste in enumerate(tastes):
        load_table(rules, part(progress, done / len(tastes), (done + 1) / len(tastes)), taste)


def choose(game: Game) -> Choice:
    """The choice of the computer whose turn it is, once it has rolled."""
    player = Player(game.rules, game.player)
    return player.choose(game, player.plan([game.card]))


def horizon_of(seat: Seat) -> int:
    """For how many last turns a computer plays to win."""
    if seat.computer and PERSONALITIES[seat.computer].plays_to_win:
        return ABILITIES[seat.difficulty].horizon
    return 0


class Player:
    """A computer at the table. Planning is apart from choosing, so many games can share it."""

    def __init__(self, rules: RuleSet, seat: Seat) -> None:
        if seat.computer is None:
            raise ValueError(f"{seat.name} is not a computer")
        personality = PERSONALITIES[seat.computer]
        self._ability = PERFECT if seat.computer is Computer.OPTIMAL else ABILITIES[seat.difficulty]
        self._horizon = horizon_of(seat)
        self._table = load_table(rules, taste=personality.taste)
        self._confusion = self._ability.confusion * self._table.expected / len(rules.scoring)

    def plan(self, cards: Iterable[Card]) -> Plan:
        return self._table.plan_for(cards, self._ability.foresight)

    def choose(self, game: Game, plan: Plan, column: int = 0) -> Choice:
        """``column`` is the place of the game's card among those that the plan was made for."""
        card, dice, rolls_left = game.card, game.dice, game.rolls_left
        if self._confusion and (reflex := plausible.reflex(card, dice, rolls_left)):
            return reflex
        if is_late(game.cards, game.to_move, self._horizon):
            return self._likeliest_to_win(game, plan.options(card, dice, rolls_left, column))
        choices, values = plan.shortlist(card, dice, rolls_left, column)
        best = first_best(values)
        if not self._confusion:
            return choices[best]
        enough = values[best] - self._confusion
        close = [choices[n] for n, value in enumerate(values) if value >= enough and n != best]
        mistakable = plausible.lookalikes(game, choices[best], close) if close else []
        return _whim(game, [choices[best], *mistakable]) if mistakable else choices[best]

    def _likeliest_to_win(self, game: Game, options: Mapping[Choice, float]) -> Choice:
        """Points decide between equal chances, and so always once the result is settled."""
        plan = race(self._table, game.cards, game.to_move).plan
        chances = plan.options(game.card, game.dice, game.rolls_left)
        enough = max(chances.values()) - SAME_CHANCE
        likeliest = [choice for choice, chance in chances.items() if chance >= enough]
        return likeliest[first_best([options[choice] for choice in likeliest])]


def _whim(game: Game, choices: Sequence[Choice]) -> Choice:
    """Any of the choices: always the same for one decision, and unrelated to the dice."""
    setup = game.setup
    source = setup.id if setup.seed is None else setup.seed
    noise = crc32(f"{source!a}/{len(game.turns)}/{game.rolls_left}".encode())
    # A checksum alone would step through the choices in a pattern from turn to turn.
    return choices[int(noise * _GOLDEN_RATIO % 1 * len(choices))]

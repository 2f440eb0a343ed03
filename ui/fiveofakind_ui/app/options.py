"""The window's command line. It needs neither Qt nor a display."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.cli.arguments import Parser
from fiveofakind.formats.named_rules import NamedRules, write_named_rules
from fiveofakind.formats.values import one_line
from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import Seat, check_seats, number_computers
from fiveofakind.game.setup import Setup


class Options(NamedTuple):
    setup: Setup | None
    """The game to go straight to, if any seats were given."""
    rules: RuleSet | None
    seed: int | None
    no_animation: bool
    data_dir: Path | None
    rules_name: str
    challenge: Challenge | None

    @property
    def wanted(self) -> Setup | Challenge | None:
        """A challenge without seats is for whoever is playing."""
        return self.setup or self.challenge

    def for_another_window(self, arguments: Sequence[str]) -> list[str]:
        """The arguments to hand to the window that is open already.

        With the rules spelt out, as it has its own working directory to look for a file in.
        """
        if not self.rules:
            return list(arguments)
        written = write_named_rules(NamedRules(self.rules_name, self.rules))
        return [*arguments, "--rules", one_line(written)]


def parse(arguments: Sequence[str]) -> Options:
    parser = Parser(prog="fiveofakind", description="Five of a Kind, a dice game.")
    parser.add_argument(
        "--human",
        dest="seats",
        action="append",
        default=[],
        type=_person,
        metavar="NAME",
        help="seat a person; seats go in the order given, and start a new game",
    )
    parser.add_computers()
    parser.add_rules(None, named=True)
    parser.add_challenge()
    parser.add_seed()
    parser.add_argument("--no-animation", action="store_true", help="no animation and no pauses")
    parser.add_data_dir()
    parser.add_version()
    given = parser.parse_args(arguments)
    setup, rules = None, given.rules or DEFAULT_RULES
    if given.seats:
        try:
            check_seats(given.seats)
            seats = number_computers(given.seats)
            setup = Setup(rules, seats, given.seed, challenge=given.challenge)
        except ValueError as fault:
            parser.error(str(fault))
        if given.challenge and given.seats[0].computer:  # Whoever watched would know the dice.
            parser.error("a challenge seats one person, first, and only computers after")
    challenge = Challenge(given.challenge, rules) if given.challenge else None
    return Options(
        setup,
        given.rules,
        given.seed,
        given.no_animation,
        given.data_dir,
        given.rules_name,
        challenge,
    )


def _person(name: str) -> Seat:
    # Bytes that are no text in this locale cannot be stored.
    return Seat(name.strip().encode(errors="replace").decode())

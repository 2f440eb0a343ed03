"""Command-line arguments that the window and the command line share."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from fiveofakind import __version__
from fiveofakind.challenges.challenge import typed_code
from fiveofakind.cli.output import printable
from fiveofakind.cli.rules import find_rules
from fiveofakind.formats.notation import DIFFICULTIES
from fiveofakind.formats.values import look_up, whole_number
from fiveofakind.game.challenge import check_code
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.game.seats import CHARACTERS, Computer, Difficulty, Seat, computer_seat
from fiveofakind.practice.days import today
from fiveofakind.storage.errors import StoreError

T = TypeVar("T")

BAD_INPUT = 2


class Parser(argparse.ArgumentParser):
    _takes_rules = False

    def error(self, message: str) -> NoReturn:
        """One line that names the cause, without the usage."""
        self.exit(BAD_INPUT, f"{self.prog}: {' '.join(message.splitlines())}\n")

    def add_version(self) -> None:
        self.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

    def add_data_dir(self) -> None:
        self.add_argument(
            "--data-dir", type=path, metavar="DIR", help="keep the record and settings in DIR"
        )

    def add_force(self) -> None:
        self.add_argument("--force", action="store_true", help="replace FILE, whatever it holds")

    def add_rules(
        self, default: RuleSet | None, *, named: bool = False, own_data_dir: bool = False
    ) -> None:
        """Add ``--rules``. With ``named``, the options also get ``rules_name``, which may be empty.

        ``own_data_dir`` is for a command that needs the record for nothing but house rules.
        """
        self._takes_rules = True
        self.add_argument(
            "--rules",
            type=filled,
            default=default,
            metavar="ID",
            help=f"{', '.join(RULE_SETS)}; a rules file; or the name of your house rules",
        )
        if named:
            self.set_defaults(rules_name="")
        if own_data_dir:
            about = "look for house rules in the record in DIR"
            self.add_argument("--data-dir", dest="rules_dir", type=path, metavar="DIR", help=about)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Parse the arguments, and ``--rules`` last, as ``--data-dir`` may come after it."""
        given, rest = super().parse_known_args(args, namespace)
        if self._takes_rules:
            self._find_rules(vars(given))
        return given, rest

    def _find_rules(self, options: dict[str, Any]) -> None:
        data_dir = options.pop("rules_dir", options.get("data_dir"))
        if not isinstance(options["rules"], str):
            return
        try:
            name, options["rules"] = find_rules(options["rules"], data_dir)
        except (ValueError, StoreError) as error:
            self.error(f"argument --rules: {printable(str(error))}")
        if "rules_name" in options:
            options["rules_name"] = name

    def add_computers(self, allowed: tuple[Computer, ...] = CHARACTERS) -> None:
        def seat(text: str) -> Seat:
            who, colon, level = text.partition(":")
            computer = look_up({c.value: c for c in allowed}, who, "computer")
            difficulty = look_up(DIFFICULTIES, level, "difficulty") if colon else Difficulty.NORMAL
            return computer_seat(computer, difficulty)

        self.add_argument(
            "--computer",
            dest="seats",
            action="append",
            default=[],
            type=argument(seat),
            metavar="WHO[:LEVEL]",
            help=f"seat a computer: {', '.join(allowed)}; at {', '.join(Difficulty)}",
        )

    def add_seed(self) -> None:
        # Read as the game file reads it, or a game could be saved that cannot be loaded.
        seed = argument(lambda text: whole_number(text, "seed"))
        self.add_argument("--seed", type=seed, metavar="N", help="repeatable dice")

    def add_challenge(self) -> None:
        def code(text: str) -> str:
            check_code(meant := typed_code(text, today()))
            return meant

        about = "the dice that this code fixes; today stands for the date"
        self.add_argument("--challenge", type=argument(code), metavar="CODE", help=about)


def filled(text: str) -> str:
    """An empty argument is nearly always a shell variable that was never set."""
    if not text.strip():
        raise argparse.ArgumentTypeError("it is empty")
    return text


def path(text: str) -> Path:
    return Path(filled(text))


def argument(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Have argparse show the message of a ValueError, which it would hide."""

    def parse_argument(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return parse_argument


def tolerate_any_console() -> None:
    """A name that the console cannot encode is escaped, and is no reason to stop."""
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")

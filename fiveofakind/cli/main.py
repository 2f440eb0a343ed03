"""The commands and their arguments."""

import json
import logging
import os
import sys
from collections.abc import Callable, Sequence

from fiveofakind.cli import coach, engine, record, transfer
from fiveofakind.cli.arguments import (
    BAD_INPUT,
    Parser,
    argument,
    filled,
    path,
    tolerate_any_console,
)
from fiveofakind.cli.output import CommandResult, printable
from fiveofakind.game.dice import parse_roll
from fiveofakind.game.rules import DEFAULT_RULES
from fiveofakind.game.seats import Computer
from fiveofakind.storage.errors import StoreError

INTERRUPTED = 130


def build_parser() -> Parser:
    parser = Parser(prog="fiveofakind-cli", description="Five of a Kind on the command line.")
    parser.add_version()
    parser.add_argument("--json", action="store_true", dest="json_first", help="print JSON")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", parser_class=Parser)

    def command(
        name: str, run: Callable[..., CommandResult], summary: str, file: bool = False
    ) -> Parser:
        sub = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        sub.set_defaults(run=run)
        sub.add_argument("--json", action="store_true", help="print JSON instead of a table")
        if file:
            sub.add_argument("file", type=path, metavar="FILE")
        return sub

    command("replay", record.replay, "check a game file and show its cards", file=True)
    summary = "add a game file, a backup or score sheets to the record"
    import_ = command("import", transfer.import_, summary, file=True)
    import_.add_rules(DEFAULT_RULES, named=True)
    about = "store the sound games of score sheets that have faults, and list the rest"
    import_.add_argument("--skip-faulty", action="store_true", help=about)
    import_.add_data_dir()

    summary = "write the record as a game file, or as .csv"
    export = command("export", transfer.export, summary, file=True)
    export.add_argument("--removed", action="store_true", help="write Removed Games instead")
    export.add_force()
    export.add_data_dir()

    for about_a_person in (
        command("stats", record.stats, "show a person's statistics"),
        command("coach", coach.coach, "grade a person's play and name their habits"),
    ):
        about_a_person.add_argument(
            "--player", type=filled, metavar="NAME", help="default: the first in the latest game"
        )
        about_a_person.add_rules(DEFAULT_RULES, named=True)
        about_a_person.add_data_dir()

    solve = command("solve", engine.solve, "compute perfect play afresh")
    solve.add_rules(DEFAULT_RULES, named=True, own_data_dir=True)

    advise = command("advise", engine.advise, "rank every legal move of a position")
    advise.add_argument("--dice", required=True, type=argument(parse_roll), help="such as 11346")
    advise.add_argument("--rolls-left", required=True, type=int, metavar="N")
    advise.add_argument(
        "--card",
        dest="entries",
        metavar="CARD",
        action="append",
        default=[],
        help="the written rows: ones=3,five-of-a-kind=50",
    )
    advise.add_rules(DEFAULT_RULES, own_data_dir=True)

    command("review", engine.review, "separate luck from skill in a game file", file=True)

    simulate = command("simulate", engine.simulate, "let computers play")
    simulate.add_computers(tuple(Computer))
    simulate.add_argument("--games", required=True, type=int, metavar="N", help="how many")
    simulate.add_rules(DEFAULT_RULES, own_data_dir=True)
    simulate.add_seed()
    simulate.add_challenge()
    simulate.add_argument("--out", type=path, metavar="FILE", help="write them as a game file")
    simulate.add_force()
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    tolerate_any_console()
    parser = build_parser()
    logging.basicConfig(format=f"{parser.prog}: %(message)s")
    options = vars(parser.parse_args(arguments))
    run, as_json = options.pop("run"), options.pop("json") | options.pop("json_first")
    try:
        report = run(**options)
        print(json.dumps(report.data) if as_json else report.text, flush=True)
        for note in report.notes:
            print(note, file=sys.stderr, flush=True)
    except (ValueError, StoreError) as error:
        print(f"{parser.prog}: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader, such as head, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"{parser.prog}: {printable(place)}{error.strerror}", file=sys.stderr)
        return BAD_INPUT
    return 0

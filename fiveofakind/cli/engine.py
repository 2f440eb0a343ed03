"""The commands that need the solver."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev

from fiveofakind.cli.output import CommandResult, counted, printable, progress_line, table
from fiveofakind.cli.rules import rules_label
from fiveofakind.coach.decisions import SeatReview
from fiveofakind.coach.problem import check_card
from fiveofakind.formats.gamefile import line_of, read_games, write_lines
from fiveofakind.formats.values import look_up, whole_number
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice, digits
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Computer, Seat, check_seats, number_computers
from fiveofakind.storage.transfer.export import check_suffix, is_spreadsheet
from fiveofakind.storage.transfer.overwriting import has_content, is_game_file_without_people


def solve(rules: RuleSet, rules_name: str) -> CommandResult:
    from fiveofakind.solver import cache

    label = rules_label(rules, {rules: rules_name})
    began = time.perf_counter()
    with progress_line("Solving") as progress:
        expected = cache.solve_afresh(rules, progress).expected
    seconds = time.perf_counter() - began
    return CommandResult(
        {"rules": label, "expected": expected, "seconds": seconds},
        table(
            [
                ["Rules", label],
                ["Expected", f"{expected:.4f}"],
                ["Seconds", f"{seconds:.2f}"],
            ]
        ),
    )


def advise(dice: Dice, rolls_left: int, entries: list[str], rules: RuleSet) -> CommandResult:

    from fiveofakind.coach import advice

    try:
        written = _read_card(",".join(entries), rules)
    except ValueError as fault:
        raise ValueError(f"--card: {fault}") from fault
    if rolls_left not in range(rules.rolls):
        raise ValueError(f"--rolls-left must be 0 to {rules.rolls - 1}, not {rolls_left}")
    with progress_line("Solving") as progress:
        advice.prepare(rules, progress)
    outlooks = advice.outlooks(written, dice, rolls_left)
    figures = ("expected", "now", "bonus_chance", "later")
    options = [
        _written(outlook.choice)
        | {name: getattr(outlook, name) for name in figures}
        | ({"odds": outlook.odds} if isinstance(outlook.choice, Keep) else {})
        for outlook in outlooks
    ]
    lines = [
        [
            _said(outlook.choice),
            f"{outlook.expected:.2f}",
            f"{outlooks[0].expected - outlook.expected:.2f}",
            f"{outlook.now:.2f}",
            f"{outlook.bonus_chance:.1%}" if rules.upper_bonus else "-",
            f"{outlook.later:.2f}",
        ]
        for outlook in outlooks
    ]
    heads = ["Move", "Expected", "Costs", "This turn", "Upper bonus", "Later turns"]
    return CommandResult({"options": options}, table([heads, *lines]))


def _prepare(rules: RuleSet) -> None:
    """Load or solve the tables, which is the long part of a command if none is cached."""

    from fiveofakind.solver import cache

    with progress_line("Solving") as progress:
        cache.load_table(rules, progress)


def _read_card(text: str, rules: RuleSet) -> Card:
    rows: dict[Row, int] = {}
    for entry in filter(str.strip, text.split(",")):
        name, equals, written = entry.partition("=")
        if not equals:
            raise ValueError(f"{entry.strip()!r} is not of the form row=points")
        row = look_up({row.value: row for row in rules.rows}, name, "row")
        if row in rows:
            raise ValueError(f"the row {row} is given twice")
        rows[row] = whole_number(written, row)
        if rows[row] not in rules.possible_points[row]:
            raise ValueError(f"{row}={rows[row]} is impossible; no dice score that")
    check_card(card := Card(rules, rows))
    return card


def review(file: Path) -> CommandResult:

    from fiveofakind.coach import chances, review

    data: list[dict[str, object]] = []
    texts = []
    with progress_line("Reviewing") as progress:
        for game in read_games(file, progress):
            _prepare(game.rules)
            reviews = review.review(game)
            data.append({"id": game.setup.id, "seats": [_review_data(r) for r in reviews]})
            if len(game.seats) > 1:
                data[-1]["chances"] = [each.by_seat for each in chances.through(game)]
            texts += [printable(f"Game {game.setup.id}"), *map(_review_text, game.seats, reviews)]
    return CommandResult({"games": data}, "\n\n".join(texts) or "The file holds no games.")


def _review_data(found: SeatReview) -> dict[str, object]:
    decisions = [
        {
            "turn": decision.turn,
            "dice": digits(decision.dice),
            "rolls_left": decision.rolls_left,
            "played": _written(decision.played),
            "best": _written(decision.best),
            "lost": decision.lost,
        }
        for decision in found.decisions
    ]
    luck, lost = (None, None) if found.paper else (found.luck, found.lost)
    return {"expected": found.expected, "luck": luck, "lost": lost, "decisions": decisions}


def _review_text(seat: Seat, found: SeatReview) -> str:
    account = (
        f"{printable(seat.name)}: {found.final:.2f} = {found.expected:.2f} expected "
        f"{'-' if found.luck < 0 else '+'} {abs(found.luck):.2f} luck "
        f"- {found.lost:.2f} lost by choices"
    )
    if found.paper:
        account = f"{printable(seat.name)}: no figures for luck or skill, as turns are on paper"
    lines = [
        [d.turn, digits(d.dice), d.rolls_left, _said(d.played), _said(d.best), f"{d.lost:.2f}"]
        for d in sorted(found.decisions, key=lambda d: -d.lost)
        if d.lost
    ]
    heads = ["Turn", "Dice", "Rolls left", "Played", "Best", "Lost"]
    return f"{account}\n{table([heads, *lines], left=5)}" if lines else account


def _written(choice: Choice) -> dict[str, object]:
    return {"hold": digits(choice.faces)} if isinstance(choice, Keep) else {"row": choice.row}


def _said(choice: Choice) -> str:
    if isinstance(choice, Keep):
        return f"hold {digits(choice.faces) or 'nothing'}"
    return f"score {choice.row}"


def simulate(
    seats: list[Seat],
    games: int,
    rules: RuleSet,
    seed: int | None,
    challenge: str | None,
    out: Path | None,
    force: bool,
) -> CommandResult:
    if not seats:
        raise ValueError("simulate needs at least one --computer")
    if games < 1:
        raise ValueError(f"--games must be 1 or more, not {games}")
    check_seats(seats)
    if out:
        _check_out(out, force=force)
    seated = number_computers(seats)
    totals: list[list[int]] = [[] for _ in seats]
    wins, bonuses = [0.0] * len(seats), [0] * len(seats)

    def tallied() -> Iterator[Game]:
        from fiveofakind.opponents import players, simulate

        with progress_line("Solving") as progress:
            players.prepare(rules, seats, progress)
        with progress_line("Playing") as progress:
            finished = simulate.simulate(rules, seated, games, seed, challenge)
            for done, game in enumerate(finished):
                progress(done / games)
                for index, card in enumerate(game.cards):
                    totals[index].append(card.total)
                    bonuses[index] += card.upper_bonus > 0
                for index in game.winners:
                    wins[index] += 1 if len(game.winners) == 1 else 0.5
                yield game

    played = write_lines(out, map(line_of, tallied())) if out else sum(1 for _ in tallied())
    figures = [
        {
            "mean": fmean(totals[index]),
            "sd": stdev(totals[index]) if played > 1 else 0.0,
            "win_rate": wins[index] / played,
            "upper_bonus_rate": bonuses[index] / played,
        }
        for index in range(len(seats))
    ]
    lines = [
        [_who(seat), f"{f['mean']:.1f}", f"{f['sd']:.1f}"]
        + [f"{f[rate]:.1%}" for rate in ("win_rate", "upper_bonus_rate")]
        for seat, f in zip(seats, figures, strict=True)
    ]
    heads = [counted(played, "game"), "Mean", "SD", "Wins", "Upper bonus"]
    return CommandResult({"games": played, "seats": figures}, table([heads, *lines]))


def _check_out(out: Path, *, force: bool) -> None:
    check_suffix(out)
    if is_spreadsheet(out):
        raise ValueError(f"{out}: --out writes a game file, not a spreadsheet; use .json")
    if not force and has_content(out) and not is_game_file_without_people(out):
        raise ValueError(
            f"{out}: it exists, and is not a game file without people; "
            "choose another name, or replace it with --force"
        )


def _who(seat: Seat) -> str:
    level = "" if seat.computer is Computer.OPTIMAL else f":{seat.difficulty}"
    return f"{seat.computer}{level}"

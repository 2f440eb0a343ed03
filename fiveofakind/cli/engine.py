"""The commands that need the solver. Each imports it itself, so the others never load NumPy."""

import time
from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from fiveofakind.cli.output import Report, counted, printable, progress_line, table
from fiveofakind.formats.gamefile import line_of, read_games, write_lines
from fiveofakind.formats.notation import look_up, whole_number
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice, digits
from fiveofakind.game.game import Choice, Game, Keep
from fiveofakind.game.rules import Row, RuleSet
from fiveofakind.game.seats import Computer, Seat, check_seats, number_computers

if TYPE_CHECKING:
    from fiveofakind.coach.review import SeatReview


def solve(rules: RuleSet) -> Report:
    from fiveofakind.solver.cache import solve_afresh

    began = time.perf_counter()
    with progress_line("Solving") as progress:
        expected = solve_afresh(rules, progress).expected
    seconds = time.perf_counter() - began
    return Report(
        {"rules": rules.id, "expected": expected, "seconds": seconds},
        table(
            [["Rules", rules.id], ["Expected", f"{expected:.4f}"], ["Seconds", f"{seconds:.2f}"]]
        ),
    )


def advise(dice: Dice, rolls_left: int, entries: list[str], rules: RuleSet) -> Report:
    from fiveofakind.coach import advice

    try:
        written = _read_card(",".join(entries), rules)
    except ValueError as fault:
        raise ValueError(f"--card: {fault}") from fault
    _prepare(rules)
    options = advice.advise(written, dice, rolls_left)
    lines = [
        [_said(choice), f"{expected:.2f}", f"{options[0].expected - expected:.2f}"]
        for choice, expected in options
    ]
    return Report(
        {"options": [_written(choice) | {"expected": expected} for choice, expected in options]},
        table([["Move", "Expected", "Costs"], *lines]),
    )


def _prepare(rules: RuleSet) -> None:
    """With nothing cached, this is the long part of a command."""
    from fiveofakind.solver.cache import load_table

    with progress_line("Solving") as progress:
        load_table(rules, progress)


def _read_card(text: str, rules: RuleSet) -> Card:
    rolls = list(combinations_with_replacement(FACES, DICE_COUNT))
    rows: dict[Row, int] = {}
    for entry in filter(str.strip, text.split(",")):
        name, equals, written = entry.partition("=")
        if not equals:
            raise ValueError(f"{entry.strip()!r} is not of the form row=points")
        row = look_up({row.value: row for row in rules.rows}, name, "row")
        if row in rows:
            raise ValueError(f"the row {row} is given twice")
        rows[row] = whole_number(written, row)
        if all(rules.points(roll)[row] != rows[row] for roll in rolls):
            raise ValueError(f"{row}={rows[row]} is impossible; no dice score that")
    if len(rows) == len(rules.rows):
        raise ValueError("the card is full, with no open row")
    return Card(rules, rows)


def review(file: Path) -> Report:
    from fiveofakind.coach.review import review as review_game

    data, texts = [], []
    with progress_line("Reviewing") as progress:
        for game in read_games(file, progress):
            _prepare(game.rules)
            reviews = review_game(game)
            data.append({"id": game.setup.id, "seats": [_review_data(r) for r in reviews]})
            texts += [printable(f"Game {game.setup.id}"), *map(_review_text, game.seats, reviews)]
    return Report({"games": data}, "\n\n".join(texts) or "The file holds no games.")


def _review_data(found: "SeatReview") -> dict[str, object]:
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
    account = {"expected": found.expected, "luck": found.luck, "lost": found.lost}
    return {**account, "decisions": decisions}


def _review_text(seat: Seat, found: "SeatReview") -> str:
    account = (
        f"{printable(seat.name)}: {found.final:.2f} = {found.expected:.2f} expected "
        f"{'-' if found.luck < 0 else '+'} {abs(found.luck):.2f} luck "
        f"- {found.lost:.2f} lost by choices"
    )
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
    seats: list[Seat], games: int, rules: RuleSet, seed: int | None, out: Path | None
) -> Report:
    from fiveofakind.opponents.players import prepare
    from fiveofakind.opponents.simulate import simulate as play

    if not seats:
        raise ValueError("simulate needs at least one --computer")
    if games < 1:
        raise ValueError(f"--games must be 1 or more, not {games}")
    check_seats(seats)
    totals: list[list[int]] = [[] for _ in seats]
    wins, bonuses = [0.0] * len(seats), [0] * len(seats)

    def tallied() -> Iterator[Game]:
        with progress_line("Solving") as progress:
            prepare(rules, seats, progress)
        with progress_line("Playing") as progress:
            for done, game in enumerate(play(rules, number_computers(seats), games, seed)):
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
    return Report({"games": played, "seats": figures}, table([heads, *lines]))


def _who(seat: Seat) -> str:
    level = "" if seat.computer is Computer.OPTIMAL else f":{seat.difficulty}"
    return f"{seat.computer}{level}"

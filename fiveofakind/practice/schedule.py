"""What a person has attempted, and when it comes back. Nothing here needs the solver.

What was missed returns the next day. Each right answer puts it off for longer, until it is learnt.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from fiveofakind.coach.habits import Habit
from fiveofakind.coach.problem import Problem, check_card
from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.formats.values import (
    JsonObject,
    flag,
    json_object,
    one_line,
    required,
    text_at,
    whole_number,
)
from fiveofakind.game.card import Card
from fiveofakind.game.dice import digits, parse_roll
from fiveofakind.game.scoring import Row
from fiveofakind.statistics.summary import PACKED_ROWS
from fiveofakind.storage.store import Store

WAITS = (1, 3, 7, 21, 60)
"""Days until a problem returns, by how often in a row it was answered rightly."""
LEARNT = len(WAITS)

_KIND = "practice"


class Note(NamedTuple):
    """How one person stands with one problem."""

    problem: Problem
    habit: Habit | None
    attempted: date
    run: int
    """Right answers in a row, counting only each day's first attempt."""
    solved: bool
    """Whether any attempt was right."""

    def is_due(self, today: date) -> bool:
        """Whether the problem is to be set again. So it is if a wrong clock dated it ahead."""
        return self.run < LEARNT and (today - self.attempted).days not in range(WAITS[self.run])


def note_attempt(
    store: Store,
    person: str,
    problem: Problem,
    *,
    right: bool,
    today: date,
    habit: Habit | None = None,
) -> None:
    """Store an attempt at a problem. Only a day's first attempt moves its return."""
    key = key_of(problem)
    old = notes(store, person).get(key)
    if old and old.attempted == today:
        run = old.run
    elif right:
        run = min(LEARNT, (old.run if old else 0) + 1)
    else:
        run = 0
    written = _write_problem(problem) | {
        "habit": habit or (old and old.habit),
        "attempted": today.isoformat(),
        "run": run,
        "solved": right or bool(old and old.solved),
    }
    store.documents.put(_KIND, written, person=person, key=key)


def notes(store: Store, person: str) -> dict[str, Note]:
    """A person's notes, by the ``key_of`` their problems. Unreadable ones are passed over."""

    def readable() -> Iterator[tuple[str, Note]]:
        for document in store.documents.of_kind(_KIND, person):
            with suppress(ValueError, RecursionError):
                yield document.key, _read_note(document.value)

    return dict(readable())


def key_of(problem: Problem) -> str:
    """The same wherever the position came up, and however its dice lay."""
    written = _write_problem(problem._replace(dice=tuple(sorted(problem.dice))))
    return sha256(one_line(written).encode()).hexdigest()[:16]


def _write_problem(problem: Problem) -> JsonObject:
    card = problem.card
    return {
        "rules": rules_text(card.rules),
        "rows": {row: card.rows[row] for row in PACKED_ROWS if row in card.rows},
        "extra_bonus": card.extra_bonus,
        "dice": digits(problem.dice),
        "rolls_left": problem.rolls_left,
    }


def _read_note(fields: JsonObject) -> Note:
    habit = Habit(text_at(fields, "habit")) if fields.get("habit") else None
    attempted = date.fromisoformat(text_at(fields, "attempted"))
    run = _number(fields, "run", range(LEARNT + 1))
    return Note(_read_problem(fields), habit, attempted, run, flag(fields, "solved"))


def _read_problem(fields: JsonObject) -> Problem:
    rules = parse_rules_text(text_at(fields, "rules"))
    written = json_object(required(fields, "rows"), '"rows"', plain=False)
    rows = {Row(row): whole_number(points, row) for row, points in written.items()}
    extra_bonus = _number(fields, "extra_bonus", range(rules.extra_bonus * len(rows) + 1))
    card = Card(rules, rows, extra_bonus)
    check_card(card)
    rolls_left = _number(fields, "rolls_left", range(rules.rolls))
    return Problem(card, parse_roll(text_at(fields, "dice")), rolls_left)


def _number(fields: JsonObject, key: str, allowed: range) -> int:
    if (value := whole_number(required(fields, key), key)) not in allowed:
        raise ValueError(f'"{key}" is out of range')
    return value

"""Which puzzles their people have solved. It is kept with their practice, in the record."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject

from fiveofakind.coach.habits import Habit
from fiveofakind.coach.problem import Problem
from fiveofakind.game.game import Game
from fiveofakind.practice import schedule
from fiveofakind.practice.days import today
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.record import Record


class Attempts(QObject):
    """A puzzle is given as the game in which its person is to move."""

    def __init__(self, record: Record | None, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._solved: set[tuple[str, str]] = set()

    def load(self, people: Iterable[str], loaded: Callable[[], object]) -> None:
        def read(store: Store, _progress: object) -> set[tuple[str, str]]:
            return {(name, key) for name in people for key in schedule.solved(store, name)}

        def remember(solved: set[tuple[str, str]]) -> None:
            self._solved |= solved
            loaded()

        if self._record:
            self._record.use(self, read, remember)

    def is_solved(self, puzzle: Game) -> bool:
        return _key(puzzle) in self._solved

    def note(self, puzzle: Game, habit: Habit | None, *, right: bool) -> None:
        name, problem = puzzle.seat.name, Problem.of(puzzle)
        if right:
            self._solved.add(_key(puzzle))
        if self._record:
            self._record.change(
                lambda store, _: schedule.note_attempt(
                    store, name, problem, right=right, today=today(), habit=habit
                )
            )


def _key(puzzle: Game) -> tuple[str, str]:
    return puzzle.seat.name, schedule.key_of(Problem.of(puzzle))

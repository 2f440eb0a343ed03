"""Long work that is done once for each rule set."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind_ui.services.jobs import Job


class Preparation(QObject):
    """Runs the work. No move cancels it, and after a failure it can be started again."""

    progressed = Signal(float)
    finished = Signal()
    failed = Signal()

    def __init__(self, work: Callable[[RuleSet, Progress], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._running: set[RuleSet] = set()
        self.done: set[RuleSet] = set()

    def start(self, rules: RuleSet) -> None:
        if rules not in self.done | self._running:
            self._running.add(rules)
            Job(
                self,
                partial(self._work, rules),
                partial(self._finish, rules),
                failed=partial(self._fail, rules),
                progressed=self.progressed.emit,
            )

    def _finish(self, rules: RuleSet, _result: object) -> None:
        self._running.remove(rules)
        self.done.add(rules)
        self.finished.emit()

    def _fail(self, rules: RuleSet, error: Exception) -> None:
        self._running.remove(rules)
        self.failed.emit()
        raise error

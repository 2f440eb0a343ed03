"""The time during which thrown dice are still moving."""

from PySide6.QtCore import QAbstractAnimation, QObject, QVariantAnimation

from fiveofakind.game.game import NO_DICE

TUMBLE = 600
"""Milliseconds, at normal speed."""


class Tumble(QVariantAnimation):
    """Runs from 0 to 1, when the dice lie still."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, startValue=0.0, endValue=1.0)
        self.thrown = NO_DICE
        """The places of the dice that move."""

    @property
    def running(self) -> bool:
        return self.state() is QAbstractAnimation.State.Running

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.running else 1.0

    def throw(self, thrown: frozenset[int], milliseconds: int) -> None:
        if milliseconds:
            self.thrown = thrown
            self.setDuration(milliseconds)
            self.start()

    def finish(self) -> None:
        if self.running:
            self.setCurrentTime(self.duration())

"""Deleting a game from the history, and undoing that."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from fiveofakind.statistics.matches import would_reopen
from fiveofakind.statistics.summary import GameSummary
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import date_and_time, listed, tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.questions import confirm, tell


class RecordEditor(QObject):
    busy = Signal(bool)
    can_undo = Signal(bool)

    def __init__(self, record: Record, window: QWidget) -> None:
        super().__init__(window)
        self._record, self._window = record, window
        self._just_deleted: list[int] = []

    def delete(self, game: GameSummary, among: Sequence[GameSummary]) -> None:
        question = tr(
            "Delete the game of {date}, played by {names}? It moves to Removed Games, and no "
            "longer counts for anyone."
        ).format(
            date=date_and_time(game.started),
            names=listed([short_name(card.name) for card in game.cards]),
        )
        if would_reopen(game, among):
            question += "\n\n" + tr(
                "Without it, its match is no longer decided, and can be continued."
            )

        def deleted(numbers: list[int]) -> None:
            self._ended("")
            self._remember(numbers)

        def delete() -> None:
            self.busy.emit(True)
            self._record.change(lambda store, _: store.delete(game.id), deleted, failed=self._ended)

        confirm(self._window, question, tr("Delete"), delete)

    def undo_deletion(self) -> None:
        if numbers := self._just_deleted:
            self.forget_deletion()
            self._record.change(lambda store, _: store.bring_back(numbers), failed=self._refuse)

    def forget_deletion(self) -> None:
        self._remember([])

    def _remember(self, numbers: list[int]) -> None:
        self._just_deleted = numbers
        self.can_undo.emit(bool(numbers))

    def _ended(self, refusal: str) -> None:
        self.busy.emit(False)
        if refusal:
            self._refuse(refusal)

    def _refuse(self, why: str) -> None:
        tell(self._window, tr("Nothing was changed.") + "\n\n" + why, warning=True)

"""Seats a session at the table that suits it, and changes tables between turns."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Move, Score
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.session import Session
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import Settings, TableStyle, fit_retro_table
from fiveofakind_ui.table.coach.coach import Coach
from fiveofakind_ui.table.commentary import Commentary
from fiveofakind_ui.table.computers import ComputerTurns
from fiveofakind_ui.table.felt.felt_page import FeltPage
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.table.result.results import Results
from fiveofakind_ui.table.table_page import GameControllers, TablePage
from fiveofakind_ui.text import matches, narration
from fiveofakind_ui.widgets.screen_reader import announce

_RETRO_RULES = RULE_SETS["1990"]
_ARRIVAL = 300
"""Milliseconds for a screen reader to find the window before it is told anything."""
_BREATH = 250
"""News within so many milliseconds is told in one go, as Orca drops some of a quick series."""


class _Table(Enum):
    FELT = auto()
    PAD = auto()
    RETRO = auto()


def _table_for(game: Game, preferred: TableStyle) -> _Table:
    if any(seat.real_dice for seat in game.seats):
        return _Table.PAD
    suits = preferred is TableStyle.AUTOMATIC and game.rules == _RETRO_RULES
    retro = (suits or preferred is TableStyle.RETRO) and fit_retro_table(game.seats)
    return _Table.RETRO if retro else _Table.FELT


class GameScreen(QStackedWidget):
    """Holds the table. While it is out of sight or behind a question, play stands still."""

    new_game_requested = Signal()
    review_requested = Signal()
    decision_requested = Signal(int)
    quit_confirmed = Signal()

    def __init__(
        self,
        session: Session,
        games: GamesController,
        record: Record,
        settings: Settings,
        pace: Pace,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self.play = play = Play(session, pace, self)
        play.pause("hidden", True)
        self.controllers = GameControllers(
            play,
            ComputerTurns(play),
            Coach(play, settings),
            Commentary(play, settings),
            games,
            Results(play, record),
        )
        self._kind = _table_for(play.game, settings.now.table)
        self.table = self._build_table()
        self._news: list[str] = []
        self._breath = QTimer(self, singleShot=True, interval=_BREATH)
        self._breath.timeout.connect(self._tell_news)
        play.chosen.connect(self.controllers.coach.consider)
        self.controllers.coach.approved.connect(play.carry_out)
        play.seated.connect(self._seated)
        play.moved.connect(self._moved)
        play.amended.connect(self._suit_table_between_turns)
        play.amended.connect(self.controllers.computers.prepare)
        play.amended.connect(record.changed)  # Any figure may be different now.
        settings.changed.connect(self._settings_changed)
        self.controllers.commentary.announced.connect(self._announce)
        self.controllers.computers.sacrificed.connect(self.controllers.commentary.explain)
        self.controllers.results.best_beaten.connect(self.controllers.commentary.congratulate)
        self.controllers.results.completed.connect(self._tell_result)

    def prepare(self) -> None:
        """Start on the solver's tables and the record in the background."""
        self.controllers.results.prepare()
        self.controllers.computers.prepare()
        self.controllers.coach.prepare()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.play.pause("dialog", event.type() is QEvent.Type.WindowBlocked)
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.play.pause("hidden", False)
        if not event.spontaneous():
            self.table.take_focus()
            QTimer.singleShot(_ARRIVAL, self, self._tell_position)

    def hideEvent(self, event: QHideEvent) -> None:
        self.play.pause("hidden", True)

    def _build_table(self) -> TablePage:
        self._set_manner()
        table: TablePage
        if self._kind is _Table.RETRO:
            from fiveofakind_ui.table.retro.retro_page import RetroPage

            table = RetroPage(self.controllers, self._settings, self)
        else:
            with_pad = self._kind is _Table.PAD
            table = FeltPage(self.controllers, self._settings, self, with_pad=with_pad)
        table.new_game_requested.connect(self.new_game_requested)
        table.review_requested.connect(self.review_requested)
        table.decision_requested.connect(self.decision_requested)
        table.quit_confirmed.connect(self.quit_confirmed)
        self.addWidget(table)
        self.setCurrentWidget(table)
        return table

    def _set_manner(self) -> None:
        marking = self._kind is _Table.RETRO
        self.play.input.set_manner(marking=marking, sorting=self._settings.now.sort_dice)

    def _suit_table(self) -> None:
        kind = _table_for(self.play.game, self._settings.now.table)
        if kind is not self._kind:
            self._kind, old = kind, self.table
            self.table = self._build_table()
            self.removeWidget(old)
            old.deleteLater()
            self.table.take_focus()

    def _seated(self) -> None:
        self._suit_table()
        self.prepare()
        self._tell_position()

    def _tell_position(self) -> None:
        if self.isVisible() and self.play.game.in_progress:
            self._announce(narration.tell_position(self.play.game, self.play.shown_dice))

    def _moved(self, _before: Game, move: Move) -> None:
        if self.play.game.in_progress and isinstance(move, Score):
            self._suit_table()
        elif self.play.game.finished:
            QTimer.singleShot(0, self, self._tell_standing)  # After the game's own result.

    def _tell_result(self) -> None:
        from fiveofakind_ui.table.result.report import in_words

        self._announce(" ".join(in_words(self.play.game, self.controllers.results)))

    def _tell_standing(self) -> None:
        if standing := self.controllers.games.standing:
            self._announce(matches.in_full(standing))

    def _settings_changed(self) -> None:
        self._set_manner()
        self._suit_table_between_turns()

    def _suit_table_between_turns(self) -> None:
        game = self.play.game
        outgrown = self._kind is _Table.RETRO and not fit_retro_table(game.seats)
        if game.in_progress and (outgrown or not game.dice):
            self._suit_table()

    def _announce(self, text: str) -> None:
        self._news.append(text)
        self._breath.start()

    def _tell_news(self) -> None:
        announce(self, " ".join(self._news))
        self._news.clear()

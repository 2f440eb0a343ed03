"""What both tables put round their view of the position: the coach and the questions."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.game.amendments import TakeBack, allows
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Score
from fiveofakind.game.scoring import Row
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.position.position_view import Input, PositionView
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.celebration import DURATION, Celebration
from fiveofakind_ui.table.coach.coach import Coach
from fiveofakind_ui.table.coach.panel import HintPanel
from fiveofakind_ui.table.commentary import Commentary
from fiveofakind_ui.table.computers import ComputerTurns
from fiveofakind_ui.table.log import Log
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.table.result.results import Results
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.questions import confirm


class GameControllers(NamedTuple):
    """Everyone who takes part in a game, at whichever table."""

    play: Play
    computers: ComputerTurns
    coach: Coach
    commentary: Commentary
    games: GamesController
    results: Results


class TablePage(QWidget):
    new_game_requested = Signal()
    review_requested = Signal()
    decision_requested = Signal(int)
    """The review is to open at this step."""
    quit_confirmed = Signal()

    log: Log
    hint_panel: HintPanel
    celebration: Celebration

    def __init__(self, controllers: GameControllers, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.controllers, self.play, self.settings = controllers, controllers.play, settings
        self.dialog_parent: QWidget = self

    def show_game(self, game: Game) -> None:
        """Bring everything round the position up to date."""
        raise NotImplementedError

    def show_hint_panel(self, visible: bool) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError

    def request_quit(self) -> None:
        self.quit_confirmed.emit()

    def complete(self, view: PositionView, played_through: Input) -> None:
        """Fill the page with its view and connect the parts, as the last step of building it."""
        play, games, commentary = self.play, self.controllers.games, self.controllers.commentary
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(view)
        view.presented.connect(self.refresh)
        self.controllers.results.changed.connect(self.refresh)
        games.standings.changed.connect(self.refresh)
        games.looks_changed.connect(self.refresh)
        games.looks_changed.connect(self.log.retell)
        play.seated.connect(self.celebration.stop)
        play.zero_picked.connect(self._confirm_zero)
        play.prize_at_stake.connect(self._confirm_roll)
        self.hint_panel.focus_released.connect(view.focus_card)
        self.hint_panel.wanted.connect(self.show_hint_panel)
        commentary.remarked.connect(self.log.add_remark)
        self.controllers.computers.aimed.connect(self.log.note_aim)
        commentary.celebrated.connect(self._celebrate)
        view.attach(played_through)
        self.hint_panel.refresh()

    def ask_name(self, name: str) -> None:
        from fiveofakind_ui.people.person_dialog import PersonDialog

        PersonDialog(self.controllers.games.people, name, self.window()).open()

    def refresh(self) -> None:
        self.show_game(self.play.game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.controllers.coach.dismiss()
        else:
            super().keyPressEvent(event)

    def _unless_game_changes(self, action: Callable[[], object]) -> Callable[[], object]:
        """Wrap an answer so that it does nothing once the game that was asked about is gone."""
        game = self.play.game
        return lambda: action() if self.play.game is game else None

    def _confirm_zero(self, row: Row) -> None:
        game = self.play.game
        if self.play.real_dice or allows(game.play(Score(row)), TakeBack()):
            question = tr("Write a zero in {row}?")
        else:
            question = tr("Write a zero in {row}? A written row is final.")
        write = self._unless_game_changes(lambda: self.play.write(row))
        confirm(self.dialog_parent, question.format(row=row_name(row)), tr("&Yes, Write 0"), write)

    def _confirm_roll(self) -> None:
        question = tr("These are five of a kind. Roll them away?")
        confirm(
            self.dialog_parent,
            question,
            tr("&Yes, Roll"),
            self._unless_game_changes(self.play.throw),
        )

    def _celebrate(self, text: str) -> None:
        self.celebration.start(text, self.play.pace.motion(DURATION))

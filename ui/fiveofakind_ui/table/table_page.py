"""What both tables share: the card model, the keys, the coach and the questions."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fiveofakind.game.amendments import TakeBack, allows
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.position.keys import TableKeys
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
from fiveofakind_ui.widgets.card.model import CardModel
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.questions import confirm
from fiveofakind_ui.widgets.screen import Screen
from fiveofakind_ui.widgets.screen_reader import announce


class GameControllers(NamedTuple):
    """Everyone who takes part in a game, at whichever table."""

    play: Play
    computers: ComputerTurns
    coach: Coach
    commentary: Commentary
    games: GamesController
    results: Results


class TablePage(Screen):
    new_game_requested = Signal()
    review_requested = Signal()
    decision_requested = Signal(int)
    """The review is to open at this step."""
    quit_confirmed = Signal()

    log: Log
    celebration: Celebration

    def __init__(
        self, controllers: GameControllers, settings: Settings, body: QWidget, parent: QWidget
    ) -> None:
        super().__init__(settings, body, parent)
        self.controllers, self.play = controllers, controllers.play
        self.cards = CardModel(self.play.game, self)
        self.hint_panel = HintPanel(controllers.coach)
        self.dialog_parent: QWidget = self
        self._picked: Row | None = None

    def card_view(self, seat: int) -> CardView:
        """The view that shows a seat's card."""
        raise NotImplementedError

    def show_game(self, game: Game) -> None:
        """Bring everything but the card up to date."""
        raise NotImplementedError

    def show_tumble(self, progress: float) -> None:
        raise NotImplementedError

    def show_hint_panel(self, visible: bool) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError

    def request_quit(self) -> None:
        self.quit_confirmed.emit()

    def connect_controllers(self) -> None:
        """The last step in building a table."""
        play, commentary = self.play, self.controllers.commentary
        self.keys = keys = TableKeys(self)
        keys.watch(self)
        keys.die.connect(play.toggle_die)
        keys.record.connect(play.score_picked)
        keys.dismiss.connect(self.controllers.coach.dismiss)
        keys.pick.connect(self._pick_next)
        keys.read.connect(self._read_next)
        play.changed.connect(self.refresh)
        self.controllers.results.changed.connect(self.refresh)
        self.controllers.games.standings.changed.connect(self.refresh)
        self.controllers.games.looks_changed.connect(self.refresh)
        self.controllers.games.looks_changed.connect(self.log.retell)
        play.tumble.valueChanged.connect(self.show_tumble)
        play.seated.connect(self.celebration.stop)
        play.zero_picked.connect(self._confirm_zero)
        play.prize_at_stake.connect(self._confirm_roll)
        play.moved.connect(self._stop_reading)
        play.seated.connect(self._stop_reading)
        self.hint_panel.built.connect(lambda: keys.watch(self.hint_panel))
        self.hint_panel.focus_released.connect(self.focus_card)
        self.hint_panel.wanted.connect(self.show_hint_panel)
        commentary.remarked.connect(self.log.add_remark)
        commentary.celebrated.connect(self._celebrate)
        self.refresh()
        self.hint_panel.refresh()

    def leave(self) -> None:
        """Stop following the game, which may be one that this table cannot seat."""
        self.play.changed.disconnect(self.refresh)
        self.controllers.results.changed.disconnect(self.refresh)
        self.controllers.games.standings.changed.disconnect(self.refresh)
        self.controllers.games.looks_changed.disconnect(self.refresh)

    @property
    def advised_hold(self) -> frozenset[int] | None:
        """Where the dice are shown that the coach would keep, if he would roll again."""
        if not isinstance(advice := self.play.advice, Keep):
            return None
        return self.play.order.places(self.play.game.hold_for(advice.faces).positions)

    @property
    def previews(self) -> bool:
        """Whether the card shows what each row would get."""
        return not self.play.tumbling

    def refresh(self) -> None:
        play, game = self.play, self.play.game
        advised = play.advice.row if isinstance(play.advice, Score) else None
        self.cards.present(game, play.picked, advised, previews=self.previews)
        if play.picked and play.picked != self._picked and play.persons_turn:
            line = self.cards.lines.index(play.picked)
            if self.card_view(game.to_move).currentIndex() == self.cards.index(line, game.to_move):
                announce(self, play.status)  # A screen reader speaks only when the focus moves.
            self._point_at(line, game.to_move)
        self._picked = play.picked
        if not play.tumbling:
            self.show_tumble(1.0)
        self.show_game(game)

    def keep_focus(self, *leaving: QWidget) -> None:
        """Call before disabling or hiding widgets, or Qt passes the focus to any neighbour."""
        if self.window().focusWidget() in leaving:
            self.focus_card()

    def focus_card(self) -> None:
        seat = self.play.game.to_move
        self._point_at(max(0, self.card_view(seat).currentIndex().row()), seat)

    def _point_at(self, line: int, seat: int) -> None:
        view = self.card_view(seat)
        view.point_at(line, seat)
        view.mark_reading(False)
        view.setFocus()
        self.ensureWidgetVisible(view, 0, 0)
        cell = view.visualRect(view.currentIndex())  # The card may be taller than the page.
        middle = view.viewport().mapTo(self.body, cell.center())
        self.ensureVisible(middle.x(), middle.y(), cell.width() // 2 + 1, cell.height() // 2 + 1)

    def _pick_next(self, step: int) -> None:
        if self.play.persons_turn:
            self.play.pick_next(step)
            if self.play.picked:
                self._point_at(self.cards.lines.index(self.play.picked), self.play.game.to_move)
            else:
                self.focus_card()

    def _read_next(self, down: int, right: int) -> None:
        view = self.window().focusWidget()
        if isinstance(view, CardView) and (index := view.currentIndex()).isValid():
            self._point_at(index.row() + down, (index.column() + right) % self.cards.columnCount())
        else:
            self.focus_card()
        if isinstance(view := self.window().focusWidget(), CardView):
            view.mark_reading(True)

    def _stop_reading(self) -> None:
        """A box left on an empty cell would look like a move."""
        if not self.play.game.dice:
            for view in self.findChildren(CardView):
                view.mark_reading(False)

    def _still(self, action: Callable[[], object]) -> Callable[[], object]:
        """The action, unless another game was seated while its question was open."""
        game = self.play.game
        return lambda: action() if self.play.game is game else None

    def _confirm_zero(self, row: Row) -> None:
        game = self.play.game
        if self.play.real_dice or allows(game.play(Score(row)), TakeBack()):
            question = tr("Write a zero in {row}?")
        else:
            question = tr("Write a zero in {row}? A written row is final.")
        write = self._still(lambda: self.play.write(row))
        confirm(self.dialog_parent, question.format(row=row_name(row)), tr("&Yes, Write 0"), write)

    def _confirm_roll(self) -> None:
        question = tr("These are five of a kind. Roll them away?")
        confirm(self.dialog_parent, question, tr("&Yes, Roll"), self._still(self.play.throw))

    def _celebrate(self, text: str) -> None:
        self.celebration.start(text, self.play.pace(DURATION))

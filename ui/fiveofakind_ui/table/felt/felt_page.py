"""The usual table, put together. With real dice at it, a score pad is added."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.seats import Seat
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.position import Offer
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.celebration import Celebration
from fiveofakind_ui.table.coach.panel import HintPanel
from fiveofakind_ui.table.log import Log
from fiveofakind_ui.table.pad.pad import Pad
from fiveofakind_ui.table.pad.paper_bar import PaperBar
from fiveofakind_ui.table.speech.bubble import Bubble
from fiveofakind_ui.table.standing_line import StandingLine
from fiveofakind_ui.table.table_page import GameControllers, TablePage
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.labels import ElidedLabel
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT_MUTED

if TYPE_CHECKING:
    from fiveofakind_ui.table.felt.result import ResultPanel


class FeltPage(TablePage):
    def __init__(
        self, controllers: GameControllers, settings: Settings, parent: QWidget, *, with_pad: bool
    ) -> None:
        super().__init__(controllers, settings, parent)
        play = self.play
        self.view = view = FeltPosition(play.game, play.pace, self, framed=True)
        self.standing_line = StandingLine(ON_FELT_MUTED)
        self.copy_result = FeltButton(tr("Copy Result"), small=True)
        self.to_beat = ElidedLabel(colour=GOLD_ON_FELT)
        self.hint = FeltButton(tr("Hint"), small=True)
        self.skip = FeltButton(tr("Skip Animation"), small=True)
        self.take_back = FeltButton(tr("Take Back"), small=True)
        self.bubble = Bubble(controllers.commentary.speech, self._find_portrait)
        self.celebration = Celebration(view.felt, banner_height=0.6)
        self.log, self.hint_panel = Log(play), HintPanel(controllers.coach)
        self._log_sheet, self._hint_sheet = Sheet(view), Sheet(view, note=True)
        self.hide_dice = FeltButton(tr("Card Only"), small=True)
        self.paper_bar = PaperBar(self)
        self._result_shown = False
        self._lay_out()
        self.pad = Pad(play, view) if with_pad else None

        self.hint.clicked.connect(controllers.coach.hint)
        self.skip.clicked.connect(controllers.computers.skip)
        self.take_back.clicked.connect(play.take_back)
        self.copy_result.clicked.connect(lambda: controllers.games.copy_result(self.copy_result))
        if self.pad:
            self.pad.announced.connect(controllers.commentary.announced)
            self.paper_bar.undo.clicked.connect(play.take_back)
            self.paper_bar.show_dice.clicked.connect(partial(self.pad.want_dice, True))
            self.hide_dice.clicked.connect(partial(self.pad.want_dice, False))
        self.complete(view, self.pad or play.input)

    @cached_property
    def result(self) -> "ResultPanel":
        from fiveofakind_ui.table.felt.result import ResultPanel

        commentary = self.controllers.commentary
        result = ResultPanel(self.controllers.results, commentary.speech)
        result.rematch.clicked.connect(lambda: self._deliberately(self.controllers.games.rematch))
        result.review.clicked.connect(lambda: self._deliberately(self.review_requested.emit))
        result.new_game.clicked.connect(lambda: self._deliberately(self.new_game_requested.emit))
        result.report.chosen.connect(
            lambda step: self._deliberately(lambda: self.decision_requested.emit(step))
        )
        result.report.naming_requested.connect(self.ask_name)
        commentary.best_score.connect(result.show_news)
        self.play.amended.connect(result.clear_news)
        self.play.seated.connect(result.clear_news)
        return result

    def take_focus(self) -> None:
        if self.play.game.finished:
            self.result.rematch.setFocus()
        elif self.pad and self.play.real_dice:
            self.pad.take_focus()
        elif self.view.roll.isEnabled():
            self.view.roll.setFocus()
        else:
            self.view.focus_card()

    def show_game(self, game: Game) -> None:
        games = self.controllers.games
        in_result = game.finished and bool(game.setup.match)
        self.standing_line.present(game, games.standings, hidden=in_result)
        self.copy_result.setVisible(games.result_to_share is not None)
        if self.pad:
            self.view.card.view.order_columns(games.standings.column_order(game))
        if game.finished:
            self.result.present(game, games.standing, goes_on=games.match_goes_on)
            self.view.show_instead(self.result)
        elif self.pad and self.pad.all_on_paper:
            self.view.keep_focus(*[self.paper_bar.undo] * (not self.play.can_undo))
            self.paper_bar.present(self.view.position, can_undo=self.play.can_undo)
            self.view.show_instead(self.paper_bar, as_bar=True)
        else:
            self._show_turn(game)
            self.view.show_instead(None)
        if game.finished != self._result_shown:
            self._result_shown = game.finished
            for first, second in pairwise([self.skip, *self.result.controls]):
                self.setTabOrder(first, second)
            self.take_focus()

    def show_hint_panel(self, visible: bool) -> None:
        if visible:
            self.view.keep_focus(self.log)
            self.view.show_notes(self._hint_sheet, Need.ADVICE)
        else:
            self.view.show_notes(self._log_sheet, Need.LOG)

    def _lay_out(self) -> None:
        view = self.view
        row = QHBoxLayout(top := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.standing_line, 1)
        row.addWidget(self.copy_result)
        view.add_to_top(top, Need.STANDING)
        view.heading.add_line(self.to_beat)
        for button in (self.hide_dice, self.hint, self.skip, self.take_back):
            view.heading.corner.addWidget(button)
        view.add_above_dice(self.bubble, Need.SMALL_TALK)
        for sheet, notes in ((self._log_sheet, self.log), (self._hint_sheet, self.hint_panel)):
            layout = QVBoxLayout(sheet)
            layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
            layout.setContentsMargins(8, 6, 8, 6)
            layout.addWidget(notes)
            sheet.hide()
        order = [
            view.record,
            self.take_back,
            self.hide_dice,
            self.hint,
            self.skip,
            self.copy_result,
            self.log,
        ]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _show_turn(self, game: Game) -> None:
        has_rolls = self.view.position.roll is not Offer.HIDDEN
        details = [] if has_rolls else [narration.round_of(game)]
        self.view.heading.present(game, narration.whose_turn(game), *details)
        self.to_beat.setText(self.controllers.results.score_to_beat)
        self.to_beat.setVisible(len(game.seats) == 1)
        self.bubble.present(game)
        shown = {
            self.hint: game.persons_turn and (has_rolls or bool(game.dice)),
            self.hide_dice: not game.dice and all(seat.player.real_dice for seat in game.seats),
            self.skip: self.controllers.computers.can_skip,
            self.take_back: self.play.can_take_back,
        }
        policy = self.take_back.sizePolicy()  # Nothing may move when it comes and goes.
        policy.setRetainSizeWhenHidden(game.setup.take_backs)
        self.take_back.setSizePolicy(policy)
        self.view.keep_focus(*(button for button in shown if not shown[button]))
        for button in sorted(shown, key=shown.__getitem__):  # Hide, then show.
            button.setVisible(shown[button])

    def _find_portrait(self, seat: Seat) -> QPoint | None:
        portrait = self.view.heading.portrait
        shown = seat.name == self.play.game.seat.name and portrait.isVisible()
        return portrait.mapToGlobal(portrait.rect().center()) if shown else None

    def _deliberately(self, action: Callable[[], object]) -> None:
        """Act, unless this is the second click on Record Score, whose place the result takes."""
        if not self.play.input.too_soon:
            action()

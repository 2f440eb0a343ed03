"""The usual table, put together."""

from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.celebration import Celebration
from fiveofakind_ui.table.felt.result import ResultPanel
from fiveofakind_ui.table.felt.turn import TurnPanel
from fiveofakind_ui.table.log import Log
from fiveofakind_ui.table.standing_line import StandingLine
from fiveofakind_ui.table.table_page import GameControllers, TablePage
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.card.paper import Scorecard
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.theme import ON_FELT_MUTED

_AHEAD_OF_THE_END = 400
"""Milliseconds into the last round, when the result's panel is built so that it shows at once."""
_NOTE_LINES = 9.4
_NOTE_LINES_AT_THE_END = 5.2
"""The log gives up some of its room to the result."""


class _Body(QWidget):
    def heightForWidth(self, width: int) -> int:
        """Qt would scroll the page before it let anything be less than its preferred size."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1


class FeltPage(TablePage):
    def __init__(self, controllers: GameControllers, settings: Settings, parent: QWidget) -> None:
        super().__init__(controllers, settings, _Body(), parent)
        self._felt = Felt()
        self.turn = self.make_turn_panel()
        self.standing_line = StandingLine(ON_FELT_MUTED)
        self.copy_result = FeltButton(tr("Copy Result"), small=True)
        self._panels = QVBoxLayout()  # In a stack, the hidden panel would claim its room too.
        self._panel: QWidget = self.turn
        self._panels.addWidget(self.turn)
        self._on_felt = QVBoxLayout(self._felt)
        self._on_felt.addLayout(top := QHBoxLayout())
        top.addWidget(self.standing_line, 1)
        top.addWidget(self.copy_result)
        self._on_felt.addLayout(self._panels, 1)
        self.celebration = Celebration(self._felt, banner_height=0.6)

        self.log = Log(self.play)
        self._note_holder = QWidget()
        self._notes = QStackedLayout(self._note_holder)
        for widget, sheet in ((self.log, Sheet()), (self.hint_panel, Sheet(note=True))):
            QVBoxLayout(sheet).addWidget(widget)
            self._notes.addWidget(sheet)

        self.card = Scorecard(self.cards)
        self.card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        left = QVBoxLayout()
        left.addWidget(self._felt, 1)
        left.addWidget(self._note_holder)
        self._columns = QHBoxLayout(self.body)
        self._columns.addLayout(left, 1)
        self._columns.addWidget(self.card)

        order = [*self.turn.tray.dice, self.turn.roll, self.card.view, self.turn.record]
        order += [self.turn.take_back, self.turn.hint, self.turn.skip]
        order += [self.copy_result, self.log]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

        self.card.view.row_clicked.connect(self.play.pick)
        self.card.view.row_double_clicked.connect(self.play.score_if_picked)
        self.turn.hint.clicked.connect(controllers.coach.hint)
        self.turn.skip.clicked.connect(controllers.computers.skip)
        self.copy_result.clicked.connect(lambda: controllers.games.copy_result(self.copy_result))
        self.cards.modelReset.connect(self.fit)
        self._build_soon = QTimer(self, singleShot=True, interval=_AHEAD_OF_THE_END)
        self._build_soon.timeout.connect(lambda: self.result.ensurePolished())
        self.connect_controllers()

    @cached_property
    def result(self) -> "ResultPanel":
        commentary = self.controllers.commentary
        result = ResultPanel(self.controllers.results, commentary.speech)
        result.hide()
        self._panels.addWidget(result)
        self.keys.watch(result)
        order = [self.turn.skip, result.rematch, result.review, result.new_game]
        for first, second in pairwise([*order, result.report.area, result.report.costliest.more]):
            self.setTabOrder(first, second)
        result.rematch.clicked.connect(self._rematch)
        result.review.clicked.connect(self._review)
        result.new_game.clicked.connect(self._new_game)
        result.report.chosen.connect(self._review_decision)
        commentary.best_score.connect(result.news.setText)
        self.play.amended.connect(result.news.clear)
        self.play.seated.connect(result.news.clear)
        return result

    def make_turn_panel(self) -> TurnPanel:
        return TurnPanel(self.play, self.controllers.commentary.speech)

    def card_view(self, seat: int) -> CardView:
        return self.card.view

    def take_focus(self) -> None:
        if self.play.game.finished:
            self.result.rematch.setFocus()
        elif self.turn.roll.isEnabled():
            self.turn.roll.setFocus()
        else:
            self.focus_card()

    def show_game(self, game: Game) -> None:
        panel = self.result if game.finished else self.turn
        standing = self.controllers.games.standing
        in_result = game.finished and bool(game.setup.match)
        self.standing_line.present(game, self.controllers.games.standings, hidden=in_result)
        self.copy_result.setVisible(self.controllers.games.result_to_share is not None)
        if game.finished:
            self.result.present(game, standing, goes_on=self.controllers.games.match_goes_on)
        else:
            self.keep_focus(*(button for button, ok in self.turn.usable().items() if not ok))
            self.turn.refresh(self.advised_hold)
            self.turn.to_beat.setText(self.controllers.results.score_to_beat)
            if game.round == len(game.rules.rows) and not self._build_soon.isActive():
                self._build_soon.start()
        if panel is not self._panel:
            self._panel.hide()
            self._panel = panel
            panel.show()
            self.fit()
            self.take_focus()

    def show_tumble(self, progress: float) -> None:
        self.turn.tray.show_tumble(self.play.thrown, progress)

    def show_hint_panel(self, visible: bool) -> None:
        if visible:
            self.keep_focus(self.log)
        self._notes.setCurrentIndex(int(visible))

    def fit(self) -> None:
        super().fit()
        em = self.body.fontMetrics().height()
        gap = round(0.75 * em)
        self._columns.setContentsMargins(gap, gap, gap, gap)
        self._columns.setSpacing(gap)
        self._on_felt.setContentsMargins(*[round(1.3 * em)] * 4)
        for sheet in self.body.findChildren(Sheet):
            if inside := sheet.layout():
                inside.setContentsMargins(*[round(0.35 * em)] * 4)
        self.turn.header.setSpacing(round(0.6 * em))
        lines = _NOTE_LINES_AT_THE_END if self.play.game.finished else _NOTE_LINES
        self._note_holder.setFixedHeight(round(lines * em))

        # The card gets a comfortable width, as far as the felt can spare it.
        seats, needed = self.cards.columnCount(), self.card.sizeHint().width()
        comfortable = needed + (2 + min(seats, 3)) * 2 * em
        spare = self.width() - 3 * gap - self._felt.minimumSizeHint().width()
        roomy = min(comfortable, self.width() // 2)
        self.card.setFixedWidth(max(min(max(needed, roomy), spare), min(needed, 20 * em)))

    # The buttons appear where Record Score was, so its double click must not reach them.
    def _rematch(self) -> None:
        if not self.play.too_soon:
            self.controllers.games.rematch()

    def _review(self) -> None:
        if not self.play.too_soon:
            self.review_requested.emit()

    def _review_decision(self, step: int) -> None:
        if not self.play.too_soon:
            self.decision_requested.emit(step)

    def _new_game(self) -> None:
        if not self.play.too_soon:
            self.new_game_requested.emit()

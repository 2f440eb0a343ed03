"""The 1990 table, put together, and the questions that it asks."""

from functools import cached_property, partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Move
from fiveofakind.game.rematch import one_or_two
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind_ui.services.settings import DEFAULT_NAMES, Settings
from fiveofakind_ui.table.celebration import Celebration
from fiveofakind_ui.table.log import Log
from fiveofakind_ui.table.result.report import ResultReport, in_words
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.table.retro.balloon import Balloon
from fiveofakind_ui.table.retro.forms import Pane, ScoreForm
from fiveofakind_ui.table.retro.strip import Strip
from fiveofakind_ui.table.retro.verdict import verdicts
from fiveofakind_ui.table.standing_line import StandingLine
from fiveofakind_ui.table.table_page import GameControllers, TablePage
from fiveofakind_ui.text import matches, narration
from fiveofakind_ui.text.language import listed, tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.labels import ElidedLabel, StatusLine
from fiveofakind_ui.widgets.questions import Answer, ask
from fiveofakind_ui.widgets.theme import DARK, LIGHT, colours, palette

_PAUSE_BEFORE_VERDICT = 1200
_COLOURS = LIGHT._replace(paper=art.WHITE, window=art.WHITE, ink=art.BLACK, accent=art.BLUE)
_STYLE = """
    * {{ font-family: "{family}"; font-weight: bold; font-size: {size}pt; color: black; }}
    QLabel {{ placeholder-text-color: #505050; }}
    QMessageBox {{ background: white; border: 7px double black; }}
    #qt_msgbox_label {{ margin: 0.6em 1em 0.6em 0; }}
    QPushButton {{ background: white; border: 2px solid black; padding: 0.3em 0.8em; outline: 0; }}
    QPushButton {{ border-radius: 0; }}
    QPushButton:focus, QPushButton:pressed {{ background: black; color: white; }}
    QPushButton:disabled {{ color: gray; border-color: gray; }}
"""


class _Desktop(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colour = art.DESKTOP_AT_NIGHT if colours(self) is DARK else art.DESKTOP
            painter.fillRect(self.rect(), colour)


class RetroPage(TablePage):
    def __init__(self, controllers: GameControllers, settings: Settings, parent: QWidget) -> None:
        super().__init__(controllers, settings, _Desktop(), parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.dialog_parent = QWidget(self)  # Never shown: it only hands down the period style.
        self.dialog_parent.setCursor(self.cursor())
        self.dialog_parent.hide()
        self._pair: tuple[Seat, ...] = ()
        self._news = ""
        self._verdict_timer = QTimer(self, singleShot=True)

        self.strip = Strip(self.play)
        self.forms = [ScoreForm(self.cards, seat) for seat in range(2)]
        self.heading = ElidedLabel()
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.status = StatusLine(lines=1)
        self.standing_line = StandingLine(art.BLACK)
        self.log = Log(self.play, portraits=False)
        self.balloon = Balloon()
        self._report_shown = False
        self.skip = QPushButton(tr("Skip Animation"))
        self.skip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.take_back = QPushButton(tr("Take Back"))
        self.take_back.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hint_panel.narrow = True
        self._lay_out()
        self.body.setPalette(palette(_COLOURS))  # It reaches only those that are there.
        self.celebration = Celebration(self.body, banner_height=0.45)

        for form in self.forms:
            form.view.row_clicked.connect(self._write)
        self.strip.go.clicked.connect(self._offer_another_game)
        self.strip.stop.clicked.connect(self.request_quit)
        self.strip.stop.right_clicked.connect(controllers.games.restart)
        self.skip.clicked.connect(controllers.computers.skip)
        self.take_back.clicked.connect(self.play.take_back)
        self.play.moved.connect(self._moved)
        self.play.seated.connect(self._verdict_timer.stop)
        self._verdict_timer.timeout.connect(self._give_verdicts)
        controllers.commentary.best_score.connect(self._note_best_score)
        controllers.commentary.speech.changed.connect(self._show_remark)
        self.connect_controllers()

    @cached_property
    def report(self) -> "ResultReport":
        report = ResultReport(narrow=True)
        self._messages.contents.insertWidget(0, report)
        self.keys.watch(report)
        for first, second in pairwise([self.skip, report.area, report.costliest.more]):
            self.setTabOrder(first, second)
        report.chosen.connect(self.decision_requested)
        return report

    def _lay_out(self) -> None:
        banner, messages = Pane(padding=3), Pane(padding=6)
        banner.contents.addWidget(self.standing_line)
        banner.contents.addWidget(self.heading)
        banner.contents.addWidget(self.status)
        self._messages = messages
        messages.contents.addWidget(self.hint_panel, 1)
        messages.contents.addWidget(self.balloon)
        messages.contents.addWidget(self.log, 1)
        messages.contents.addWidget(self.take_back)
        messages.contents.addWidget(self.skip)
        grid = QGridLayout(self.body)
        grid.setContentsMargins(14, 8, 10, 8)
        grid.addWidget(self.strip, 0, 0, 1, 3)
        grid.addWidget(banner, 1, 0, 1, 3)
        for column, pane in enumerate((self.forms[0], messages, self.forms[1])):
            grid.addWidget(pane, 2, column)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(2, 1)
        order = [self.strip.go, *self.strip.dice, *(form.view for form in self.forms)]
        for first, second in pairwise(
            [*order, self.take_back, self.skip, self.log, self.strip.stop]
        ):
            self.setTabOrder(first, second)

    def typeface(self) -> QFont:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPointSizeF(QApplication.font().pointSizeF())
        font.setBold(True)
        return font

    def fit(self) -> None:
        super().fit()
        font = self.body.font()
        style = _STYLE.format(family=font.family(), size=font.pointSizeF())
        styled = [self.dialog_parent, self.hint_panel, self.take_back, self.skip]
        for widget in [*styled, self.report.costliest.more] if self._report_shown else styled:
            if widget.styleSheet() != style:
                widget.setStyleSheet(style)

    def card_view(self, seat: int) -> CardView:
        return self.forms[seat].view

    def take_focus(self) -> None:
        self.strip.go.setFocus()

    def show_game(self, game: Game) -> None:
        self.strip.refresh(self.advised_hold)
        for form in self.forms:
            form.present(game)
        self.standing_line.present(game, self.controllers.games.standings)
        if game.finished:
            self.heading.setText(narration.result(game))
            self.status.setText(
                tr("Click the GO arrow for the next game.")
                if self.controllers.games.match_goes_on
                else tr("Click the GO arrow to play again.")
            )
        else:
            parts = (
                narration.whose_turn(game),
                narration.round_of(game),
                narration.rolls_left(game),
                self.controllers.results.score_to_beat,
            )
            self.heading.setText(" * ".join(filter(None, parts)))
            self.status.setText(self.play.status)
        self._show_report(game)
        self.status.set_colour(art.RED if self.play.note else art.BLUE)
        if not self.play.computers_turn:
            self.keep_focus(self.skip)
        self.skip.setEnabled(self.play.computers_turn)
        self.skip.setHidden(game.finished)
        if not self.play.can_take_back:
            self.keep_focus(self.take_back)
        self.take_back.setEnabled(self.play.can_take_back)
        self.take_back.setVisible(game.setup.take_backs and not game.finished)

    def show_tumble(self, progress: float) -> None:
        self.strip.show_tumble(progress)

    def show_hint_panel(self, visible: bool) -> None:
        if visible:
            self.keep_focus(self.log)
        self.log.setVisible(not visible)
        self.hint_panel.setVisible(visible)
        self._show_remark()

    def request_quit(self) -> None:
        question = tr("Quit? The game will be here when you come back.")
        self._ask(
            question, Answer(tr("&Yes"), self.quit_confirmed.emit, "Y"), Answer(tr("&No"), key="N")
        )

    def _show_report(self, game: Game) -> None:
        if game.finished:
            self.report.present(game, self.controllers.results)
        if game.finished != self._report_shown:
            self._report_shown = game.finished
            self.keep_focus(self.report.area, self.report.costliest.more)
            self.report.setVisible(game.finished)
            self.fit()

    def _show_remark(self) -> None:
        """It takes its room from the log, and never from the coach."""
        remark = None if self.log.isHidden() else self.controllers.commentary.speech.remark
        on_left = not remark or remark.seat.name == self.play.game.seats[0].name
        self.balloon.present(remark.text if remark else "", on_left=on_left)

    def _write(self, row: Row) -> None:
        if self.play.pick(row):
            self.play.score_picked()

    def _ask(self, question: str, *answers: Answer, default: int = -1, escape: int = -1) -> None:
        ask(self.dialog_parent, question, *answers, default=default, escape=escape)

    def _ask_how_many(self) -> None:
        seats = self.play.game.seats
        if len(seats) == 2 or seats[0].name not in [seat.name for seat in self._pair]:
            self._pair = seats
        alone, self._pair = one_or_two(self._pair, (self.settings.now.names[1], *DEFAULT_NAMES))
        question = tr("One player or two?\n\nOne: {one}\nTwo: {two}").format(
            one=name_of(alone[0]), two=listed([name_of(seat) for seat in self._pair])
        )
        play_again = self.controllers.games.play_again
        self._ask(
            question,
            Answer(tr("One"), partial(play_again, alone), "1"),
            Answer(tr("Two"), partial(play_again, self._pair), "2"),
            default=len(seats) - 1,
            escape=len(seats) - 1,
        )

    def _moved(self, _before: Game, _move: Move) -> None:
        self._news = ""
        if self.play.game.finished:
            self._verdict_timer.start(self.play.pace(_PAUSE_BEFORE_VERDICT))

    def _note_best_score(self, news: str) -> None:
        self._news = news

    def _give_verdicts(self) -> None:
        game = self.play.game
        lines = [narration.result(game), *verdicts(game), self._news]
        lines.append("\n".join(in_words(game, self.controllers.results)))
        if standing := self.controllers.games.standing:
            lines.append(matches.in_full(standing))
        self._ask("\n\n".join(filter(None, lines)), Answer(tr("OK"), self._offer_another_game))

    def _offer_another_game(self) -> None:
        game, games = self.play.game, self.controllers.games
        if game.finished and not self._verdict_timer.isActive():
            again = tr("Another match?") if game.setup.match else tr("Play again?")
            self._ask(
                tr("On to the next game?") if games.match_goes_on else again,
                Answer(tr("&Yes"), games.rematch if game.setup.match else self._ask_how_many, "Y"),
                Answer(tr("&No, Quit"), self.quit_confirmed.emit, "N"),
                Answer(tr("Review"), self.review_requested.emit),
                Answer(tr("Cancel")),
                default=0,
            )

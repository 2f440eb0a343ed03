"""The 1990 table, put together, and the questions that it asks."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPushButton, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Move
from fiveofakind.game.rematch import one_or_two
from fiveofakind.game.seats import Seat
from fiveofakind_ui.services.settings import DEFAULT_NAMES, Settings
from fiveofakind_ui.table.celebration import Celebration
from fiveofakind_ui.table.coach.panel import HintPanel
from fiveofakind_ui.table.log import Log
from fiveofakind_ui.table.result.report import ResultReport, in_words
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.table.retro.balloon import Balloon
from fiveofakind_ui.table.retro.retro_position import RetroPosition
from fiveofakind_ui.table.retro.verdict import verdicts
from fiveofakind_ui.table.standing_line import StandingLine
from fiveofakind_ui.table.table_page import GameControllers, TablePage
from fiveofakind_ui.text import matches, narration
from fiveofakind_ui.text.language import listed, tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.questions import Answer, ask
from fiveofakind_ui.widgets.theme import LIGHT, OWN_SCHEME, palette

_PAUSE_BEFORE_VERDICT = 1200
_COLOURS = LIGHT._replace(paper=art.WHITE, window=art.WHITE, ink=art.BLACK, accent=art.BLUE)
_TYPEFACE = '* {{ font-family: "{family}"; font-weight: bold; }}'
_CONTROLS = """
    * { color: black; }
    QLabel { placeholder-text-color: #505050; }
    QMessageBox { background: white; border: 7px double black; }
    #qt_msgbox_label { margin: 0.6em 1em 0.6em 0; }
    QPushButton { background: white; border: 2px solid black; margin: 0; padding: 0.3em 0.8em; }
    QPushButton { border-radius: 0; }
    QPushButton:focus, QPushButton:pressed { background: black; color: white; }
    QPushButton:disabled { color: gray; border-color: gray; }
"""


class RetroPage(TablePage):
    def __init__(self, controllers: GameControllers, settings: Settings, parent: QWidget) -> None:
        super().__init__(controllers, settings, parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.dialog_parent = QWidget(self)  # Never shown: it only hands down the period style.
        self.dialog_parent.setCursor(self.cursor())
        self.dialog_parent.hide()
        self._pair: tuple[Seat, ...] = ()
        self._news = ""
        self._verdict_timer = QTimer(self, singleShot=True)

        self.view = view = RetroPosition(self.play.game, self)
        self.standing_line = StandingLine(art.BLACK)
        self.log = Log(self.play, portraits=False)
        self.hint_panel = HintPanel(controllers.coach, narrow=True)
        self.report = ResultReport(narrow=True)
        self.balloon = Balloon()
        self.skip = QPushButton(tr("Skip Animation"))
        self.take_back = QPushButton(tr("Take Back"))
        self._lay_out()
        self._apply_period_style()
        self.celebration = Celebration(view, banner_height=0.45)

        view.roll_clicked.connect(self._offer_another_game)
        view.strip.stop.clicked.connect(self.request_quit)
        view.strip.stop.right_clicked.connect(controllers.games.restart)
        self.skip.clicked.connect(controllers.computers.skip)
        self.take_back.clicked.connect(self.play.take_back)
        self.report.chosen.connect(self.decision_requested)
        self.report.naming_requested.connect(self.ask_name)
        self.play.moved.connect(self._moved)
        self.play.seated.connect(self._verdict_timer.stop)
        self._verdict_timer.timeout.connect(self._give_verdicts)
        controllers.commentary.best_score.connect(self._note_best_score)
        controllers.commentary.speech.changed.connect(self._show_remark)
        self.complete(view, self.play.input)

    def _lay_out(self) -> None:
        view, buttons = self.view, (self.take_back, self.skip)
        view.banner.contents.insertWidget(0, self.standing_line)
        for part in (self.report, self.hint_panel, self.balloon, self.log, *buttons):
            view.messages.contents.addWidget(part, part in (self.hint_panel, self.log))
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        order = [view.forms[1].view, *buttons, *self.report.controls, self.log, view.strip.stop]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _apply_period_style(self) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.setStyleSheet(_TYPEFACE.format(family=font.family()))
        for part in (self.dialog_parent, self.hint_panel, self.take_back, self.skip, self.report):
            part.setStyleSheet(_CONTROLS)
        self.view.setProperty(OWN_SCHEME, True)
        self.view.setPalette(palette(_COLOURS))  # It reaches only the widgets that are there.

    def take_focus(self) -> None:
        self.view.strip.go.setFocus()

    def show_game(self, game: Game) -> None:
        view, results = self.view, self.controllers.results
        self.standing_line.present(game, self.controllers.games.standings)
        if game.finished:
            self.report.present(game, results)
            view.heading.setText(narration.result(game))
            view.status.setText(
                tr("Click the GO arrow for the next game.")
                if self.controllers.games.match_goes_on
                else tr("Click the GO arrow to play again.")
            )
        else:
            parts = [narration.whose_turn(game), narration.round_of(game)]
            parts += [narration.rolls_left(game), results.score_to_beat]
            view.heading.setText(" * ".join(filter(None, parts)))
            view.keep_focus(*self.report.controls)
        self.report.setVisible(game.finished)
        for button, shown in (
            (self.skip, self.controllers.computers.can_skip),
            (self.take_back, self.play.can_take_back),
        ):
            if not shown:
                view.keep_focus(button)
            button.setVisible(shown)

    def show_hint_panel(self, visible: bool) -> None:
        if visible:
            self.view.keep_focus(self.log)
        self.log.setVisible(not visible)
        self.hint_panel.setVisible(visible)
        self._show_remark()

    def request_quit(self) -> None:
        question = tr("Quit? The game will be here when you come back.")
        self._ask(
            question, Answer(tr("&Yes"), self.quit_confirmed.emit, "Y"), Answer(tr("&No"), key="N")
        )

    def _show_remark(self) -> None:
        """Show a remark, which takes its room from the log and never from the coach."""
        remark = None if self.log.isHidden() else self.controllers.commentary.speech.remark
        on_left = not remark or remark.seat.name == self.play.game.seats[0].name
        self.balloon.present(remark.text if remark else "", on_left=on_left)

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

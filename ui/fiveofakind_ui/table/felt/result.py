"""The felt after the last turn: who won, and what next."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind_ui.table.felt.podium import Podium, places_in_game, places_in_match
from fiveofakind_ui.table.felt.standing import StandingSheet
from fiveofakind_ui.table.result.report import ResultReport
from fiveofakind_ui.table.result.results import Results
from fiveofakind_ui.table.speech.bubble import Bubble
from fiveofakind_ui.table.speech.speech import Speech
from fiveofakind_ui.text import matches, narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT

_CENTRE = Qt.AlignmentFlag.AlignCenter
_ROOMY = 27
"""In lines of text: the height that holds everything."""


class ResultPanel(QWidget):
    def __init__(self, results: Results, speech: Speech) -> None:
        super().__init__()
        self._results = results
        self.headline = Label(size=1.6, bold=True, wrap=True, colour=ON_FELT)
        self.news = Label(bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.podium = Podium()
        self.bubble = Bubble(speech, self.podium.find_portrait)
        self.report = ResultReport()
        self._paper = Sheet()
        QVBoxLayout(self._paper).addWidget(self.report)
        self.sheet: StandingSheet | None = None
        self.news.hide()
        self.rematch = FeltButton(tr("Rematch"))
        self.rematch.present(leading=True)
        self.review = FeltButton(tr("Review"))
        self.new_game = FeltButton(tr("New Game"))

        buttons = QHBoxLayout()
        for button in (self.rematch, self.review, self.new_game):
            buttons.addWidget(button)
        self.controls = [self.rematch, self.review, self.new_game, *self.report.controls]
        self._speaks = self._in_match = False
        self._layout = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for label in (self.headline, self.news):
            label.setAlignment(_CENTRE)
            layout.addWidget(label)
        layout.addWidget(self.bubble)
        layout.addWidget(self.podium, 1)
        layout.addWidget(self._paper)
        layout.addLayout(buttons)

    def present(self, game: Game, standing: Standing | None, *, goes_on: bool) -> None:
        """A match that is over takes the game's place."""
        of_match = standing if standing and standing.match else None
        self._speaks = any(seat.player.computer for seat in game.seats)
        self._in_match = bool(game.setup.match)
        self._give_way()
        self.report.present(game, self._results)
        if of_match and of_match.over:
            self.headline.setText(matches.verdict(of_match))
            self.podium.present(places_in_match(of_match), matches.scores(of_match))
        else:
            self.headline.setText(narration.result(game))
            self.podium.present(places_in_game(game), narration.totals(game))
        if game.setup.match:
            self.rematch.setText(tr("Next Game") if goes_on else tr("New Match"))
        else:
            self.rematch.setText(tr("Rematch") if len(game.seats) > 1 else tr("Play Again"))
        if of_match and not self.sheet:
            self.sheet = StandingSheet(of_match)
            self._layout.insertWidget(self._layout.indexOf(self.podium) + 1, self.sheet)
        if self.sheet:
            self.sheet.present(of_match or self.sheet.standing)
            self.sheet.setVisible(bool(of_match))

    def show_news(self, news: str) -> None:
        self.news.setText(news)
        self.news.setVisible(bool(news))

    def clear_news(self) -> None:
        self.show_news("")

    def sizeHint(self) -> QSize:
        return QSize(0, (_ROOMY + 2 + 2 * self._in_match) * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._give_way()

    def _give_way(self) -> None:
        """With little room, the remark goes and the podium shrinks."""
        roomy = self.height() >= (_ROOMY - 2) * self.fontMetrics().height()
        self.bubble.setVisible(roomy and self._speaks)
        self.podium.set_optional(self._in_match or not roomy)

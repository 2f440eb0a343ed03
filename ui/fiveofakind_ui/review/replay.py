"""A game from the history: its final cards, and the way there roll by roll."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind_ui.review.moments import moments
from fiveofakind_ui.review.position import PositionView, Stepper
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.windows import GAP, Window, button, scrolling


class ReplayWindow(Window):
    def __init__(self, game: Game, parent: QWidget) -> None:
        title = tr("Game of {date}").format(date=date_and_time(game.setup.started))
        super().__init__(title, parent, lines=QSize(40 + 4 * len(game.seats), 34))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._parent, self._moments = game, parent, moments(game)
        self.position = PositionView(game)
        self.stepper = Stepper(len(self._moments))
        self.stepper.slider.valueChanged.connect(self._show_step)
        self.review = button(tr("Review"), self._open_review)
        self.review.setEnabled(not game.in_progress)

        foot = QHBoxLayout()
        foot.addWidget(self.stepper, 1)
        foot.addSpacing(2 * GAP)
        foot.addWidget(self.review)
        foot.addWidget(button(tr("Close"), self.reject))
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(scrolling(self.position), 1)
        layout.addLayout(foot)
        self.stepper.slider.setFocus()
        self._show_step(self.stepper.slider.value())

    def _show_step(self, step: int) -> None:
        moment = self._moments[step]
        story = moment.story
        if moment.played:
            story.append(tr("Played: {move}").format(move=choice_text(moment.played)))
        self.position.present(moment, moment.played, story=story)

    def _open_review(self) -> None:
        ReviewWindow(self._game, self._parent).show()
        self.reject()

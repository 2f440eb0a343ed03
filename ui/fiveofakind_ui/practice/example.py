"""One of a person's own mistakes, as an example of a habit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from fiveofakind_ui.practice.board import Board
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.text.coach.skill import advice_on
from fiveofakind_ui.text.language import date, tr
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.windows import Dialog

if TYPE_CHECKING:
    from fiveofakind.coach.mistakes import Mistake


class ExampleWindow(Dialog):
    def __init__(self, mistake: Mistake, parent: QWidget) -> None:
        game, problem, decision, habit = mistake
        origin = tr("From your game of {date}").format(date=date(game.setup.started))
        super().__init__(origin, parent, lines=QSize(64, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        position = problem.as_game(game.seats[game.seat_of_turn(decision.turn - 1)].name)
        self.board = board = Board(position, Pace())
        self.body.addWidget(board)
        played = choice_text(decision.played, decision.legal_rows)
        board.view.heading.present(position, tr("Played: {move}").format(move=played))
        board.go_on.setText(tr("Close"))
        board.go_on.clicked.connect(self.reject)
        better = tr("Better: {move}").format(move=choice_text(decision.best, decision.legal_rows))
        board.explain(better, decision.played, decision.best, advice_on(habit))

"""Someone at the practice window."""

from fiveofakind.coach.advice import advise
from fiveofakind.game.moves import Keep
from tests.ui.statistics.visitor import Visitor


class Pupil(Visitor):
    def __init__(self, player):
        self._qtbot, self.window = player._qtbot, player.window.practice
        self.rest()

    @property
    def board(self):
        assert self.window.board.isVisible()
        return self.window.board

    @property
    def exercise(self):
        return self.window.exercises[0]

    def answer_with(self, choice):
        game = self.board.input.game
        if isinstance(choice, Keep):
            self.press(" ".join(str(n + 1) for n in game.hold_for(choice.faces).positions) + " R")
        else:
            self.press("Down " * (list(game.legal_rows).index(choice.row) + 1) + "Return")
        self.rest()

    def answer_rightly(self):
        self.answer_with(self.exercise.best)

    def answer_wrongly(self):
        self.answer_with(self.exercise.tempting or advise(*self.exercise.problem)[1].choice)


def begin(player):
    player.window.commands.practice.trigger()
    return Pupil(player)

"""Asks who leaves the game, and whether a computer takes over their card."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QWidget

from fiveofakind.game.amendments import Leave, allows, can_leave
from fiveofakind.game.game import Game
from fiveofakind.game.seats import CHARACTERS, Computer, Difficulty
from fiveofakind.statistics.summary import summarize
from fiveofakind_ui.current_game.questions import streaks_at_stake
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import difficulty_name, name_of
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.portraits import portrait
from fiveofakind_ui.widgets.questions import dismiss_button
from fiveofakind_ui.widgets.windows import Dialog, button


class LeaveDialog(Dialog):
    """Y goes ahead. Enter does so only on that button."""

    def __init__(
        self, game: Game, record: Record, leave: Callable[[Leave], object], parent: QWidget
    ) -> None:
        super().__init__(tr("Leave the Game"), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._leave = game, leave
        self._streaks: dict[str, int] = {}
        people = {str(seat): name_of(game.seats[seat]) for seat in can_leave(game)}
        self.person = combo_box(tr("Who leaves"), people, str(game.to_move))
        can_put_down = allows(game, Leave(can_leave(game)[0]))
        takers = {str(computer): computer.title() for computer in CHARACTERS}
        self.computer = combo_box(tr("Who takes over"), takers)
        if can_put_down:
            self.computer.addItem(tr("Nobody"), "")
        levels = {str(level): difficulty_name(level) for level in Difficulty}
        self.level = combo_box(tr("Difficulty"), levels, Difficulty.NORMAL)
        self.cost = Label(wrap=True)
        self.go_ahead = button(tr("&Leave"), self._go_ahead)
        QShortcut(QKeySequence("Y"), self, self.go_ahead.click).setAutoRepeat(False)
        self.go_ahead.setEnabled(False)  # Until it is known what is at stake.

        for place, computer in enumerate(CHARACTERS):
            self.computer.setItemIcon(place, portrait(computer))
        playing = [seat.player.computer for seat in game.seats]
        free = (place for place, computer in enumerate(CHARACTERS) if computer not in playing)
        among_people = can_put_down and not any(playing)
        self.computer.setCurrentIndex(len(CHARACTERS) if among_people else next(free, 0))
        self._lay_out()
        self.person.currentIndexChanged.connect(self._show_cost)
        self.computer.currentIndexChanged.connect(self._show_cost)
        self._show_cost()
        record.use(
            self,
            lambda store, _: streaks_at_stake(store, [summarize(game)]),
            self._know_streaks,
            failed=lambda _why: self._know_streaks({}),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not enter:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # Such as the Enter that chose the menu's item.
            (self.go_ahead.click if self.go_ahead.hasFocus() else self.reject)()

    def _lay_out(self) -> None:
        form = QFormLayout()
        for box in (self.person, self.computer, self.level):
            form.addRow(box.accessibleName(), box)
        buttons = dismiss_button(self, tr("Cancel"))
        buttons.addButton(self.go_ahead, QDialogButtonBox.ButtonRole.ActionRole)
        em = self.fontMetrics().height()
        self.cost.setMinimumSize(24 * em, 6 * em)
        self.cost.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body.addLayout(form)
        self.body.addWidget(self.cost, 1)
        self.foot.addWidget(buttons)

    def _know_streaks(self, streaks: dict[str, int]) -> None:
        self._streaks = streaks
        self.go_ahead.setEnabled(True)
        self._show_cost()

    def _show_cost(self) -> None:
        name = name_of(self._game.seats[int(self.person.currentData())])
        text = tr(
            "For {name} this game counts as abandoned, and the card cannot be taken up again. "
            "For the others nothing changes."
        )
        self.level.setEnabled(handed_over := bool(self.computer.currentData()))
        if self._game.setup.match and handed_over:
            text += " " + tr("The card cannot win this game, but {name} stays in the match.")
        elif self._game.setup.match:
            text += " " + tr("The match goes on without {name}.")
        if wins := self._streaks.get(name):
            text += "\n\n" + tr("Leaving ends {name}’s streak of %Ln win(s).", n=wins)
        self.cost.setText(text.format(name=name))
        self.go_ahead.setAccessibleDescription(self.cost.text())

    def _go_ahead(self) -> None:
        seat, computer = int(self.person.currentData()), self.computer.currentData()
        level = Difficulty(self.level.currentData())
        self._leave(Leave(seat, Computer(computer), level) if computer else Leave(seat))
        self.accept()

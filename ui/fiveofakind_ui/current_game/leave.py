"""Asks who leaves the game, and which computer takes over their card."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QWidget

from fiveofakind.game.amendments import Leave, can_leave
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
        self.computer = combo_box(tr("Who takes over"), {c: c.title() for c in CHARACTERS})
        levels = {str(level): difficulty_name(level) for level in Difficulty}
        self.level = combo_box(tr("Difficulty"), levels, Difficulty.NORMAL)
        self.cost = Label(wrap=True)
        self.hand_over = button(tr("&Hand Over the Card"), self._hand_over)
        QShortcut(QKeySequence("Y"), self, self.hand_over.click).setAutoRepeat(False)
        self.hand_over.setEnabled(False)  # Until it is known what is at stake.

        for place, computer in enumerate(CHARACTERS):
            self.computer.setItemIcon(place, portrait(computer))
        playing = [seat.player.computer for seat in game.seats]
        free = (place for place, computer in enumerate(CHARACTERS) if computer not in playing)
        self.computer.setCurrentIndex(next(free, 0))
        self._lay_out()
        self.person.currentIndexChanged.connect(self._show_cost)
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
            (self.hand_over.click if self.hand_over.hasFocus() else self.reject)()

    def _lay_out(self) -> None:
        form = QFormLayout()
        for box in (self.person, self.computer, self.level):
            form.addRow(box.accessibleName(), box)
        buttons = dismiss_button(self, tr("Cancel"))
        buttons.addButton(self.hand_over, QDialogButtonBox.ButtonRole.ActionRole)
        em = self.fontMetrics().height()
        self.cost.setMinimumSize(24 * em, 6 * em)
        self.cost.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body.addLayout(form)
        self.body.addWidget(self.cost, 1)
        self.foot.addWidget(buttons)

    def _know_streaks(self, streaks: dict[str, int]) -> None:
        self._streaks = streaks
        self.hand_over.setEnabled(True)
        self._show_cost()

    def _show_cost(self) -> None:
        name = name_of(self._game.seats[int(self.person.currentData())])
        text = tr(
            "For {name} this game counts as abandoned, and the card cannot be taken up again. "
            "For the others nothing changes."
        )
        if wins := self._streaks.get(name):
            text += "\n\n" + tr("Leaving ends {name}’s streak of %Ln win(s).", n=wins)
        self.cost.setText(text.format(name=name))
        self.hand_over.setAccessibleDescription(self.cost.text())

    def _hand_over(self) -> None:
        seat, computer = int(self.person.currentData()), Computer(self.computer.currentData())
        self._leave(Leave(seat, computer, Difficulty(self.level.currentData())))
        self.accept()

"""The games that are waiting to be continued."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QSizePolicy, QWidget

from fiveofakind.statistics.summary import GameSummary
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.narration import standing
from fiveofakind_ui.widgets.controls import literal
from fiveofakind_ui.widgets.labels import Label

_BUTTONS = 2
_LONGEST_BUTTON = 44
"""In characters. Games with more to say are in the menu."""


class UnfinishedGames(QWidget):
    """The latest are one click away. The menu has them all, to continue or abandon."""

    chosen = Signal(str)
    abandon_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._games: Sequence[GameSummary] = ()
        self._on_buttons: list[GameSummary] = []
        self.buttons = [QPushButton(autoDefault=True) for _ in range(_BUTTONS)]
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.more = QPushButton(tr("Unfinished Games"))
        self.more.setMenu(self.menu)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(Label(tr("Continue:"), bold=True))
        for place, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, place))
            layout.addWidget(button)
        layout.addWidget(self.more)
        layout.addStretch()

    def present(self, games: Sequence[GameSummary]) -> None:
        self._games = games[::-1]
        self._on_buttons = [g for g in self._games if len(standing(g)) <= _LONGEST_BUTTON]
        for place, button in enumerate(self.buttons):
            button.setVisible(place < len(self._on_buttons))
        for button, game in zip(self.buttons, self._on_buttons, strict=False):
            button.setText(literal(standing(game)))
        self.setVisible(bool(games))

    def _choose(self, place: int) -> None:
        self.chosen.emit(self._on_buttons[place].id)

    def _fill_menu(self) -> None:
        self.menu.clear()
        abandon = QMenu(tr("Abandon"), self.menu)
        for game in self._games:
            text = literal(standing(game))
            self.menu.addAction(text, partial(self.chosen.emit, game.id))
            abandon.addAction(text, partial(self.abandon_requested.emit, game))
        self.menu.addSeparator()
        self.menu.addMenu(abandon)

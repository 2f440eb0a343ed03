"""Choosing what to print, with a preview: a game's cards, its match's, or a blank pad."""

from collections.abc import Sequence
from enum import StrEnum, auto

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.storage import lookups
from fiveofakind_ui.printing.cards import blank_pad, game_cards, match_cards
from fiveofakind_ui.printing.output import PrintButtons
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.reader import Reader
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.windows import Dialog


class _Kind(StrEnum):
    GAME = auto()
    MATCH = auto()
    BLANK = auto()


class PrintWindow(Dialog):
    def __init__(self, record: Record, game: Game | None, rules: RuleSet, parent: QWidget) -> None:
        """``rules`` are those that the blank pad starts with."""
        super().__init__(tr("Print"), parent, lines=QSize(46, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game = game
        self._match: Sequence[Game] = ()
        kinds: dict[str, str] = {_Kind.GAME: tr("This game")} if game and game.begun else {}
        self.kind = combo_box(tr("What to print"), kinds | {_Kind.BLANK: tr("A blank pad")})
        self.rules = RulesBox(record, rules)
        self.preview = Reader(tr("Preview"), self)
        self.buttons = PrintButtons(self._html, TITLE)

        head = QHBoxLayout()
        head.addWidget(self.kind)
        head.addWidget(self.rules)
        head.addStretch()
        self.body.addLayout(head)
        self.body.addWidget(self.preview)
        self.foot.addWidget(self.buttons, 0, Qt.AlignmentFlag.AlignLeft)
        self.add_close_button()
        self.setTabOrder(self.rules, self.preview)

        self.kind.currentIndexChanged.connect(self._show_preview)
        self.rules.changed.connect(self._show_preview)
        self._show_preview()
        if game and (match := game.setup.match):
            record.use(self, lambda store, _: lookups.match_games(store, match.id), self._offer)

    def _offer(self, games: list[Game]) -> None:
        self._match = [game for game in games if game.begun]
        if self._match:
            self.kind.insertItem(self.kind.count() - 1, tr("This match"), str(_Kind.MATCH))
            select(self.kind, _Kind.MATCH)

    def _html(self) -> str:
        if self.kind.currentData() == _Kind.MATCH:
            return match_cards(self._match)
        if self.kind.currentData() == _Kind.GAME and self._game:
            return game_cards(self._game)
        return blank_pad(self.rules.rules)

    def _show_preview(self) -> None:
        self.rules.setVisible(self.kind.currentData() == _Kind.BLANK)
        self.preview.setHtml(self._html())

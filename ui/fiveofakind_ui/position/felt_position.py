"""A position on the felt: dice and buttons, notes below them, and the cards beside them."""

from enum import IntEnum, auto
from itertools import pairwise

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import NO_DICE, Game
from fiveofakind_ui.position.heading import Heading
from fiveofakind_ui.position.position import Offer, Position
from fiveofakind_ui.position.position_view import PositionView
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.card.paper import Scorecard
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.dice.tray import DiceTray, tray_size
from fiveofakind_ui.widgets.labels import StatusLine
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT

_SLIDE = 140
"""Milliseconds that a die takes to its shelf."""
_NOTES, _LEAST_NOTES, _ROOMY = 13, 4.5, 28
"""In lines of text. A view that is less than roomy has narrower margins."""


_WIDEST_PAD = 60
"""In lines of text: of a card that has the window to itself."""


class Need(IntEnum):
    """How much a part of the felt is needed. When room is short, the last give way first."""

    ALWAYS = auto()
    ADVICE = auto()
    PROMPT = auto()
    HEADING = auto()
    STANDING = auto()
    LOG = auto()
    SMALL_TALK = auto()


class FeltPosition(PositionView):
    """The dice, the buttons and the mover's column get their room first, at any size."""

    def __init__(
        self, game: Game, pace: Pace, parent: QWidget | None = None, *, framed: bool = False
    ) -> None:
        """A ``framed`` view leaves a margin round itself."""
        super().__init__(game, parent)
        self._pace, self._framed = pace, framed
        self.felt, self.heading, self.tray = Felt(self), Heading(), DiceTray()
        self.status = StatusLine(lines=2, colour=ON_FELT)
        self.roll, self.record = FeltButton(tr("Roll")), FeltButton(tr("Record Score"))
        self.card = Scorecard(self.cards, self)
        self._notes: QWidget | None = None
        self._notes_need = Need.LOG
        self._instead: QWidget | None = None
        self._card_alone = False
        self._needs: dict[QWidget, Need] = {}
        self._turn = QWidget()
        self._on_felt, self._in_turn = _column(self.felt), _column(self._turn)
        self._on_felt.addWidget(self._turn, 1)
        self._in_turn.addWidget(self._optional(self.heading, Need.HEADING))
        self._in_turn.addWidget(self.tray, 1)
        self._in_turn.addWidget(self._optional(self.status, Need.PROMPT))
        self._buttons = QHBoxLayout(buttons := QWidget())
        self._buttons.setContentsMargins(0, 0, 0, 0)
        self._buttons.setSpacing(0)
        self._buttons.addStretch(1)
        self._buttons.addStretch(1)
        self._in_turn.addWidget(self._optional(buttons, Need.ALWAYS))
        for button in (self.roll, self.record):
            self.add_button(button)
        for first, second in pairwise([*self.tray.dice, self.roll, self.card.view, self.record]):
            self.setTabOrder(first, second)
        self.tray.die_clicked.connect(self.die_clicked)
        self.roll.clicked.connect(self.roll_clicked)
        self.record.clicked.connect(self.record_clicked)
        self.card.view.cell_clicked.connect(self.cell_clicked)
        self.card.view.row_double_clicked.connect(self.row_double_clicked)

    def add_to_top(self, widget: QWidget, need: Need) -> None:
        """Put a part on the felt that also stays above whatever is shown in place of the turn."""
        self._on_felt.insertWidget(0, self._optional(widget, need))

    def add_above_dice(self, widget: QWidget, need: Need) -> None:
        self._in_turn.insertWidget(self._in_turn.indexOf(self.tray), self._optional(widget, need))

    def add_below_dice(self, widget: QWidget, need: Need) -> None:
        below = self._in_turn.indexOf(self.tray) + 1
        self._in_turn.insertWidget(below, self._optional(widget, need))

    def add_button(self, button: FeltButton) -> None:
        self._buttons.insertWidget(self._buttons.count() - 1, button, 4)

    def show_notes(self, notes: QWidget, need: Need) -> None:
        """Show this under the felt, in place of what was there."""
        if self._notes and self._notes is not notes:
            self._notes.hide()
        if notes.parent() is not self:
            notes.setParent(self)
        self._notes, self._notes_need = notes, need
        self._arrange()

    def show_instead(self, panel: QWidget | None, *, as_bar: bool = False) -> None:
        """Give the felt to a panel, such as the result, or with None back to the turn.

        As a bar, the felt leaves the card the whole width.
        """
        if panel is self._instead:
            return
        self._card_alone = as_bar
        (self._instead or self._turn).hide()
        self._instead = panel
        if panel and panel.parent() is not self.felt:
            self._on_felt.addWidget(panel, 1)
        (panel or self._turn).show()
        self._arrange()

    def card_view(self, seat: int) -> CardView:
        return self.card.view

    def show_dice(self, position: Position) -> None:
        game, advised = position.game, position.advised_hold
        unwanted = NO_DICE if advised is None else position.held - advised
        self.tray.show_shelves(empty_ones=position.can_hold, with_keys=self.keys_used)
        slide = self._pace.motion(_SLIDE)
        self.tray.present(position.dice, position.held, advised or NO_DICE, unwanted, slide)
        self.status.setText(position.prompt)
        self.status.setVisible(bool(position.prompt))
        self.status.set_colour(GOLD_ON_FELT if position.prompt_stands_out else ON_FELT)
        offers = {self.roll: position.roll, self.record: position.record}
        self.keep_focus(*(button for button, offer in offers.items() if not offer.usable))
        for button, offer in offers.items():
            button.setEnabled(offer.usable)
            button.setHidden(offer is Offer.HIDDEN)
        pips = tuple(roll < game.rolls_left for roll in range(game.rules.rolls))
        self.roll.present(leading=position.roll is Offer.LEADING, pips=pips)
        self.roll.setAccessibleDescription(narration.rolls_left(game))
        self.record.present(leading=True)

    def show_tumble(self, thrown: frozenset[int], progress: float) -> None:
        self.tray.show_tumble(thrown, progress)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _optional(self, part: QWidget, need: Need) -> QWidget:
        """Wrap a part, so that its owner and the lack of room can each hide it."""
        _column(holder := QWidget()).addWidget(part)
        self._needs[holder] = need
        return holder

    def _arrange(self) -> None:
        em = self.fontMetrics().height()
        roomy = self.height() >= _ROOMY * em
        gap, rim = round((0.75 if roomy else 0.4) * em), round((1.3 if roomy else 0.8) * em)
        area = self.rect().adjusted(gap, gap, -gap, -gap) if self._framed else self.rect()
        if self._card_alone:
            self._arrange_bar(area, gap)
            return
        # Nothing else decides the size of a die, so that zooming in never makes it smaller.
        fits = min(self.width() / 14.2, self.window().height() / 7.4, self.height() / 5.5)
        die = min((7 - 0.6 * len(self.cards.game.seats)) * em, fits)
        tray = tray_size(die, em)
        self.tray.set_die_size(die)
        self._on_felt.setContentsMargins(rim, rim, rim, rim)

        buttons = self.roll.minimumSizeHint().width() + self.record.minimumSizeHint().width()
        beside_card = max(tray.width(), buttons) + 2 * rim
        card = min(self._width_for_card(), area.width() - gap - beside_card)
        self.card.setGeometry(area.right() + 1 - card, area.top(), card, area.height())
        left = area.adjusted(0, 0, -card - gap, 0)

        fixed = self._instead.sizeHint().height() if self._instead else tray.height()
        spare = self._show_what_fits(left.width() - 2 * rim, left.height() - 2 * rim - fixed, gap)
        notes = 0
        if self._notes and not self._notes.isHidden():
            notes = min(round(_NOTES * em), round(_LEAST_NOTES * em) + spare)
            self._notes.setGeometry(QRect(left.x(), left.bottom() + 1 - notes, left.width(), notes))
        self.felt.setGeometry(left.adjusted(0, 0, 0, -(notes and notes + gap)))

    def _arrange_bar(self, area: QRect, gap: int) -> None:
        em = self.fontMetrics().height()
        widest = max(_WIDEST_PAD * em, self.card.sizeHint().width() + 8 * em)
        area.adjust(side := max(0, area.width() - widest) // 2, 0, -side, 0)
        self._on_felt.setContentsMargins(em, gap, em, gap)
        for part in self._needs:
            part.show()
        if self._notes:
            self._notes.hide()
        height = self._on_felt.sizeHint().height()
        self.felt.setGeometry(area.left(), area.top(), area.width(), height)
        self.card.setGeometry(area.adjusted(0, height + gap // 2, 0, 0))

    def _width_for_card(self) -> int:
        """A comfortable width: up to half of the view, or more if the columns need it."""
        needed, em = self.card.sizeHint().width(), self.fontMetrics().height()
        comfortable = needed + (2 + min(len(self.cards.game.seats), 3)) * 2 * em
        return max(needed, min(comfortable, self.width() // 2))

    def _show_what_fits(self, width: int, height: int, gap: int) -> int:
        """Show the optional parts in order of need. Return the height that is left."""
        parts = [
            (need, part, _height_of(part, width))
            for part, need in self._needs.items()
            if not (self._instead and self._turn.isAncestorOf(part))
        ]
        if self._notes:
            least = round(_LEAST_NOTES * self.fontMetrics().height()) + gap
            parts.append((self._notes_need, self._notes, least))
        for need, part, wanted in sorted(parts, key=lambda each: each[0]):
            if fits := wanted <= height or need <= Need.ADVICE:
                height -= wanted
            elif (focus := self.window().focusWidget()) and part.isAncestorOf(focus):
                self.card.view.setFocus(Qt.FocusReason.OtherFocusReason)
            part.setVisible(fits)
        return max(0, height)


def _column(owner: QWidget) -> QVBoxLayout:
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    return layout


def _height_of(part: QWidget, width: int) -> int:
    return max(
        0, part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height()
    )

"""One position of a game: the dice on their felt, and the cards beside them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QSlider, QVBoxLayout, QWidget

from fiveofakind.game.game import NO_DICE, Game
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import MAX_SEATS
from fiveofakind_ui.review.moments import Moment
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.card.model import CardModel
from fiveofakind_ui.widgets.card.paper import Scorecard
from fiveofakind_ui.widgets.dice.felt import Felt
from fiveofakind_ui.widgets.dice.tray import DiceTray
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT, ON_FELT_MUTED
from fiveofakind_ui.widgets.windows import GAP, button

_STORY_LINES = 12
_LEAST_TRAY_LINES = 8


class PositionView(QWidget):
    die_clicked = Signal(int)
    row_clicked = Signal(Row)

    def __init__(self, game: Game, seats_in_sight: int = MAX_SEATS) -> None:
        """With more seats than that, one card shows at a time, and a list offers the others."""
        super().__init__()
        self._seats_in_sight = len(game.seats) if len(game.seats) <= seats_in_sight else 1
        self.round = Label(colour=ON_FELT_MUTED)
        self.heading = Label(size=1.3, bold=True, wrap=True, colour=ON_FELT)
        self.tray = DiceTray()
        self.verdict = Label(size=1.15, bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.story = _Story()
        self.cards = CardModel(game, self)
        self.card = Scorecard(self.cards)
        self.seat = QComboBox()
        self.seat.setAccessibleName(tr("Whose card"))
        self.seat.addItems([name_of(seat) for seat in game.seats])
        self.seat.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # The dice give way to a long story, and the card to a low window.
        for giving in (self.tray, self.card):
            giving.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.tray.die_clicked.connect(self.die_clicked)
        self.card.view.row_clicked.connect(self.row_clicked)

        felt = Felt()
        on_felt = QVBoxLayout(felt)
        on_felt.setContentsMargins(22, 22, 22, 18)
        on_felt.setSpacing(2)
        for widget in (self.round, self.heading, self.tray, self.verdict, self.story):
            on_felt.addWidget(widget, widget is self.tray)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(felt, 11)
        beside = QVBoxLayout()
        beside.addWidget(self.seat)
        beside.addWidget(self.card, 1)
        layout.addLayout(beside, 5 + 2 * self._seats_in_sight)
        if self._seats_in_sight < len(game.seats):
            self.seat.currentIndexChanged.connect(self.card.view.show_only)
            self.card.view.show_only(0)
        else:
            self.seat.hide()
        self._claim_room()
        self.set_playable(False)

    def present(
        self,
        moment: Moment,
        played: Choice | None,
        better: Choice | None = None,
        *,
        verdict: str = "",
        story: Sequence[str] = (),
        held: frozenset[int] | None = None,
    ) -> None:
        """``played`` shows as held dice or a picked row, and ``better`` as the coach's mark."""
        game = moment.game
        if held is None:
            held = _kept(game, played)
        # Of two equal dice, the coach marks the one that is held.
        self.tray.present(moment.dice, held, _kept(replace(game, held=held), better))
        self.tray.update()  # The coach's marks reach beyond their dice.
        self.cards.present(game, _row(played), _row(better))
        self.seat.setCurrentIndex(moment.seat)
        view = self.card.view
        view.point_at(max(0, view.currentIndex().row()), moment.seat)
        self.round.setText(moment.round_text)
        self.heading.setText(moment.heading)
        self.verdict.setText(verdict)
        self.story.setText("\n".join(story))
        announce(self, " ".join([moment.heading, *map(str, moment.dice), verdict, *story]))

    def set_playable(self, playable: bool) -> None:
        shape = Qt.CursorShape.PointingHandCursor if playable else Qt.CursorShape.ArrowCursor
        view = self.card.view
        self.tray.holding = playable
        for widget in (*self.tray.dice, view.viewport(), view.verticalHeader().viewport()):
            widget.setCursor(shape)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._claim_room()

    def _claim_room(self) -> None:
        self.tray.setMinimumHeight(_LEAST_TRAY_LINES * self.fontMetrics().height())
        view = self.card.view
        measures = view.card_style.measure(self, self.cards.game.rules)
        cells = self._seats_in_sight * measures.least_cell.width()
        view.setMinimumWidth(measures.label_width + cells)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self.card.view
        if view.hasFocus() and event.key() in (
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
            Qt.Key.Key_Space,
        ):
            view.click_line(view.currentIndex().row())
        else:
            event.ignore()


class _Story(Label):
    """Keeps room for its longest text, so that the dice stay put from step to step."""

    def __init__(self) -> None:
        super().__init__(wrap=True, colour=ON_FELT)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def heightForWidth(self, width: int) -> int:
        return max(super().heightForWidth(width), self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _STORY_LINES * self.fontMetrics().lineSpacing())


def _kept(game: Game, choice: Choice | None) -> frozenset[int]:
    return game.hold_for(choice.faces).positions if isinstance(choice, Keep) else NO_DICE


def _row(choice: Choice | None) -> Row | None:
    return choice.row if isinstance(choice, Score) else None


class Stepper(QWidget):
    """Goes through a game roll by roll. It begins at the end."""

    def __init__(self, moments: int) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.setRange(0, moments - 1)
        self.slider.setValue(moments - 1)
        self.start = button(tr("Start", "of a replay"), self._to_start)
        self.back = button(tr("Back"), self._step_back)
        self.forward = button(tr("Forward"), self._step_forward)
        self.end = button(tr("End", "of a replay"), self._to_end)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.start, self.back, self.slider, self.forward, self.end):
            layout.addWidget(widget, widget is self.slider)

    def _to_start(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderToMinimum)

    def _step_back(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderSingleStepSub)

    def _step_forward(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderSingleStepAdd)

    def _to_end(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderToMaximum)

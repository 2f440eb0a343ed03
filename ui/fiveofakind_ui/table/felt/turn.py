"""The felt during a turn: whose it is, the dice, what to do next, and the buttons."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import ALL_DICE, NO_DICE
from fiveofakind.game.seats import Seat
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.table.speech.bubble import Bubble
from fiveofakind_ui.table.speech.speech import Speech
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.dice.tray import DiceTray
from fiveofakind_ui.widgets.labels import ElidedLabel, StatusLine
from fiveofakind_ui.widgets.portraits import Portrait, portrait_at
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT, ON_FELT_MUTED

_SLIDE = 140


class TurnPanel(QWidget):
    def __init__(self, play: Play, speech: Speech) -> None:
        super().__init__()
        self._play = play
        self._portrait = Portrait(lines=3.2)
        self.title = ElidedLabel(size=1.5, bold=True, colour=ON_FELT)
        self.progress = ElidedLabel(colour=ON_FELT_MUTED)
        self.to_beat = ElidedLabel(colour=GOLD_ON_FELT)
        self.bubble = Bubble(speech, self._find_portrait)
        self.tray = DiceTray()
        self.status = StatusLine(lines=2, colour=ON_FELT)
        self.roll = FeltButton(tr("Roll"))
        self.record = FeltButton(tr("Record Score"))
        self.hint = FeltButton(tr("Hint"), small=True)
        self.skip = FeltButton(tr("Skip Animation"), small=True)
        self.take_back = FeltButton(tr("Take Back"), small=True)

        self.names = names = QVBoxLayout()
        names.setSpacing(0)
        names.addStretch()
        names.addWidget(self.title)
        names.addWidget(self.progress)
        names.addWidget(self.to_beat)
        names.addStretch()
        self.header = header = QHBoxLayout()
        header.addWidget(self._portrait)
        header.addLayout(names, 1)
        header.addLayout(corner := QVBoxLayout())
        corner.setSpacing(0)
        for button in (self.hint, self.skip, self.take_back):
            corner.addWidget(button)
        buttons = QHBoxLayout()
        buttons.addStretch(1)
        buttons.addWidget(self.roll, 4)
        buttons.addWidget(self.record, 4)
        buttons.addStretch(1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(header)
        layout.addWidget(self.bubble)
        layout.addWidget(self.tray, 1)
        layout.addWidget(self.status)
        layout.addLayout(buttons)

        self.tray.die_clicked.connect(play.toggle_die)
        self.take_back.clicked.connect(play.take_back)
        self.roll.clicked.connect(play.roll)
        self.record.clicked.connect(play.score_picked)

    def usable(self) -> dict[FeltButton, bool]:
        play = self._play
        return {
            self.roll: play.persons_turn and play.game.rolls_left > 0,
            self.record: play.persons_turn and play.picked is not None,
            self.hint: play.persons_turn,
            self.skip: play.computers_turn,
            self.take_back: play.can_take_back,
        }

    def refresh(self, advised: frozenset[int] | None) -> None:
        play, game = self._play, self._play.game
        self._portrait.present(portrait_at(game, game.to_move))
        self.title.name = name_of(game.seat)
        self.title.setText(narration.whose_turn(game))
        self.progress.setText(f"{narration.round_of(game)}  ·  {narration.rolls_left(game)}")
        self.to_beat.setVisible(len(game.seats) == 1)
        self.bubble.present(game)
        held = play.order.places(game.held)
        unwanted = NO_DICE if advised is None else held - advised
        self.tray.present(play.shown_dice, held, advised or NO_DICE, unwanted, play.pace(_SLIDE))
        self.status.setText(play.status)
        self.status.set_colour(GOLD_ON_FELT if play.note else ON_FELT)

        usable = self.usable()
        for button in (self.roll, self.record):
            button.setEnabled(usable[button])
        policy = self.take_back.sizePolicy()  # Nothing may move when it comes and goes.
        policy.setRetainSizeWhenHidden(game.setup.take_backs)
        self.take_back.setSizePolicy(policy)
        small = self.hint, self.skip, self.take_back
        for button in sorted(small, key=usable.__getitem__):  # Hide, then show.
            button.setVisible(usable[button])
        self.roll.present(
            leading=not play.picked and game.held != ALL_DICE and (play.tumbling or not play.prize),
            pips=tuple(roll < game.rolls_left for roll in range(game.rules.rolls)),
        )
        self.roll.setAccessibleDescription(narration.rolls_left(game))
        self.record.present(leading=True)

    def _find_portrait(self, seat: Seat) -> QPoint | None:
        shown = seat.name == self._play.game.seat.name
        return self._portrait.mapToGlobal(self._portrait.rect().center()) if shown else None

"""The review's account: final score = what perfect play expects + luck − points lost."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from fiveofakind.coach.decisions import SeatReview
from fiveofakind.game.game import Game
from fiveofakind_ui.text.language import number, signed, tr
from fiveofakind_ui.text.results.verdicts import caveats
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.labels import ElidedLabel, Label, tool_tip

_Align = Qt.AlignmentFlag
_UNKNOWN = "–"


class Account(Panel):
    def __init__(self, game: Game) -> None:
        super().__init__(tr("Where the points came from"))
        self._game = game
        self.lines: list[list[Label]] = []
        """For each seat, the terms of its sum and the signs between them."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(8)
        grid.setColumnStretch(0, 5)
        self.body.addLayout(grid)
        for column, (title, meaning) in enumerate(_terms(game).items()):
            heading = Label(title, size=0.9, muted=True, wrap=True)
            heading.setToolTip(tool_tip(meaning))
            heading.setAlignment(_Align.AlignRight | _Align.AlignBottom)
            grid.addWidget(heading, 0, 2 * column + bool(not column), 1, 1 + bool(column))
            grid.setColumnStretch(2 * column + 1, 2)
        size = 1.35 if len(game.seats) <= 3 else 1.0
        for row, seat in enumerate(game.seats, 1):
            name = ElidedLabel(name_of(seat), bold=True)
            name.setMinimumWidth(4 * self.fontMetrics().height())
            name.setToolTip(tool_tip(seat.name))
            line = [Label(size=size, bold=not n, muted=n % 2 == 1) for n in range(7)]
            grid.addWidget(name, row, 0)
            for column, label in enumerate(line, 1):
                grid.addWidget(label, row, column, _Align.AlignRight)
                if column % 2 == 0:
                    grid.setColumnStretch(column, 1)
            self.lines.append(line)

    def present(self, reviews: Sequence[SeatReview]) -> None:
        self.explain(caveats(self._game, reviews))
        for seat, line, review in zip(self._game.seats, self.lines, reviews, strict=True):
            final, expected, lost = (
                round(n, 2) for n in (review.final, review.expected, review.lost)
            )
            luck = final - expected + lost  # Luck takes the rounding, so that the line adds up.
            texts = (
                *(number(final, 0 if self._game.finished else 2), "=", number(expected, 2)),
                *("−" if luck < 0 else "+", number(abs(luck), 2), "−", number(lost, 2)),
            )
            if review.paper:
                texts = (texts[0], "", texts[2], "", _UNKNOWN, "", _UNKNOWN)
            for label, text in zip(line, texts, strict=True):
                label.setText(text)
            spoken = (texts[0], texts[2], _UNKNOWN if review.paper else signed(luck, 2), texts[6])
            for label, term, text in zip(line[::2], _terms(self._game), spoken, strict=True):
                label.setAccessibleName(f"{seat.name}, {term}: {text}")


def _terms(game: Game) -> dict[str, str]:
    if game.finished:
        total = {tr("Final score"): tr("The total on the card.")}
    else:
        total = {tr("Expected total"): tr("What perfect play would expect from the card as it is.")}
    return total | {
        tr("Perfect play"): tr("What perfect play expects from an empty card."),
        tr("Luck"): tr("How much the rolls raised or lowered the expected total, added up."),
        tr("Lost by choices"): tr("The expected points given up against the best moves, added up."),
    }

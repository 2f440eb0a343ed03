"""The answer to "Am I getting better?", and the person's place among the opponents."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.seats import Seat
from fiveofakind.statistics.skill import Assessment
from fiveofakind_ui.text.coach.skill import Ladder, evidence, rungs_above, verdict
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import difficulty_name
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet, rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import Portrait, portrait_for
from fiveofakind_ui.widgets.theme import colours


class Grading(NamedTuple):
    person: str
    assessment: Assessment
    ladder: Ladder
    """Empty until the opponents have been measured."""


class Verdict(Sheet):
    def __init__(self) -> None:
        super().__init__(note=True)
        self.sentence = Label(size=1.15, bold=True, wrap=True)
        self.evidence = Label(muted=True, wrap=True)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(14, 9, 14, 9)
        self.body.setSpacing(2)
        self.body.addWidget(self.sentence)
        self.body.addWidget(self.evidence)

    def present(self, grading: Grading | None) -> None:
        if grading:
            self.sentence.setText(verdict(grading.assessment, grading.ladder))
            self.evidence.setText(evidence(grading.assessment))
        else:
            self.sentence.setText(tr("Are you getting better?"))
            self.evidence.setText(tr("The coach is looking at your latest games."))


class LadderView(QWidget):
    """The nine opponents from the weakest to the strongest, with the person among them."""

    def __init__(self) -> None:
        super().__init__()
        self.rungs: list[_Rung] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 6, 0, 0)
        self._row.setSpacing(0)
        self.setAccessibleName(tr("Points lost per game"))

    def present(self, ladder: Ladder, person: str, lost: float) -> None:
        places: list[tuple[Seat, float]] = list(ladder)
        places.insert(rungs_above(lost, ladder), (Seat(person), lost))
        while len(self.rungs) < len(places):
            self.rungs.append(_Rung())
            self._row.addWidget(self.rungs[-1], 1)
        for rung, place in zip(self.rungs, reversed(places), strict=True):
            rung.present(*place)


class _Rung(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._is_person = False
        self._portrait = Portrait(lines=2.1)
        self.name, self.level = Label(size=0.9, bold=True), Label(size=0.9, muted=True)
        self.lost = Label(size=0.9)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(2, 5, 2, 4)
        layout.setSpacing(0)
        for widget in (self._portrait, self.name, self.level, self.lost):
            layout.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)

    def present(self, seat: Seat, lost: float) -> None:
        self._is_person = not seat.computer
        self._portrait.present(portrait_for(seat))
        self.name.setText(seat.name if seat.computer else tr("You"))
        self.level.setText(difficulty_name(seat.difficulty) if seat.computer else "")
        self.lost.setText(number(-lost, 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_person:
            scheme = colours(self)
            with smooth_painter(self) as painter:
                rounded(painter, QRectF(self.rect()), 8, scheme.paper, scheme.accent, 2)

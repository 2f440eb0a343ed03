"""The card as it will be, with an example in each row, and what perfect play averages on it."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from fiveofakind.game.dice import Dice
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import LOWER_ROWS, UPPER_ROWS, Row
from fiveofakind.progress import Progress
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text import rulebook
from fiveofakind_ui.text.language import number, signed, tr
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.card.model import Line, SumLine, line_name, lines_of
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.labels import Label, tool_tip
from fiveofakind_ui.widgets.painting import Sheet, smooth_painter
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours
from fiveofakind_ui.widgets.windows import Status

_LINES: tuple[Line, ...] = (*UPPER_ROWS, SumLine.UPPER_BONUS, *LOWER_ROWS, SumLine.EXTRA_BONUS)
_QUIET_MILLISECONDS = 300
"""How long the settings must stand still before they are solved."""


class CardPreview(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.lines = {
            line: (Label(muted=isinstance(line, SumLine)), DiceLabel(dice=1.1), Label(bold=True))
            for line in _LINES
        }
        self._grid = grid = QGridLayout(self)
        grid.setVerticalSpacing(4)
        grid.addWidget(Label(tr("Your card"), bold=True), 0, 0)
        grid.addWidget(Label(tr("Example"), bold=True), 0, 1, 1, 2)
        for place, labels in enumerate(self.lines.values(), 1):
            labels[-1].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for column, label in enumerate(labels):
                grid.addWidget(label, place, column)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(2, 2 * self.fontMetrics().height())
        grid.setRowStretch(len(_LINES) + 1, 1)

    def present(self, rules: RuleSet) -> None:
        on_card = lines_of(rules)
        for line, (name, dice, points) in self.lines.items():
            if line in on_card:
                example, pays, rule = _example(rules, line)
                name.setText(line_name(line, rules))
                name.setToolTip(tool_tip(rule))
                dice.show_dice(example)
                points.setText(number(pays))
            for label in (name, dice, points):
                label.setVisible(line in on_card)
        self._grid.activate()  # The lines are painted where the labels are.
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scheme = colours(self)
        with smooth_painter(self) as painter:
            for line, (name, _, _) in self.lines.items():
                if name.isVisible():
                    band = QRectF(4, name.y() - 2, self.width() - 8, name.height() + 4)
                    if isinstance(line, SumLine):
                        painter.fillRect(band, scheme.band)
                    painter.fillRect(QRectF(band.x(), band.y(), band.width(), 1), scheme.line)


def _example(rules: RuleSet, line: Line) -> tuple[Dice, int, str]:
    """Some dice, what they pay in this line, and its rule."""
    if isinstance(line, Row):
        dice = rulebook.example(rules, line)
        return dice, rules.points(dice)[line], rulebook.row_rule(rules, line)
    if line is SumLine.UPPER_BONUS:
        return (), rules.upper_bonus, rulebook.upper_bonus_rule(rules)
    five_alike = rulebook.example(rules, Row.FIVE_OF_A_KIND)
    return five_alike, rules.extra_bonus, rulebook.extra_bonus_rule(rules)


class PerfectAverage(Sheet):
    """Solves one rule set at a time, and gives that up as soon as the settings change."""

    def __init__(self) -> None:
        super().__init__(note=True)
        self._wanted: tuple[RuleSet, ...] = ()
        self._totals: dict[RuleSet, float] = {}
        self._job: Job[float] | None = None
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MILLISECONDS)
        self._quiet.timeout.connect(self._solve_next)
        self.figure = Label(size=1.7, bold=True)
        self.status = Status()
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        for widget in (Label(tr("Perfect play would average")), self.figure, self.status):
            layout.addWidget(widget)

    def present(self, rules: RuleSet, origin: RuleSet) -> None:
        """Show the average under these rules, compared with that under ``origin``."""
        if (rules, origin) != self._wanted:
            self.stop()
            self._wanted = rules, origin
            self._totals = {r: total for r, total in self._totals.items() if r in self._wanted}
            self._quiet.start()
            self._show()

    def stop(self) -> None:
        self._quiet.stop()
        if self._job:
            self._job.cancel()

    def _solve_next(self) -> None:
        if rules := next((each for each in self._wanted if each not in self._totals), None):
            self._job = Job(
                self,
                partial(_expected_total, rules),
                lambda total: self._solved(rules, total),
                progressed=self._show,
            )

    def _solved(self, rules: RuleSet, total: float) -> None:
        self._totals[rules] = total
        self._show()
        if rules == self._wanted[0]:
            announce(self, f"{tr('Perfect play would average')} {self.figure.text()}")
        self._solve_next()

    def _show(self, fraction: float = 0) -> None:
        rules, origin = self._wanted
        if rules not in self._totals:
            self.figure.setText(tr("{points} points").format(points="?"))
            self.status.working(tr("Working it out"), fraction)
            return
        self.figure.setText(tr("{points} points").format(points=number(self._totals[rules], 1)))
        if rules == origin or origin not in self._totals:
            self.status.say(tr("in a game, by exact calculation"))
        else:
            difference = signed(self._totals[rules] - self._totals[origin], 1)
            beside = tr("{difference} compared with {rules}")
            self.status.say(beside.format(difference=difference, rules=rules_name(origin)))


def _expected_total(rules: RuleSet, progress: Progress) -> float:
    from fiveofakind.solver import cache

    return cache.expected_total(rules, progress)

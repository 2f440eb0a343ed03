"""The settings of the lower rows: which are on the card, what each needs and what it pays."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QSizePolicy, QSpinBox

from fiveofakind.game.dice import FACES
from fiveofakind.game.rules import ADDED_ROWS, LIMITS, RuleSet
from fiveofakind.game.scoring import LOWER_ROWS, Face, Groups, Row, Run, Scoring, Sum
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.rulebook import example, pattern_text
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.windows import GAP

_FIXED = "fixed"


def number_box(name: str, setting: str) -> QSpinBox:
    """A box that takes the numbers which the rules allow for a setting."""
    box = QSpinBox(minimum=LIMITS[setting][0], maximum=LIMITS[setting][-1])
    box.setAccelerated(True)
    box.setAccessibleName(name)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box


class RowsForm(Sheet):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = {row: RowControls(row, self) for row in LOWER_ROWS}
        grid = QGridLayout(self)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(GAP)
        for column, title in enumerate((tr("Lower rows"), tr("Needs"), tr("Scores"))):
            heading = Label(title, bold=True)
            heading.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            grid.addWidget(heading, 0, column)
        for line, controls in enumerate(self.rows.values(), 1):
            controls.add_to(grid, line)
            controls.changed.connect(self.changed)
        grid.setColumnStretch(1, 1)

    @property
    def scoring(self) -> dict[Row, Scoring]:
        return {row: each.scoring for row, each in self.rows.items() if each.on_card.isChecked()}

    def present(self, rules: RuleSet) -> None:
        for controls in self.rows.values():
            controls.present(rules)


class RowControls(QObject):
    """A row that is taken off the card keeps its settings, for when it is put back."""

    changed = Signal()

    def __init__(self, row: Row, parent: QObject) -> None:
        super().__init__(parent)
        self._row, name = row, row_name(row)
        self._patterns = _patterns(ADDED_ROWS[row].pattern)
        self.on_card = QCheckBox(name)
        self.needs = QComboBox()
        self.needs.setAccessibleName(f"{name}: {tr('Needs')}")
        self.needs.addItems([pattern_text(pattern) for pattern in self._patterns])
        self._only_need = Label(self.needs.currentText(), muted=True)
        self._only_need.setIndent(9)  # In line with the text in the boxes above and below.
        kinds = {
            _FIXED: tr("Fixed points"),
            Sum.ALL: tr("All five dice"),
            Sum.MATCHED: tr("Matching dice"),
        }
        self.pays = combo_box(f"{name}: {tr('Scores')}", kinds)
        self.points = number_box(f"{name}: {kinds[_FIXED]}", "pays")
        self.plus = number_box(f"{name}: {tr('Points added')}", "plus")
        self.plus.setPrefix("+ ")
        self.points.setMinimumWidth(self.plus.sizeHint().width())

        self.on_card.toggled.connect(self._edited)
        self.needs.currentIndexChanged.connect(self._edited)
        self.pays.currentIndexChanged.connect(self._change_pay)
        self.points.valueChanged.connect(self.changed)
        self.plus.valueChanged.connect(self.changed)

    @property
    def scoring(self) -> Scoring:
        pays = self.points.value() if self._fixed else Sum(self.pays.currentData())
        return Scoring(self._patterns[self.needs.currentIndex()], pays, self.plus.value())

    def add_to(self, grid: QGridLayout, line: int) -> None:
        numbers = QHBoxLayout()
        numbers.addWidget(self.points)
        numbers.addWidget(self.plus)
        grid.addWidget(self.on_card, line, 0)
        grid.addWidget(self.needs, line, 1)
        grid.addWidget(self._only_need, line, 1)
        (self._only_need if len(self._patterns) > 1 else self.needs).hide()
        grid.addWidget(self.pays, line, 2)
        grid.addLayout(numbers, line, 3)

    def present(self, rules: RuleSet) -> None:
        row = self._row
        scoring = rules.scoring.get(row, ADDED_ROWS[row])
        pattern, pays, plus = scoring
        self.on_card.setChecked(row in rules.scoring)
        self.needs.setCurrentIndex(self._patterns.index(pattern))
        select(self.pays, _FIXED if isinstance(pays, int) else pays)
        # A row that is changed to fixed points starts from what its example pays.
        typical = scoring._replace(plus=0).points(example(RuleSet({row: scoring}), row))
        self.points.setValue(typical)
        self.plus.setValue(plus)
        self._edited()

    @property
    def _fixed(self) -> bool:
        return bool(self.pays.currentData() == _FIXED)

    def _change_pay(self) -> None:
        if self._fixed:
            self.plus.setValue(0)
        self._edited()

    def _edited(self) -> None:
        for control in (self.needs, self._only_need, self.pays, self.points, self.plus):
            control.setEnabled(self.on_card.isChecked())
        self.points.setVisible(self._fixed)
        # Only a file adds points to fixed ones.
        self.plus.setVisible(not self._fixed or self.plus.value() > 0)
        self.changed.emit()


def _patterns(usual: Face | Groups | Run) -> list[Face | Groups | Run]:
    """All that a row may ask for."""
    if isinstance(usual, Run):
        runs = LIMITS["run"]
        return [*map(Run, runs), *(Run(n, first) for n in runs for first in FACES[: 1 - n])]
    if isinstance(usual, Groups) and len(usual.sizes) > 1:
        return [usual, usual._replace(same_face=True)]
    return [usual]

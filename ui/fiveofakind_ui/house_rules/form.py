"""Every setting of a rule set, in players' words."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.rules import LIMITS, Joker, RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind_ui.house_rules.rows import RowsForm, number_box
from fiveofakind_ui.text import rulebook
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import GAP


class RulesForm(QWidget):
    """A setting that the others rule out is switched off, and comes back once they allow it."""

    changed = Signal()

    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self.rules = rules
        self._updating = False
        self._wanted_joker, self._wanted_extra = rules.joker, rules.extra_bonus
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self._general())
        self.lower_rows = RowsForm()
        layout.addWidget(self.lower_rows, 1)
        self.present(rules)

        self.lower_rows.changed.connect(self._edited)
        for number in (self.upper_bonus, self.upper_target, self.extra_bonus):
            number.valueChanged.connect(self._edited)
        for box in (self.rolls, self.joker):
            box.currentIndexChanged.connect(self._edited)
        for switch in (self.in_order, self.joker_after_zero):
            switch.toggled.connect(self._edited)

    def present(self, rules: RuleSet) -> None:
        self._updating = True
        self._wanted_joker, self._wanted_extra = rules.joker, rules.extra_bonus
        self.lower_rows.present(rules)
        select(self.rolls, str(rules.rolls))
        self.in_order.setChecked(rules.in_order)
        self.upper_bonus.setValue(rules.upper_bonus)
        self.upper_target.setValue(rules.upper_target)
        self.joker_after_zero.setChecked(rules.joker_after_zero)
        self._update()

    def _general(self) -> Sheet:
        rolls = {str(count): tr("%Ln roll(s)", n=count) for count in LIMITS["rolls"]}
        self.rolls = combo_box(tr("Rolls in a turn"), rolls)
        self.in_order = QCheckBox(tr("Write the rows from top to bottom"))
        self.upper_bonus = number_box(tr("Upper bonus"), "upper_bonus")
        self.upper_target = number_box(tr("Points needed for the upper bonus"), "upper_target")
        self.extra_bonus = number_box(tr("Extra bonus"), "extra_bonus")
        for bonus in (self.upper_bonus, self.extra_bonus):
            bonus.setSpecialValueText(tr("None", "no bonus"))
        jokers: dict[str, str] = {
            Joker.NONE: tr("No joker"),
            Joker.FORCED: tr("Its upper row first"),
            Joker.FREE: tr("Any open row"),
        }
        self.joker = combo_box(tr("Joker"), jokers)
        self.joker_after_zero = QCheckBox(tr("Also after a zero in Five of a Kind"))
        self._reached = Label(tr("at", "a bonus at 63 points"))
        self._pace, self.about_extra = Label(muted=True), Label(muted=True)
        self.about_joker = Label(muted=True)

        sheet = Sheet()
        grid = QGridLayout(sheet)
        grid.setVerticalSpacing(6)
        grid.setHorizontalSpacing(GAP)
        lines: dict[str, tuple[QWidget, ...]] = {
            tr("A turn"): (self.rolls, self.in_order),
            tr("Upper bonus"): (self.upper_bonus, self._reached, self.upper_target, self._pace),
            tr("Extra bonus"): (self.extra_bonus, self.about_extra),
            tr("Joker"): (self.joker, self.joker_after_zero),
            "": (self.about_joker,),
        }
        for line, (title, widgets) in enumerate(lines.items()):
            grid.addWidget(Label(title, bold=True), line, 0)
            grid.addLayout(row := QHBoxLayout(), line, 1)
            row.setSpacing(GAP)
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
        grid.setColumnStretch(1, 1)
        return sheet

    def _edited(self) -> None:
        if self._updating:
            return
        if had_joker := self.joker.isEnabled():
            self._wanted_joker = Joker(self.joker.currentData())
        if self.extra_bonus.isEnabled():
            self._wanted_extra = self.extra_bonus.value()
        self._update()
        if had_joker and not self.joker.isEnabled():
            announce(self, self.about_joker.text())

    def _update(self) -> None:
        self._updating = True
        rest = RuleSet(
            self.lower_rows.scoring,
            upper_bonus=self.upper_bonus.value(),
            upper_target=self.upper_target.value(),
            rolls=int(self.rolls.currentData()),
            in_order=self.in_order.isChecked(),
        )
        joker = self._wanted_joker if rest.allows_joker else Joker.NONE
        extra = self._wanted_extra if rest.allows_extra_bonus else 0
        after_zero = self.joker_after_zero.isChecked()
        self.rules = replace(rest, joker=joker, extra_bonus=extra, joker_after_zero=after_zero)
        self._show(self.rules)
        self._updating = False
        self.changed.emit()

    def _show(self, rules: RuleSet) -> None:
        select(self.joker, rules.joker)
        if self.extra_bonus.value() != rules.extra_bonus:  # Or it would upset the typing.
            self.extra_bonus.setValue(rules.extra_bonus)
        self.joker.setEnabled(rules.allows_joker)
        self.joker_after_zero.setEnabled(rules.joker is not Joker.NONE)
        self.extra_bonus.setEnabled(rules.allows_extra_bonus)
        self.upper_target.setEnabled(rules.upper_bonus > 0)
        for control, label, text in (
            (self.upper_target, self._pace, _about_target(rules)),
            (self.extra_bonus, self.about_extra, _about_extra(rules)),
            (self.joker, self.about_joker, _about_joker(rules)),
        ):
            label.setText(text)
            control.setAccessibleDescription(text)


def _about_target(rules: RuleSet) -> str:
    return rulebook.pace(rules) if rules.upper_bonus else tr("Without a bonus there is no target.")


def _about_extra(rules: RuleSet) -> str:
    if not rules.allows_extra_bonus:
        return tr("An extra bonus needs the row Five of a Kind.")
    return tr("For five alike, once Five of a Kind holds points.")


def _about_joker(rules: RuleSet) -> str:
    if Row.FIVE_OF_A_KIND not in rules.scoring:
        return tr("A joker needs the row Five of a Kind.")
    if not rules.allows_joker:
        return tr("Written from top to bottom, the card leaves a joker no choice of row.")
    return {
        Joker.NONE: tr("Further five alike are ordinary dice."),
        Joker.FORCED: tr("Further five alike take their upper row, or else fit any lower one."),
        Joker.FREE: tr("Further five alike fit any lower row, if their upper row is written."),
    }[rules.joker]

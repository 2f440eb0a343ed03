"""The row of filters above the pages."""

from datetime import datetime, time, timedelta

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.statistics.dashboard import Dashboard, Query
from fiveofakind.statistics.figures import ALONE
from fiveofakind_ui.statistics.pages.page import rival_name
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import rules_name, short_name
from fiveofakind_ui.widgets.controls import combo_box, offer
from fiveofakind_ui.widgets.labels import Label, tool_tip
from fiveofakind_ui.widgets.windows import GAP


class Filters(QWidget):
    changed = Signal()
    """By the player."""

    def __init__(self) -> None:
        super().__init__()
        periods = {
            "": tr("All time"),
            "1": tr("Today"),
            **{str(days): tr("Last %Ln day(s)", n=days) for days in (7, 30, 365)},
        }
        self.person = combo_box(tr("Person"), {})
        self.rules = combo_box(tr("Rules"), {})
        self.opponent = combo_box(tr("Opponent"), {})
        self.period = combo_box(tr("Period"), periods)
        dice = {"": tr("Any dice"), "real": tr("Real dice"), "program": tr("The program’s dice")}
        self.dice = combo_box(tr("Dice"), dice)
        self.assisted = QCheckBox(tr("With assisted games"))
        about = tr("Games played with hints, the tutor or a seed, and repeated challenges.")
        self.assisted.setToolTip(tool_tip(about))
        self.assisted.setChecked(True)
        self.assisted.clicked.connect(self.changed)

        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(2)
        boxes = self.person, self.rules, self.opponent, self.period, self.dice
        for column, box in enumerate(boxes):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMinimumWidth(5 * self.fontMetrics().height())  # For a high zoom.
            box.activated.connect(self.changed)
            grid.addWidget(box, 1, column)
            if box is not self.dice:
                label = Label(box.accessibleName(), size=0.9, muted=True)
                label.setBuddy(box)
                grid.addWidget(label, 0, column)
        self._offer_dice(False)

    def query(self) -> Query:
        days = self.period.currentData()
        first_day = datetime.now().astimezone().date() - timedelta(int(days or 1) - 1)
        return Query(
            self.person.currentData(),
            parse_rules_text(self.rules.currentData()) if self.person.count() else None,
            self.opponent.currentData() or None,
            datetime.combine(first_day, time()).astimezone() if days else None,
            self.assisted.isChecked(),
            {"real": True, "program": False}.get(self.dice.currentData()),
        )

    def widen(self) -> None:
        """Leave only the person and the rules."""
        self.opponent.setCurrentIndex(0)
        self.period.setCurrentIndex(0)
        self.dice.setCurrentIndex(0)
        self.assisted.setChecked(True)

    def present(self, dashboard: Dashboard) -> None:
        wanted = dashboard.wanted
        people = sorted({*dashboard.people, wanted.person} - {""}, key=str.casefold)
        rivals = sorted(dashboard.opponents.items())
        opponents = {"": tr("Any"), ALONE: tr("Nobody (solo games)")}
        opponents |= {key: rival_name(card) for key, card in rivals}
        offer(self.person, {name: short_name(name) for name in people}, wanted.person)
        offer(self.opponent, opponents, wanted.opponent or "")
        rule_sets = dict.fromkeys([*dashboard.rule_sets, wanted.rules])
        names = {rules_text(rules): rules_name(rules) for rules in rule_sets}
        offer(self.rules, names, rules_text(wanted.rules))
        self._offer_dice(dashboard.any_real_dice)
        self.setEnabled(bool(dashboard.people))

    def _offer_dice(self, offered: bool) -> None:
        """Offer the filter by dice, but only to those who have played with real ones."""
        if not offered:
            self.dice.setCurrentIndex(0)
        self.dice.setVisible(offered)
        last = self._grid.columnCount() - 1
        self._grid.removeWidget(self.assisted)
        self._grid.addWidget(self.assisted, int(not offered), last, Qt.AlignmentFlag.AlignRight)

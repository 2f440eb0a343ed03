"""Choosing a rule set, from a list that says how each differs."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.game.rules import DEFAULT_RULES, RULE_SETS, RuleSet
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.rule_sets import summary
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.controls import select
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.theme import colours, scaled

Index = QModelIndex | QPersistentModelIndex
_SUMMARY = Qt.ItemDataRole.AccessibleDescriptionRole
_WIDEST_LIST = 38
"""In line heights."""


class RulesChooser(QWidget):
    """The list, the way to the editor, and below them a line about the rules that are chosen."""

    changed = Signal()
    editor_requested = Signal(object)
    """With this chooser, whose ``rules`` the editor starts from and sets."""

    def __init__(self, record: Record, rules: RuleSet = DEFAULT_RULES) -> None:
        super().__init__()
        self.box = RulesBox(record, rules)
        self.edit = QPushButton(tr("House Rules…"), autoDefault=False)
        self.about = Label(summary(rules), muted=True, wrap=True)
        self.box.changed.connect(self._chosen)
        self.edit.clicked.connect(self._want_editor)
        self.setFocusProxy(self.box)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.box, 0, 0)
        grid.addWidget(self.edit, 0, 1)
        grid.addWidget(self.about, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)

    @property
    def rules(self) -> RuleSet:
        return self.box.rules

    @rules.setter
    def rules(self, rules: RuleSet) -> None:
        self.box.choose(rules)

    def _chosen(self) -> None:
        self.about.setText(summary(self.rules))
        self.changed.emit()

    def _want_editor(self) -> None:
        self.editor_requested.emit(self)


class RulesBox(QComboBox):
    """The built-in rules, the record's house rules, and whatever other rules are chosen."""

    changed = Signal()

    def __init__(self, record: Record, rules: RuleSet) -> None:
        super().__init__()
        self._record = record
        self.rules = rules
        self.setAccessibleName(tr("Rules"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self.setItemDelegate(_NameAndSummary(self))
        self._fill()
        self.currentIndexChanged.connect(self._picked)
        record.changed.connect(self._fill)

    def choose(self, rules: RuleSet) -> None:
        before, self.rules = self.rules, rules
        self._fill()
        if rules != before:
            self.changed.emit()

    def showPopup(self) -> None:
        view = self.view()
        scroll_bar = view.verticalScrollBar().sizeHint().width()
        view.setMinimumWidth(view.sizeHintForColumn(0) + scroll_bar)
        super().showPopup()

    def _picked(self) -> None:
        self.rules = parse_rules_text(self.currentData())
        self.setAccessibleDescription(summary(self.rules))
        self.changed.emit()

    def _fill(self) -> None:
        self.blockSignals(True)
        self.clear()
        for rules in dict.fromkeys(
            [*RULE_SETS.values(), *self._record.house_rules.in_use, self.rules]
        ):
            self.addItem(rules_name(rules), rules_text(rules))
            self.setItemData(self.count() - 1, summary(rules), _SUMMARY)
        select(self, rules_text(self.rules))
        self.setAccessibleDescription(summary(self.rules))
        self.blockSignals(False)


class _NameAndSummary(QStyledItemDelegate):
    """A name, and its summary below."""

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box = box

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics = self._box.fontMetrics()
        em = metrics.height()
        width = min(metrics.horizontalAdvance(index.data(_SUMMARY)), _WIDEST_LIST * em)
        return QSize(width + 2 * em, round(2.6 * em))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scheme, font, em = colours(self._box), self._box.font(), self._box.fontMetrics().height()
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        area = option.rect.adjusted(em // 2, em // 4, -em // 2, -em // 4)
        lines = (
            (index.data(), scaled(font, 1, bold=True), scheme.ink, Qt.AlignmentFlag.AlignTop),
            (index.data(_SUMMARY), font, scheme.muted, Qt.AlignmentFlag.AlignBottom),
        )
        painter.save()
        painter.fillRect(option.rect, scheme.accent if selected else scheme.paper)
        for text, line_font, ink, place in lines:
            painter.setFont(line_font)
            painter.setPen(scheme.on_accent if selected else ink)
            metrics = QFontMetrics(line_font)
            elided = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, place, elided)
        painter.restore()

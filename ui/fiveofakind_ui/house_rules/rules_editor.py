"""The editor's window: starting from a rule set, and naming, keeping and sharing the result."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.named_rules import (
    LONGEST_NAME,
    NamedRules,
    read_rules_file,
    tidy_name,
    write_rules_file,
)
from fiveofakind.game.rules import DEFAULT_RULES, RULE_SETS, RuleSet
from fiveofakind.game.seats import is_text, person_key
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from fiveofakind_ui.house_rules.form import RulesForm
from fiveofakind_ui.house_rules.preview import CardPreview, PerfectAverage
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.file_dialogs import choose_file_to_open, choose_file_to_save
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import confirm, tell
from fiveofakind_ui.widgets.rules_chooser import RulesBox, RulesChooser
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import GAP, Dialog, button


class RulesEditor(Dialog):
    """Starts from the chooser's rules, and sets it to those that are kept."""

    def __init__(self, record: Record, chooser: RulesChooser) -> None:
        super().__init__(tr("House Rules"), chooser.window(), lines=QSize(74, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._record, self._chooser = record, chooser
        self._origin = chooser.rules
        self._waiting = False
        self.form = RulesForm(self._origin)
        self.card, self.average = CardPreview(), PerfectAverage()
        self.body.addLayout(self._heading())
        self.body.addWidget(self._form_and_card(), 1)
        self.foot.addLayout(self._buttons())
        self.form.changed.connect(self._update)
        self.finished.connect(self.average.stop)
        self._start_from(self._origin)

    def reject(self) -> None:
        if not self._waiting:
            self._unless_changed(super().reject)

    def _heading(self) -> QHBoxLayout:
        self.start = RulesBox(self._record, self._origin)
        self.start.setAccessibleName(tr("Start from"))
        self.start.activated.connect(self._start_chosen)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.textChanged.connect(self._update)
        self.name.returnPressed.connect(self._keep)
        self.note = Label(muted=True, wrap=True)
        row = QHBoxLayout()
        for field in (self.start, self.name):
            row.addWidget(Label(field.accessibleName(), bold=True))
            row.addWidget(field, 1)
        row.addWidget(self.note, 3)
        return row

    def _form_and_card(self) -> QWidget:
        result = QVBoxLayout()
        result.addWidget(self.card, 1)
        result.addWidget(self.average)
        body = QWidget()
        layout = QHBoxLayout(body)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.form, 5)
        layout.addLayout(result, 2)
        return body

    def _buttons(self) -> QHBoxLayout:
        self.open_file = button(tr("Open a File…"), self._ask_to_open)
        self.save_file = button(tr("Save to a File…"), self._ask_to_save)
        self.delete = button(tr("Delete…"), self._ask_to_delete)
        self.keep = button("", self._keep)
        self.keep.setDefault(True)
        row = QHBoxLayout()
        for each in (self.open_file, self.save_file, self.delete):
            row.addWidget(each)
        row.addStretch()
        row.addWidget(buttons := QDialogButtonBox())
        buttons.addButton(button(tr("Cancel"), self.reject), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.addButton(self.keep, QDialogButtonBox.ButtonRole.AcceptRole)
        return row

    @property
    def _kept(self) -> dict[RuleSet, str]:
        known = self._record.house_rules
        return {rules: known.names[rules] for rules in known.in_use}

    @property
    def _known(self) -> bool:
        """Whether the settings are those of another rule set, which has a name already."""
        rules = self.form.rules
        return bool(rules.id) or (rules in self._kept and rules != self._origin)

    @property
    def _named(self) -> NamedRules:
        if self._known:
            return NamedRules(self._kept.get(self.form.rules, ""), self.form.rules)
        name = tidy_name(self.name.text()) or self.name.placeholderText()
        return NamedRules(name, self.form.rules)

    @property
    def _replaces(self) -> bool:
        """Kept rules change under their own name. Under another, they stay as they were."""
        return person_key(self._named.name) == person_key(self._kept.get(self._origin, ""))

    def _is_taken(self, name: str) -> bool:
        others = [*RULE_SETS, *map(rules_name, RULE_SETS.values())]
        others += [kept for rules, kept in self._kept.items() if rules != self._origin]
        return person_key(name) in map(person_key, others)

    def _free_name(self) -> str:
        usual = tr("Our rules")
        names = (f"{usual} {number}" if number > 1 else usual for number in count(1))
        return next(name for name in names if name not in self._kept.values())

    def _start_from(self, rules: RuleSet, name: str = "") -> None:
        self._origin = rules
        self.start.choose(rules)
        self.name.setPlaceholderText(self._free_name())
        self.name.setText(self._kept.get(rules, name))
        self.form.present(rules)

    def _start_chosen(self) -> None:
        wanted = self.start.rules
        self.start.choose(self._origin)
        self._unless_changed(lambda: self._start_from(wanted))

    def _unless_changed(self, then: Callable[[], object]) -> None:
        if self.form.rules == self._origin or self._known:
            then()
        else:
            confirm(self, tr("Discard your changes to the rules?"), tr("&Discard"), then)

    def _update(self) -> None:
        self.card.present(self.form.rules)
        self.average.present(self.form.rules, self._origin)
        self.name.setEnabled(not self._known or self.form.rules == self._origin)
        self.delete.setEnabled(self._origin in self._kept)
        self.keep.setText(tr("Use These Rules") if self._known else tr("Keep and Use"))
        self.note.setText(self._objection() or self._outlook())
        self.name.setAccessibleDescription(self.note.text())

    def _objection(self) -> str:
        name = self._named.name
        if self._known:
            return ""
        if not is_text(name):
            return tr("That name cannot be stored. Choose another.")
        if self._is_taken(name):
            return tr("Other rules are called {name}. Choose another name.").format(name=name)
        return ""

    def _outlook(self) -> str:
        """What keeping would do."""
        rules, origin = self.form.rules, rules_name(self._origin)
        if rules == self._origin and self.name.text() == self._kept.get(rules, ""):
            return tr("Change whatever your family plays differently.")
        if self._known:
            return tr("These are the same rules as {rules}.").format(rules=rules_name(rules))
        if self._replaces and rules != self._origin:
            said = tr("This changes {rules}. Earlier games keep their rules, and count apart.")
        elif self._origin in self._kept and rules != self._origin:
            said = tr("These are kept as new rules, beside {rules}.")
        else:
            said = tr("The opponents, the coach and the statistics all follow these rules.")
        return said.format(rules=origin)

    def _keep(self) -> None:
        if objection := self._objection():
            self.name.setFocus()
            self.name.selectAll()
            tell(self, objection)
        elif self._known:
            self._use(self.form.rules)
        else:
            named, old = self._named, self._origin if self._replaces else None
            self._change(lambda s: house_rules.keep(s, named, old), lambda: self._use(named.rules))

    def _use(self, rules: RuleSet) -> None:
        self._chooser.rules = rules
        self.accept()

    def _ask_to_delete(self) -> None:
        rules = self._origin

        def deleted() -> None:
            if self._chooser.rules == rules:
                self._chooser.rules = DEFAULT_RULES
            self._start_from(self._chooser.rules)

        question = tr("Delete {rules}? The games played under them stay in the record.")
        confirm(
            self,
            question.format(rules=rules_name(rules)),
            tr("&Delete"),
            lambda: self._change(lambda store: house_rules.retire(store, rules), deleted),
        )

    def _change(self, work: Callable[[Store], None], then: Callable[[], None]) -> None:
        """The editor waits for the record, so that a failure loses no setting."""

        def ended(failure: str | None) -> None:
            self._waiting = False
            self._record.forget_house_rules()
            if failure:
                tell(self, failure, warning=True)
            else:
                then()

        if not self._waiting:
            self._waiting = True
            self._record.change(lambda store, _: work(store), ended, failed=ended)

    def _ask_to_open(self) -> None:
        def opened(named: NamedRules) -> None:
            self._unless_changed(lambda: self._start_from(named.rules, named.name))

        def read(path: Path) -> None:
            Job(self, lambda _: read_rules_file(path), opened, failed=self._file_failed)

        choose_file_to_open(self, tr("Open Rules"), tr("Rules file"), [".json"], read)

    def _ask_to_save(self) -> None:
        named = self._named

        def write(file: Path) -> None:
            def saved(_: None) -> None:
                self.note.setText(tr("Saved as {file}.").format(file=file.name))
                announce(self, self.note.text())

            Job(self, lambda _: write_rules_file(file, named), saved, failed=self._file_failed)

        name = re.sub(r"\W+", "-", named.name or rules_name(named.rules)).strip("-") or "rules"
        choose_file_to_save(self, tr("Save Rules"), tr("Rules file"), f"{name}.json", write)

    def _file_failed(self, error: Exception) -> None:
        if not isinstance(error, BadFile):
            raise error
        tell(self, translated(error), warning=True)

"""Everyone whom the record knows, to rename, merge, hide or remove."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.seats import Seat, person_key
from fiveofakind.statistics.summary import GameSummary
from fiveofakind_ui.people.person_dialog import PersonDialog
from fiveofakind_ui.services.people import People
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.portraits import portrait_for
from fiveofakind_ui.widgets.questions import dismiss_button, tell
from fiveofakind_ui.widgets.windows import Dialog, button


class PeopleWindow(Dialog):
    def __init__(self, people: People, record: Record, parent: QWidget) -> None:
        super().__init__(tr("People"), parent, lines=QSize(40, 26))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._people, self._record = people, record
        self._games: list[GameSummary] | None = None
        self._newcomer = ""
        self._counts: Counter[str | None] = Counter()
        self.table: ItemTable[str] = ItemTable(tr("People"))
        self.add = button(tr("&New Person…"), self._add)
        self.edit = button(tr("Name and &Portrait…"), self._edit)
        self.merge = button(tr("&Merge…"), self._merge)
        self.hide_person = button("", self._hide_or_show)
        self.remove = button(tr("&Remove"), self._remove)
        self._lay_out()
        self.table.current_changed.connect(self._offer_actions)
        self.table.opened.connect(self._edit)
        people.changed.connect(self._list)
        record.changed.connect(self._count_games)
        people.find_everyone()
        self._list()
        self._count_games()

    def _lay_out(self) -> None:
        actions, columns = QVBoxLayout(), QHBoxLayout()
        for each in (self.add, self.edit, self.merge, self.hide_person, self.remove):
            actions.addWidget(each)
        actions.addStretch()
        columns.addWidget(self.table, 1)
        columns.addLayout(actions)
        about = tr(
            "Someone without games can be removed. Anyone else can be hidden from the lists."
        )
        self.body.addLayout(columns, 1)
        self.body.addWidget(Label(about, muted=True, wrap=True))
        self.add_close_button()
        self.table.setFocus()

    def _count_games(self) -> None:
        self._record.use(self, lambda store, _: store.summaries(), self._counted)

    def _counted(self, games: list[GameSummary]) -> None:
        self._games = games
        self._counts = Counter(card.person for game in games for card in game.cards)
        self._list()

    def _list(self) -> None:
        before, row = self.table.current, max(0, self.table.currentIndex().row())
        names = self._people.everyone
        if self._newcomer in names:
            before, self._newcomer = self._newcomer, ""
        columns: list[Column[str]] = [
            Column(tr("Person"), short_name, elastic=True, icon=lambda n: portrait_for(Seat(n))),
            Column(tr("Notes"), lambda name: tr("hidden") * self._people.is_hidden(name)),
            Column(tr("Games"), lambda name: number(self._counts[person_key(name)]), numeric=True),
        ]
        self.table.present(columns, names)
        self.table.go_to(names.index(before) if before in names else row)
        self._offer_actions()

    def _offer_actions(self) -> None:
        name = self.table.current or ""
        known = bool(name) and self._games is not None
        for each in (self.edit, self.merge, self.hide_person):
            each.setEnabled(known)
        self.remove.setEnabled(known and not self._counts[person_key(name)])
        self.hide_person.setText(tr("&Show") if self._people.is_hidden(name) else tr("&Hide"))

    def _add(self) -> None:
        dialog = PersonDialog(self._people, "", self)
        dialog.saved.connect(self._added)
        dialog.open()

    def _added(self, name: str) -> None:
        self._newcomer = name

    def _edit(self) -> None:
        if name := self.table.current:
            PersonDialog(self._people, name, self).open()

    def _hide_or_show(self) -> None:
        if name := self.table.current:
            self._people.set_hidden(name, not self._people.is_hidden(name))

    def _remove(self) -> None:
        if name := self.table.current:
            self.table.setFocus()
            self._people.remove(name)

    def _merge(self) -> None:
        name = self.table.current or ""
        key = person_key(name)
        tables = ({card.person for card in game.cards} for game in self._games or ())
        met = {key}.union(*(table for table in tables if key in table))
        if others := [each for each in self._people.everyone if person_key(each) not in met]:
            MergeDialog(name, others, lambda other: self._rename(name, other), self).open()
        else:
            text = tr("{name} has shared a game with everyone else, and so is none of them.")
            tell(self, text.format(name=short_name(name)))

    def _rename(self, old: str, new: str) -> None:
        self._record.rename(old, new, lambda why_not: why_not and tell(self, why_not, warning=True))


class MergeDialog(Dialog):
    def __init__(
        self, name: str, others: list[str], merge: Callable[[str], object], parent: QWidget
    ) -> None:
        super().__init__(tr("Merge Two People"), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        prompt = tr("{name} is the same person as:").format(name=short_name(name))
        self.other = combo_box(prompt, {other: short_name(other) for other in others})
        note = tr("That person gets all the games. This cannot be undone.")
        buttons = dismiss_button(self, tr("Cancel"))
        self.merge = buttons.addButton(tr("&Merge"), QDialogButtonBox.ButtonRole.AcceptRole)
        for widget in (Label(prompt), self.other, Label(note, muted=True, wrap=True)):
            self.body.addWidget(widget)
        self.foot.addWidget(buttons)
        buttons.accepted.connect(self.accept)
        self.accepted.connect(lambda: merge(self.other.currentData()))
        self.other.setFocus()

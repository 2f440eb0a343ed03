"""Changing the record: renaming a person, and deleting a game."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from fiveofakind.game.seats import LONGEST_TEXT, is_text, person_key
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.figures import Entry
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import date_and_time, listed, tr
from fiveofakind_ui.text.record import cannot_merge
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import confirm, dismiss_button, tell
from fiveofakind_ui.widgets.windows import Dialog


class RecordEditor(QObject):
    busy = Signal(bool)
    can_undo = Signal(bool)

    def __init__(self, record: Record, window: QWidget) -> None:
        super().__init__(window)
        self._record, self._window = record, window
        self._just_deleted: list[int] = []

    def rename(self, shown: Dashboard) -> None:
        person, people = shown.wanted.person, shown.people

        def named() -> None:
            name = dialog.name.text().strip()
            other = next((each for each in people if person_key(each) == person_key(name)), person)
            if other == person:
                self._rename(person, name)
                return
            pair = {person_key(person), person_key(other)}
            if any(pair <= {card.person for card in game.cards} for game in shown.games):
                self._refuse(cannot_merge(person, other))
                return
            question = tr(
                "{new} is in the record already. Merge the games of {old} into theirs? "
                "This cannot be undone."
            ).format(old=short_name(person), new=short_name(other))
            confirm(self._window, question, tr("Merge"), lambda: self._rename(person, other))

        dialog = _NameDialog(person, self._window)
        dialog.accepted.connect(named)
        dialog.open()

    def delete(self, entry: Entry) -> None:
        game = entry.game
        question = tr(
            "Delete the game of {date}, played by {names}? It moves to Removed Games, and no "
            "longer counts for anyone."
        ).format(
            date=date_and_time(game.started),
            names=listed([short_name(card.name) for card in game.cards]),
        )

        def deleted(numbers: list[int]) -> None:
            self._ended("")
            self._remember(numbers)

        def delete() -> None:
            self.busy.emit(True)
            self._record.change(lambda store, _: store.delete(game.id), deleted, failed=self._ended)

        confirm(self._window, question, tr("Delete"), delete)

    def undo_deletion(self) -> None:
        if numbers := self._just_deleted:
            self.forget_deletion()
            self._record.change(lambda store, _: store.bring_back(numbers), failed=self._refuse)

    def forget_deletion(self) -> None:
        self._remember([])

    def _remember(self, numbers: list[int]) -> None:
        self._just_deleted = numbers
        self.can_undo.emit(bool(numbers))

    def _rename(self, old: str, new: str) -> None:
        self.busy.emit(True)
        self._record.rename(old, new, self._ended)

    def _ended(self, refusal: str) -> None:
        self.busy.emit(False)
        if refusal:
            self._refuse(refusal)

    def _refuse(self, why: str) -> None:
        tell(self._window, tr("Nothing was changed.") + "\n\n" + why, warning=True)


class _NameDialog(Dialog):
    def __init__(self, person: str, parent: QWidget) -> None:
        super().__init__(tr("Rename a Person"), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        prompt = Label(tr("New name for {name}:").format(name=short_name(person)))
        self.name = QLineEdit(person, maxLength=LONGEST_TEXT)
        self.name.setAccessibleName(prompt.text())
        self.name.setMinimumWidth(20 * self.fontMetrics().height())
        self.name.selectAll()
        self.name.textChanged.connect(self._check)
        note = tr("It changes in every game. To merge two people, type the other’s name.")
        buttons = dismiss_button(self, tr("Cancel"))
        self._rename = buttons.addButton(tr("Rename"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        for widget in (prompt, self.name, Label(note, muted=True, wrap=True)):
            self.body.addWidget(widget)
        self.foot.addWidget(buttons)
        self._rename.setDefault(True)  # Only a button that is already in the dialog can be that.

    def _check(self, name: str) -> None:
        self._rename.setEnabled(bool(person_key(name)) and is_text(name))

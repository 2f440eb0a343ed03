"""Changing the record: renaming a person, deleting a game, and clearing it all."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from fiveofakind.game.seats import is_text, person_key
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.figures import Entry
from fiveofakind_ui.services.record import Ended, Record
from fiveofakind_ui.statistics import late
from fiveofakind_ui.text.language import date_and_time, listed, tr
from fiveofakind_ui.text.record import cannot_merge
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import Answer, ask, confirm, dismiss_button, tell
from fiveofakind_ui.widgets.windows import GAP, SmallDialog


class RecordEditor(QObject):
    busy = Signal(bool)

    def __init__(self, record: Record, window: QWidget) -> None:
        super().__init__(window)
        self._record, self._window = record, window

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
            "Delete the game of {date}, played by {names}? It will no longer count for anyone."
        ).format(
            date=date_and_time(game.started),
            names=listed([short_name(card.name) for card in game.cards]),
        )

        def delete() -> None:
            self._change(partial(self._record.delete, game.id))

        confirm(self._window, question, tr("Delete"), delete)

    def clear(self) -> None:
        ask(
            self._window,
            tr(
                "Delete all games of all people, under all rules? Only unfinished games are "
                "kept. An export lets you bring them back later."
            ),
            Answer(
                tr("Export First…"),
                lambda: late.transfer.export_games(self._window, self._record, self.clear),
            ),
            Answer(tr("Clear the Record"), lambda: self._change(self._record.clear)),
            Answer(tr("Cancel")),
        )

    def _rename(self, old: str, new: str) -> None:
        self._change(partial(self._record.rename, old, new))

    def _change(self, change: Callable[[Ended], None]) -> None:
        self.busy.emit(True)
        change(self._ended)

    def _ended(self, refusal: str) -> None:
        self.busy.emit(False)
        if refusal:
            self._refuse(refusal)

    def _refuse(self, why: str) -> None:
        tell(self._window, tr("Nothing was changed.") + "\n\n" + why, warning=True)


class _NameDialog(SmallDialog):
    def __init__(self, person: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rename a Person"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        prompt = Label(tr("New name for {name}:").format(name=short_name(person)))
        self.name = QLineEdit(person)
        self.name.setAccessibleName(prompt.text())
        self.name.setMinimumWidth(20 * self.fontMetrics().height())
        self.name.selectAll()
        self.name.textChanged.connect(self._check)
        note = tr("It changes in every game. To merge two people, type the other’s name.")
        buttons = dismiss_button(self, tr("Cancel"))
        self._rename = buttons.addButton(tr("Rename"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[2 * GAP] * 4)
        layout.setSpacing(GAP)
        for widget in (prompt, self.name, Label(note, muted=True, wrap=True), buttons):
            layout.addWidget(widget)
        self._rename.setDefault(True)  # Only a button that is already in the dialog can be that.

    def _check(self, name: str) -> None:
        self._rename.setEnabled(bool(person_key(name)) and is_text(name))

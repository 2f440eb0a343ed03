"""The place beside the dice where the coach speaks."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind_ui.table.coach.coach import Coach
from fiveofakind_ui.table.coach.note_view import NoteView
from fiveofakind_ui.table.coach.notes import Note, Objection, Working
from fiveofakind_ui.widgets.screen_reader import announce


class HintPanel(QWidget):
    focus_released = Signal()
    """The button with the focus is about to go."""
    wanted = Signal(bool)
    """The table is to show the panel, or to hide it."""

    def __init__(self, coach: Coach, *, narrow: bool = False) -> None:
        super().__init__()
        self._coach = coach
        self._note: Note | None = None
        self.view = NoteView(coach, narrow=narrow)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)
        coach.changed.connect(self.refresh)

    def refresh(self) -> None:
        before, note = self._note, self._coach.note
        self._note = note
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused) and focused not in self.view.buttons_for(note):
            self.focus_released.emit()
        if note is not None:
            self.view.present(note)
        self.wanted.emit(note is not None)
        if isinstance(note, Objection) and not isinstance(before, Objection):
            self.view.think_again.setFocus()
        if not (note is None or note is before or isinstance(note, Working)):
            announce(self, self.view.spoken)

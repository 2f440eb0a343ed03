"""What a die is to the mouse, the keyboard and a screen reader, however it is drawn."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from fiveofakind_ui.text.language import tr


class DieButton(QAbstractButton):
    def __init__(self, position: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.position = position
        self.face = 0
        self.advised = False
        self.unwanted = False
        """Checked, against the coach's advice."""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(
        self, face: int, checked: bool, state: str, *, advised: bool, unwanted: bool
    ) -> None:
        """Show a face. ``state`` says in words what being checked, or not, means at this table."""
        self.face, self.advised, self.unwanted = face, advised, unwanted
        self.setChecked(checked)
        if face:
            name = tr("Die {position}: {face}, {state}")
        else:
            name = tr("Die {position}: not rolled yet")
        self.setAccessibleName(name.format(position=self.position + 1, face=face, state=state))
        self.setAccessibleDescription(tr("The coach would choose this die.") if advised else "")
        self.update()

    def nextCheckState(self) -> None:
        """A click only asks. The game decides, and answers through ``present``."""

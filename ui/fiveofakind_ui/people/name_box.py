"""A field for a person's name, which may be typed or picked."""

from PySide6.QtWidgets import QComboBox

from fiveofakind.game.seats import LONGEST_TEXT, person_key


class NameBox(QComboBox):
    def __init__(self, title: str, known: list[str], name: str = "") -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._known = {person_key(each): each for each in known}
        self.setAccessibleName(title)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.addItems(known)
        self.setCurrentIndex(-1)
        self.setEditText(name)
        if field := self.lineEdit():
            field.setMaxLength(LONGEST_TEXT)
            field.setPlaceholderText(title)

    @property
    def name(self) -> str:
        """What was typed or, for someone who is known, their name as the record spells it."""
        key = person_key(typed := self.currentText().strip())
        return self._known.get(key, typed) if key else ""

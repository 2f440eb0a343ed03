"""The Preferences dialog. Every change takes effect at once."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from fiveofakind_ui.services.settings import (
    TUTOR_THRESHOLDS,
    Settings,
    Speed,
    TableStyle,
    Theme,
    table_names,
)
from fiveofakind_ui.services.sound import Speaker
from fiveofakind_ui.text.language import LANGUAGES, language_name, tr
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.questions import dismiss_button
from fiveofakind_ui.widgets.windows import MARGINS, Dialog


class Preferences(Dialog):
    def __init__(self, settings: Settings, speaker: Speaker, parent: QWidget) -> None:
        super().__init__(tr("Preferences"), parent)
        self._settings, self._speaker = settings, speaker
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        speeds: dict[str, str] = {
            Speed.OFF: tr("Off"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        system = tr("Like the system")
        themes: dict[str, str] = {
            Theme.SYSTEM: system,
            Theme.LIGHT: tr("Light"),
            Theme.DARK: tr("Dark"),
        }
        self.animation = self._choice("animation", speeds, Speed)
        self.theme = self._choice("theme", themes, Theme)
        self.table = self._choice("table", table_names(), TableStyle)
        self.language = self._choice(
            "language", {"": system} | {code: language_name(code) for code in LANGUAGES}, str
        )
        self.sound = self._switch("sound", tr("Play &sounds"))
        self.sound_trouble = Label(muted=True)
        self.remarks = self._switch("remarks", tr("Let the computers make &remarks"))
        self.sort_dice = self._switch("sort_dice", tr("Sort the &dice after each roll"))
        self.tutor = self._switch("tutor", tr("Let the t&utor speak up before a costly move"))
        self.threshold = QSpinBox(minimum=TUTOR_THRESHOLDS[0], maximum=TUTOR_THRESHOLDS[-1])
        self.threshold.setValue(settings.now.tutor_threshold)
        self.threshold.setEnabled(settings.now.tutor)
        self.threshold.valueChanged.connect(settings.setter("tutor_threshold"))
        self.tutor.toggled.connect(self.threshold.setEnabled)
        form = _section(self.body, tr("Appearance"))
        form.addRow(tr("&Animation:"), self.animation)
        form.addRow(tr("T&heme:"), self.theme)
        form.addRow(tr("&Table:"), self.table)
        form.addRow("", Label(tr("A change of table waits for the next turn."), muted=True))
        form.addRow(tr("&Language:"), self.language)
        note = tr(
            "A change of language waits for the next start.\nTranslations are made by machine."
        )
        form.addRow("", Label(note, muted=True))
        form = _section(self.body, tr("During a game"))
        for widget in (self.sound, self.sound_trouble, self.sort_dice, self.remarks, self.tutor):
            form.addRow(widget)
        form.addRow(tr("&Points to let pass:"), self.threshold)
        self.foot.addWidget(dismiss_button(self, tr("Close")))

        speaker.checked.connect(self._show_sound_trouble)
        speaker.load()
        self._show_sound_trouble()

    def _choice(
        self, key: str, options: Mapping[str, str], kind: Callable[[str], object]
    ) -> QComboBox:
        box = combo_box("", options, getattr(self._settings.now, key))
        change = self._settings.setter(key)
        box.currentIndexChanged.connect(lambda: change(kind(box.currentData())))
        return box

    def _switch(self, key: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self._settings.now, key))
        box.toggled.connect(self._settings.setter(key))
        return box

    def _show_sound_trouble(self) -> None:
        self.sound_trouble.setText(self._speaker.trouble)
        self.sound_trouble.setHidden(not self._speaker.trouble)
        self.sound.setAccessibleDescription(self._speaker.trouble)


def _section(layout: QVBoxLayout, title: str) -> QFormLayout:
    layout.addWidget(sheet := Sheet())
    form = QFormLayout(sheet)
    form.setContentsMargins(MARGINS)
    form.setVerticalSpacing(8)
    form.addRow(Label(title, size=1.1, bold=True))
    return form

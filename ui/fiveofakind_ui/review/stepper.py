"""The slider and the buttons that go through a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.windows import button


class Stepper(QWidget):
    """Goes through a game roll by roll. It begins at the end."""

    def __init__(self, moments: int) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.setRange(0, moments - 1)
        self.slider.setValue(moments - 1)
        self.start = button(tr("Start", "of a replay"), self._to_start)
        self.back = button(tr("Back"), self._step_back)
        self.forward = button(tr("Forward"), self._step_forward)
        self.end = button(tr("End", "of a replay"), self._to_end)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.start, self.back, self.slider, self.forward, self.end):
            layout.addWidget(widget, widget is self.slider)

    def _to_start(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderToMinimum)

    def _step_back(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderSingleStepSub)

    def _step_forward(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderSingleStepAdd)

    def _to_end(self) -> None:
        self.slider.triggerAction(QSlider.SliderAction.SliderToMaximum)

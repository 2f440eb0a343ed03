"""How long things take on screen. Nothing here can change a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from fiveofakind_ui.services.settings import Settings, Speed

_FACTORS = {Speed.OFF: 0, Speed.FAST: 0.5, Speed.NORMAL: 1, Speed.SLOW: 1.7}


class Pace:
    def __init__(self, settings: Settings | None = None) -> None:
        """Without settings, nothing is animated."""
        self._settings = settings
        self.skipping = False

    def __call__(self, milliseconds: int) -> int:
        """The time to take over something that takes so long at normal speed."""
        if not self._settings or self.skipping:
            return 0
        return round(milliseconds * _FACTORS[self._settings.now.animation])

    def motion(self, milliseconds: int) -> int:
        """The same for something that moves, which takes no time if the system reduces motion."""
        hints = QGuiApplication.styleHints()  # PySide drops what it returns once this name is gone.
        wish = hints.accessibility().motionPreference()
        return 0 if wish is Qt.MotionPreference.ReducedMotion else self(milliseconds)

"""How long things take on screen. Nothing here can change a game."""

from fiveofakind_ui.services.settings import Settings, Speed

_FACTORS = {Speed.OFF: 0, Speed.FAST: 0.5, Speed.NORMAL: 1, Speed.SLOW: 1.7}


class Pace:
    def __init__(self, settings: Settings, *, no_animation: bool = False) -> None:
        self._settings = settings
        self._no_animation = no_animation
        self.skipping = False

    def __call__(self, milliseconds: int) -> int:
        """The time to take over something that takes so long at normal speed."""
        if self._no_animation or self.skipping:
            return 0
        return round(milliseconds * _FACTORS[self._settings.now.animation])

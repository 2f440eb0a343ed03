"""The door to what only the end of a challenge needs."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind_ui.games import sharing
else:
    __getattr__ = late_modules("fiveofakind_ui.games.sharing")

__all__ = ["sharing"]

"""The door to the coach's words and widgets, which the first screen can do without."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind_ui.table.coach import note_view
else:
    __getattr__ = late_modules("fiveofakind_ui.table.coach.note_view")

__all__ = ["note_view"]

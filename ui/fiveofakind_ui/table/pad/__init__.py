"""The score pad, for seats with real dice. It is loaded only when a game has one."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind_ui.table.pad import pad_page as page
else:
    __getattr__ = late_modules("fiveofakind_ui.table.pad.pad_page")

__all__ = ["page"]

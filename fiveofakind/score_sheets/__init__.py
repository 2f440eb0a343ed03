"""Score sheets: cards without dice, as people keep them. The workbook reader loads at need."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind.score_sheets import workbook
else:
    __getattr__ = late_modules("fiveofakind.score_sheets.workbook")

__all__ = ["workbook"]

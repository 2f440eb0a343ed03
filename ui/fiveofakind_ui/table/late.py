"""The door to what a table needs only once a game is won or lost, or nearly so."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind.statistics import ranks
    from fiveofakind_ui.table.felt import result
    from fiveofakind_ui.table.result import report
    from fiveofakind_ui.text.results import sacrifices
else:
    __getattr__ = late_modules(
        "fiveofakind.statistics.ranks",
        "fiveofakind_ui.table.felt.result",
        "fiveofakind_ui.table.result.report",
        "fiveofakind_ui.text.results.sacrifices",
    )

__all__ = ["ranks", "report", "result", "sacrifices"]

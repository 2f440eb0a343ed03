"""The one door to what a game's first screen can do without: other tables, hints and the result."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind.statistics import ranks
    from fiveofakind_ui.table.coach import note_view
    from fiveofakind_ui.table.felt import result
    from fiveofakind_ui.table.pad import pad_page
    from fiveofakind_ui.table.result import report
    from fiveofakind_ui.table.retro import retro_page
    from fiveofakind_ui.text.results import sacrifices
else:
    __getattr__ = late_modules(
        "fiveofakind.statistics.ranks",
        "fiveofakind_ui.table.coach.note_view",
        "fiveofakind_ui.table.felt.result",
        "fiveofakind_ui.table.pad.pad_page",
        "fiveofakind_ui.table.result.report",
        "fiveofakind_ui.table.retro.retro_page",
        "fiveofakind_ui.text.results.sacrifices",
    )

__all__ = ["note_view", "pad_page", "ranks", "report", "result", "retro_page", "sacrifices"]

"""The one door to what the first screen can do without: the other screen, windows and QtNetwork."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind_ui.app import handover
    from fiveofakind_ui.challenges import challenges_window
    from fiveofakind_ui.current_game import leave
    from fiveofakind_ui.dialogs import about, help, preferences
    from fiveofakind_ui.home import home_screen
    from fiveofakind_ui.house_rules import rules_editor
    from fiveofakind_ui.practice import practice_window
    from fiveofakind_ui.printing import print_window
    from fiveofakind_ui.review import review_window
    from fiveofakind_ui.statistics import statistics_window
    from fiveofakind_ui.table import game_screen
    from fiveofakind_ui.transfer import exporting, record_window
else:
    __getattr__ = late_modules(
        "fiveofakind_ui.app.handover",
        "fiveofakind_ui.dialogs.about",
        "fiveofakind_ui.challenges.challenges_window",
        "fiveofakind_ui.dialogs.help",
        "fiveofakind_ui.house_rules.rules_editor",
        "fiveofakind_ui.current_game.leave",
        "fiveofakind_ui.dialogs.preferences",
        "fiveofakind_ui.printing.print_window",
        "fiveofakind_ui.transfer.exporting",
        "fiveofakind_ui.transfer.record_window",
        "fiveofakind_ui.home.home_screen",
        "fiveofakind_ui.practice.practice_window",
        "fiveofakind_ui.review.review_window",
        "fiveofakind_ui.statistics.statistics_window",
        "fiveofakind_ui.table.game_screen",
    )

__all__ = [
    "about",
    "challenges_window",
    "exporting",
    "game_screen",
    "handover",
    "help",
    "home_screen",
    "leave",
    "practice_window",
    "preferences",
    "print_window",
    "record_window",
    "review_window",
    "rules_editor",
    "statistics_window",
]

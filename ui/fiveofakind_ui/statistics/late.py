"""The one door to the windows that open from the statistics, and would slow their first view."""

from typing import TYPE_CHECKING

from fiveofakind.late import late_modules

if TYPE_CHECKING:
    from fiveofakind_ui.practice import example
    from fiveofakind_ui.review import replay, review_window
    from fiveofakind_ui.transfer import importing
else:
    __getattr__ = late_modules(
        "fiveofakind_ui.transfer.importing",
        "fiveofakind_ui.practice.example",
        "fiveofakind_ui.review.replay",
        "fiveofakind_ui.review.review_window",
    )

__all__ = ["example", "importing", "replay", "review_window"]

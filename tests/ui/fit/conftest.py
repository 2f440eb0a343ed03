"""A small screen, a wide font, and each language in turn."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFont, QFontDatabase, QScreen

from fiveofakind_ui.text.language import LANGUAGES
from tests.ui.fit.checker import SCREEN

FONT = "DejaVu Sans"


@pytest.fixture(autouse=True)
def _small_screen_and_wide_font(qapp, _tidy_application, monkeypatch):
    if not QFontDatabase.hasFamily(FONT):
        pytest.skip(f"{FONT}, the font that text is fitted to, is not installed.")
    qapp.setFont(QFont(FONT, 10))
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(QPoint(), SCREEN))


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def start(launch, language):
    """Like ``launch``, at the window's own size. The test runs once in each language.

    Spanish is shown in the dark theme, so that both themes are checked without a further run.
    """
    theme = "dark" if language == "es" else "light"
    return partial(launch, size=None, language=language, theme=theme)

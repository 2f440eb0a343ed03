"""Finds text that cannot be read and controls that cannot be used: ``assert not misfits(window)``.

Set FIVEOFAKIND_TEST_PICTURES to a folder to get a picture of every window that is checked.
"""

import os
import re
from itertools import count
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QPlainTextEdit,
    QTextEdit,
)

from fiveofakind_ui.widgets.card.view import CardView
from tests.ui.fit.contrast import contrast_in
from tests.ui.fit.controls import unusable
from tests.ui.fit.texts import texts_of

SCREEN = QSize(1366, 768)
_TITLE_BAR = QSize(0, 40)
_SLACK = 1.01
"""Pixels, for rounding."""
_LEAST_CONTRAST = 4.5
_ENDLESS = QAbstractItemView | QPlainTextEdit | QTextEdit
_pictures = count()


def misfits(window, *, names=(), scrolling=()):
    """A sentence for each fault of a text or a control, and each needless scroll bar.

    ``names`` are the people's, which may be shortened as long as they still differ. Lists and
    documents may scroll up and down, as may the areas in ``scrolling``. Only those scroll sideways.
    """
    for _ in range(3):  # A layout may ask for another.
        QApplication.processEvents()
    assert window.isVisible()
    texts, picture = texts_of(window)
    assert texts, "The window shows no text at all."
    _keep_picture(window)
    found = [
        *_too_large(window),
        *_scroll_bars(window, scrolling),
        *(fault for text in texts for fault in _shortened(text, names)),
        *(f"clipped: {_named(text)}" for text in texts if _is_clipped(text)),
        *_overlaps(texts),
        *_faint(texts, picture),
        *unusable(window),
    ]
    return list(dict.fromkeys(found))


def _too_large(window):
    if window.size().boundedTo(SCREEN - _TITLE_BAR) != window.size():
        yield f"larger than the screen: {window.width()}×{window.height()}"


def _scroll_bars(window, scrolling):
    for area in window.findChildren(QAbstractScrollArea):
        if not area.isVisible() or area.window() is not window.window():
            continue
        endless = isinstance(area, _ENDLESS) and not isinstance(area, CardView)
        name = f"{type(area).__name__} {area.accessibleName()}".strip()
        if (bar := area.horizontalScrollBar()).maximum() and not (
            area.inherits("QHeaderView") or area in scrolling
        ):
            yield f"scrolls sideways: {name}, by {bar.maximum()}"
        if (bar := area.verticalScrollBar()).maximum() and not (endless or area in scrolling):
            yield f"scrolls: {name}, by {bar.maximum()}"


def _shortened(text, names):
    words = re.sub("[\u200e\u2068\u2069]", "", text.words)
    pattern = ".+".join(map(re.escape, words.split("…")))
    meant = {name for name in names if "…" in words and re.fullmatch(pattern, name)}
    if len(meant) > 1 or words == "…":
        yield f"could be anybody: {_named(text)}"
    elif text.whole and not meant:
        yield f"elided: {_named(text)}, from {text.whole!r}"


def _is_clipped(text):
    ink = text.ink.adjusted(_SLACK, _SLACK, -_SLACK, -_SLACK).normalized()
    shown = _shown(text, ink, scrolled_away=False)
    return not text.room.contains(ink) or abs(_area(shown) - _area(ink)) > 0.01


def _shown(text, ink, *, scrolled_away=True):
    """What the widgets around leave of the ink, in the window's coordinates."""
    window, widget = text.widget.window(), text.widget
    ink = ink.translated(QPointF(widget.mapTo(window, QPoint())))
    while widget and (scrolled_away or not _scrolls(widget)):
        ink &= QRectF(widget.rect().translated(widget.mapTo(window, QPoint())))
        if scrolled_away and isinstance(widget, CardView) and widget.pinned_total.isVisible():
            covered = widget.pinned_total.mapTo(window, QPoint()).y()
            if text.widget is not widget.pinned_total:
                ink &= QRectF(0, 0, window.width(), covered)
        widget = None if widget is window else widget.parentWidget()
    return ink


def _scrolls(widget):
    """Whether it is a viewport, beyond whose edge there is more to be seen."""
    area = widget.parentWidget()
    if not isinstance(area, QAbstractScrollArea) or widget is not area.viewport():
        return False
    area = area.parentWidget() if area.inherits("QHeaderView") else area
    return area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum()


def _overlaps(texts):
    """Texts side by side need a gap to be read as two."""
    inks = [(text, _shown(text, text.ink.adjusted(-1, 0.5, 1, -0.5))) for text in texts]
    inks.sort(key=lambda pair: pair[1].top())
    for place, (one, ink) in enumerate(inks, 1):
        for other, other_ink in inks[place:]:
            if other_ink.top() >= ink.bottom():
                break
            same = one.widget is other.widget and one.words == other.words
            shadow = same and _area(ink & other_ink) > _area(ink) / 2
            if ink.intersects(other_ink) and not shadow:
                yield f"overlap: {_named(one)} and {_named(other)}"


def _faint(texts, picture):
    """What is disabled may be faint, and so may the shadow of a text that is painted again."""
    latest = {(text.widget, text.words, text.room.top() // 8): text for text in texts}
    for text in latest.values():
        ink = _shown(text, text.ink)
        if not text.colour or not text.widget.isEnabled() or ink.height() < text.ink.height() - 1:
            continue
        if (ratio := contrast_in(picture, text.colour, ink)) < _LEAST_CONTRAST:
            yield f"faint: {_named(text)}, at {ratio:.1f}:1"


def _area(rect):
    return rect.width() * rect.height()


def _named(text):
    widget = text.widget
    owner = widget.parentWidget() if widget.objectName() == "qt_scrollarea_viewport" else widget
    return f"{text.words!r} in {type(owner).__name__}"


def _keep_picture(window):
    if folder := os.environ.get("FIVEOFAKIND_TEST_PICTURES"):
        test = re.sub(r"\W+", "-", os.environ["PYTEST_CURRENT_TEST"].split("::")[-1].split()[0])
        Path(folder).mkdir(parents=True, exist_ok=True)
        window.grab().save(str(Path(folder, f"{test.strip('-')}-{next(_pictures)}.png")))

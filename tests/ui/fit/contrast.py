"""Contrast as WCAG defines it, between two colours or between a text and what lies behind it."""

from statistics import median

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

_SAMPLES = 9


def contrast(*pair):
    def luminance(colour):
        parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    darker, lighter = sorted(luminance(colour.getRgbF()) for colour in pair)
    return (lighter + 0.05) / (darker + 0.05)


def contrast_in(picture, colour, ink):
    """The ground is read just above and just below the letters. One side may touch an outline."""

    def along(y):
        across = (ink.left() + ink.width() * (step + 0.5) / _SAMPLES for step in range(_SAMPLES))
        points = [(QPointF(x, y) * picture.devicePixelRatio()).toPoint() for x in across]
        grounds = [picture.pixelColor(point) for point in points if picture.valid(point)]
        return median([contrast(_over(ground, colour), ground) for ground in grounds] or [0])

    return max(along(ink.top() - 1), along(ink.bottom()))


def _over(ground, colour):
    *front, alpha = colour.getRgbF()
    pairs = zip(front, ground.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(alpha * near + (1 - alpha) * far for near, far in pairs))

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
    """The ground is read just above and below the letters."""
    points = (
        QPointF(ink.left() + ink.width() * (step + 0.5) / _SAMPLES, y) * picture.devicePixelRatio()
        for step in range(_SAMPLES)
        for y in (ink.top() - 1, ink.bottom())
    )
    grounds = [picture.pixelColor(p.toPoint()) for p in points if picture.valid(p.toPoint())]
    return median(contrast(_over(ground, colour), ground) for ground in grounds)


def _over(ground, colour):
    *front, alpha = colour.getRgbF()
    pairs = zip(front, ground.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(alpha * near + (1 - alpha) * far for near, far in pairs))

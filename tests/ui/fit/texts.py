"""Every text that a window shows and where, whether Qt draws it or our own painting does."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QFontMetricsF, QPainter, QTextOption
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from fiveofakind_ui.widgets.charts.chart import Chart

_CENTRE = int(Qt.AlignmentFlag.AlignCenter)
_WRAP = int(Qt.TextFlag.TextWordWrap)


class Text(NamedTuple):
    """Both rectangles are in the widget's coordinates."""

    widget: QWidget
    words: str
    ink: QRectF
    room: QRectF
    whole: str = ""
    """What it said before it was elided, if it was."""
    colour: QColor | None = None
    """Known for our own painting and for labels. The style sheet colours the rest."""


def texts_of(window):
    """Also returns the picture in which they were seen."""
    widgets = [window, *window.findChildren(QWidget)]
    widgets = [each for each in widgets if each.isVisible() and each.window() is window.window()]
    for widget in widgets:
        if isinstance(widget, Chart):
            widget._picture_made_for = None  # Or it would only copy its last picture.
    with _recording() as painted:
        picture = window.window().grab().toImage()
    painted = [text for text in painted if text.widget in widgets]
    painters = {text.widget for text in painted}
    drawn_by_qt = [text for each in widgets if each not in painters for text in _standard(each)]
    return [text for text in painted + drawn_by_qt if text.words.strip()], picture


class _Painting(QObject):
    """Knows whose turn it is to paint, which a painter on a pixmap does not."""

    widget = None

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self.widget = watched
        return False


@contextmanager
def _recording():
    texts, elided, painting = [], {}, _Painting()
    draw = QPainter.drawText

    def draw_text(painter, *arguments):
        words, ink, room = _measure(QFontMetricsF(painter.font()), *arguments)
        place = painter.worldTransform().mapRect
        room = QRectF(painting.widget.rect()) if room is None else place(room)
        if painter.hasClipping():
            room &= place(painter.clipBoundingRect())
        colour = painter.pen().color()
        colour.setAlphaF(colour.alphaF() * painter.opacity())
        texts.append(Text(painting.widget, words, place(ink), room, elided.get(words, ""), colour))
        return draw(painter, *arguments)

    def noting(elide):
        def elided_text(metrics, whole, *arguments):
            if (short := elide(metrics, whole, *arguments)) != whole:
                elided[short or "…"] = whole
            return short or "…" * bool(whole)

        return elided_text

    with ExitStack() as stack:
        stack.enter_context(patch.object(QPainter, "drawText", draw_text))
        for kind in (QFontMetrics, QFontMetricsF):
            stack.enter_context(patch.object(kind, "elidedText", noting(kind.elidedText)))
        QApplication.instance().installEventFilter(painting)
        stack.callback(QApplication.instance().removeEventFilter, painting)
        yield texts


def _measure(metrics, *arguments):
    """The words, their ink and their room, for each way of calling ``drawText``."""
    match arguments:
        case QPoint() | QPointF() as start, str(words):
            return words, metrics.tightBoundingRect(words).translated(QPointF(start)), None
        case int(x), int(y), str(words):
            return words, metrics.tightBoundingRect(words).translated(x, y), None
        case QRect() | QRectF() as room, str(words), *rest:
            option = rest[0] if rest else QTextOption()
            flags = int(option.alignment()) | _WRAP * bool(option.wrapMode().value)
        case QRect() | QRectF() as room, flags, str(words):
            flags = int(flags)
        case _:
            raise NotImplementedError(f"drawText{arguments}")
    clips = not flags & Qt.TextFlag.TextDontClip
    return words, _ink(metrics, QRectF(room), flags, words), QRectF(room) if clips else None


def _ink(metrics, room, flags, words):
    """Without the blank above the first line's letters and below the last one's."""
    box = metrics.boundingRect(room, flags | Qt.TextFlag.TextDontClip, words)
    tight = metrics.tightBoundingRect(words.replace("\n", " "))
    above, below = metrics.ascent() + tight.top(), metrics.descent() - tight.bottom()
    return box.adjusted(0, max(0, above), 0, -max(0, below))


def _standard(widget):
    metrics = QFontMetricsF(widget.font())

    def text(words, room, flags=_CENTRE):
        return Text(widget, words, _ink(metrics, QRectF(room), flags, words), QRectF(room))

    def needing(words, room, size):
        """For text that a style places, which tells only how much room it wants."""
        lacking = max(0, size.width() - room.width()), max(0, size.height() - room.height())
        found = text(words, room)
        return found._replace(ink=found.room.adjusted(0, 0, *lacking)) if any(lacking) else found

    room = widget.contentsRect()
    if isinstance(widget, QLabel):
        plain = widget.textFormat() is Qt.TextFormat.PlainText or "<" not in widget.text()
        if plain:
            flags = int(widget.alignment()) | _WRAP * widget.wordWrap()
            flags |= Qt.TextFlag.TextShowMnemonic * bool(widget.buddy())
            colour = widget.palette().color(widget.foregroundRole())
            yield text(widget.text(), room, flags)._replace(colour=colour)
        else:
            size = QLabel.minimumSizeHint(widget)
            size.setHeight(QLabel.heightForWidth(widget, widget.width()))
            yield needing(widget.text(), widget.rect(), size)._replace(room=QRectF(widget.rect()))
    elif isinstance(widget, QAbstractButton) and type(widget).paintEvent is _base(widget):
        size = widget.sizeHint()
        size.setHeight(0)
        if not widget.inherits("QCheckBox") and not widget.inherits("QRadioButton"):
            icon = 0 if widget.icon().isNull() else widget.iconSize().width()
            words = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
            size.setWidth(min(size.width(), words.width() + icon + 6))
        yield needing(widget.text().replace("&", ""), room, size)
    elif isinstance(widget, QComboBox) and not widget.isEditable():
        widget.initStyleOption(option := QStyleOptionComboBox())
        field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*field, widget)
        if not widget.itemIcon(widget.currentIndex()).isNull():
            room.setLeft(room.left() + widget.iconSize().width() + 4)
        yield text(option.currentText, room)
    elif isinstance(widget, QLineEdit) and not widget.text():  # What is typed can be scrolled.
        yield text(widget.placeholderText(), room.adjusted(3, 0, -3, 0))
    elif isinstance(widget, QTabBar):
        for tab in filter(widget.isTabVisible, range(widget.count())):
            yield text(widget.tabText(tab), widget.tabRect(tab))
    elif isinstance(widget, QMenuBar):
        for action in widget.actions():
            yield text(action.text().replace("&", ""), widget.actionGeometry(action))
    elif isinstance(view := widget.parent(), QAbstractItemView) and widget is view.viewport():
        for words, room, size in _items(view):
            if room.intersects(widget.rect()):
                size.setHeight(0)
                yield needing(str(words or ""), room, size)


def _base(button):
    """The painting of the Qt class that a button derives from."""
    return next(k for k in type(button).__mro__ if k.__module__.startswith("PySide6")).paintEvent


def _items(view):
    model = view.model()
    if isinstance(view, QHeaderView):
        for section in range(view.count() * (view.orientation() is Qt.Orientation.Horizontal)):
            left, width = view.sectionViewportPosition(section), view.sectionSize(section)
            room, size = QRect(left, 0, width, view.height()), view.sectionSizeFromContents(section)
            yield model.headerData(section, view.orientation()), room, size
    elif model and not view.property("wordWrap") * view.inherits("QListView"):
        for row in range(min(50, model.rowCount())):
            for column in range(1 if view.inherits("QListView") else model.columnCount()):
                index = model.index(row, column)
                yield index.data(), view.visualRect(index), view.sizeHintForIndex(index)

"""The checker finds each kind of fault, and passes the same widget once it has room."""

import pytest
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from fiveofakind_ui.widgets.labels import ElidedLabel, Label, StatusLine
from tests.ui.fit.checker import misfits

WORDS = "Keep the two sixes and roll the rest"


class Painted(QWidget):
    def __init__(self, paint):
        super().__init__()
        self._paint = paint

    def paintEvent(self, event):
        with QPainter(self) as painter:
            self._paint(painter, self.width())


def filled(widget, method, content=WORDS):
    getattr(widget, method)(content)
    return widget


def named(widget):
    return filled(widget, "setAccessibleName")


def two_headings(painter, width):
    painter.drawText(QPointF(0, 20), "Luck per game")
    painter.drawText(QRect(0, 5, width, 20), Qt.AlignmentFlag.AlignRight, "Points given up")


@pytest.fixture
def check(qtbot):
    def in_a_window(widgets, width, **options):
        qtbot.addWidget(window := QWidget())
        for place, widget in enumerate(widgets):
            widget.setParent(window)
            widget.setGeometry(0, 40 * place, width, 34)
        window.resize(400, 200)
        window.show()
        return [fault.split(":")[0] for fault in misfits(window, **options)]

    return in_a_window


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: QLabel(WORDS), "clipped"),
        (lambda: filled(StatusLine(2), "setText"), "clipped"),
        (lambda: QPushButton(WORDS), "clipped"),
        (lambda: QCheckBox(WORDS), "clipped"),
        (lambda: filled(named(QComboBox()), "addItem"), "clipped"),
        (lambda: filled(named(QListWidget()), "addItem"), "scrolls sideways"),
        (lambda: ElidedLabel(WORDS), "elided"),
        (lambda: Painted(lambda p, width: p.drawText(QRect(0, 0, width, 20), 0, WORDS)), "clipped"),
        (lambda: Painted(lambda p, _: p.drawText(QPointF(0, 20), WORDS)), "clipped"),
        (lambda: Painted(two_headings), "overlap"),
        (lambda: filled(named(QScrollArea()), "setWidget", QLabel(WORDS)), "scrolls sideways"),
    ],
)
def test_too_little_room_is_found(check, make, fault):
    assert fault in check([make()], 100)
    assert check([make()], 390) == []


def test_text_beyond_the_edge_of_its_window_is_found(check):
    assert check([QLabel(WORDS * 2)], 900) == ["clipped"]


def test_a_page_that_scrolls_is_found_unless_it_is_meant_to(check):
    def page():
        return filled(named(QScrollArea()), "setWidget", QLabel("One\nTwo\nThree\nFour"))

    assert check([page()], 300) == ["scrolls"]
    assert check([meant := page()], 300, scrolling=[meant]) == []


def test_names_may_be_shortened_while_they_differ(check):
    names = ["Christopher Robin", "Christina Rossetti"]
    assert check(map(ElidedLabel, names), 80, names=names) == []
    assert check(map(ElidedLabel, names), 42, names=names) == ["could be anybody"]


@pytest.mark.parametrize(
    "make", [QLineEdit, lambda: QPushButton("→"), lambda: filled(QComboBox(), "addItem", "Easy")]
)
def test_a_control_without_a_name_is_found(check, make):
    assert check([QLabel(WORDS), make()], 390) == ["nameless"]
    assert check([QLabel(WORDS), named(make())], 390) == []


def test_a_control_that_tab_passes_by_is_found_unless_it_is_disabled(check):
    def buttons(**state):
        return [QPushButton("Roll"), QPushButton("Hint", **state)]

    by_mouse = Qt.FocusPolicy.ClickFocus
    assert check(buttons(), 390) == []
    assert check(buttons(focusPolicy=by_mouse), 390) == ["out of Tab's reach"]
    assert check(buttons(focusPolicy=by_mouse, enabled=False), 390) == []


def test_a_field_that_keeps_tab_to_itself_is_found(check):
    def form(**options):
        return [QPushButton("Back"), named(QPlainTextEdit(**options)), QPushButton("Play")]

    assert "out of Tab's reach" in check(form(), 390)
    assert check(form(tabChangesFocus=True), 390) == []


@pytest.mark.parametrize(
    ("colour", "faults"), [("#909090", ["faint"]), ("#60000000", ["faint"]), ("#505050", [])]
)
def test_faint_text_is_found(check, colour, faults):
    def paint(painter, width):
        painter.fillRect(0, 0, width, 34, "white")
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(5, 20), WORDS)

    assert check([Painted(paint)], 390) == faults
    assert check([Label(WORDS, colour=QColor(colour))], 390) == faults

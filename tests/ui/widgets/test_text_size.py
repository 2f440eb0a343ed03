"""Text and controls grow with their window, whenever they joined it, and shrink again."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QStyle, QVBoxLayout, QWidget

from fiveofakind_ui.services.settings import Theme
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import Window

LINES = QSize(30, 20)


def resize(window, factor):
    window.resize(LINES * QFontMetrics(QApplication.font()).height() * factor * 1.02)
    for _ in range(3):
        QApplication.processEvents()


def join(parent, widget):
    (parent.layout() or QVBoxLayout(parent)).addWidget(widget)
    widget.show()
    return widget


def growth_of(widget):
    return pytest.approx(widget.font().pointSizeF() / QApplication.font().pointSizeF(), abs=0.06)


def indicator(box):
    return box.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth, None, box)


@pytest.fixture
def player(launch):
    return launch(theme="light")


@pytest.fixture
def window(player):
    window = Window("Any", player.window, lines=LINES)
    window.show()
    return window


def test_what_joins_late_has_the_font_and_follows_it_through_a_change_of_theme(player, window):
    resize(window, 2)
    page = join(window, QWidget())
    measured = QLabel("Measured before it joins")
    measured.sizeHint()
    late = [join(page, QLabel("Late")), join(page, measured)]
    heading = join(page, Label("Heading", size=1.5))
    assert [growth_of(each) for each in (*late, heading)] == [2, 2, 3]
    player.window.settings.change(theme=Theme.DARK)
    resize(window, 1)
    assert [growth_of(each) for each in (*late, heading)] == [1, 1, 1.5]


def test_a_grown_window_can_shrink_again(window):
    page = join(join(window, QWidget()), QWidget())
    label = join(page, QLabel("A line that is nearly as wide as its window"))
    resize(window, 1)
    usual, margin = window.size(), window.layout().contentsMargins().left()
    resize(window, 3)
    assert label.sizeHint().width() > usual.width()
    assert window.layout().contentsMargins().left() == pytest.approx(3 * margin, abs=1)
    resize(window, 1)
    assert (window.size(), window.layout().contentsMargins().left()) == (usual, margin)


def test_controls_grow_with_the_window_and_with_the_zoom(player, window):
    box = join(window, QCheckBox("Real dice"))
    resize(window, 1)
    usual = indicator(box)
    resize(window, 2.5)
    assert indicator(box) > 1.8 * usual
    resize(window, 1)
    assert indicator(box) == usual
    player.window.settings.change(zoom=200)
    QApplication.processEvents()
    assert indicator(box) > 1.4 * usual
    assert growth_of(box) == 1


def test_the_gaps_of_a_late_page_grow_once(window):
    resize(window, 2)
    outer = QVBoxLayout(page := QWidget())
    outer.setSpacing(10)
    outer.addLayout(inner := QVBoxLayout())
    join(window, page)
    assert (outer.spacing(), inner.spacing()) == (20, 20)


def test_an_empty_label_shrinks_again(window):
    resize(window, 1.3)  # Too little for new sizes of controls, which would renew it anyway.
    empty = join(window, QLabel())
    grown = empty.sizeHint().height()
    resize(window, 1)
    assert empty.sizeHint().height() < grown

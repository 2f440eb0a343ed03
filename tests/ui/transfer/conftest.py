import pytest

from fiveofakind_ui.transfer.record_window import RecordWindow
from tests.ui.statistics.visitor import Visitor


@pytest.fixture
def keeper(qtbot, record):
    """Someone at the window in which the record is looked after."""
    visitors = []

    def arrive(games=()):
        record.store.save(games)
        visitors.append(visitor := Visitor(qtbot, lambda parent: RecordWindow(record, parent)))
        visitor.window.show()
        visitor.rest()
        return visitor

    yield arrive
    for visitor in visitors:
        visitor.leave()

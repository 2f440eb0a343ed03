import pytest
from PySide6.QtCore import Qt

from fiveofakind_ui.services.people import People
from fiveofakind_ui.statistics.statistics_window import StatisticsWindow
from tests.ui.statistics.visitor import Visitor


class Reader(Visitor):
    @property
    def lazy_tab(self):
        return self.window.tabs.currentWidget()

    @property
    def page(self):
        assert self.lazy_tab.page.isVisible()
        return self.lazy_tab.page

    @property
    def notice(self):
        placard = self.lazy_tab.placard
        return placard.heading.text() if placard and placard.isVisible() else ""

    def rest(self):
        super().rest()
        while isinstance(self.window, StatisticsWindow) and self.window.coaching.busy:
            self.wait(5)
            super().rest()

    def figure(self, name):
        return self.page.tiles[name].value.text()


@pytest.fixture
def panel(qtbot, qapp, record):
    """Store these games, and open the statistics."""
    readers = []
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def open_panel(games=(), *, tab="Overview", person=None, rules=None):
        record.store.save(games)
        reader = Reader(qtbot, lambda root: StatisticsWindow(record, People(record, root), root))
        readers.append(reader)
        reader.window.present(person, rules)
        reader.rest()
        if tab:
            reader.tab(tab)
        return reader

    yield open_panel
    for reader in readers:
        reader.leave()

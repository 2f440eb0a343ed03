from functools import cache

from PySide6.QtWidgets import QScrollArea

from fiveofakind.storage.store import Store
from fiveofakind_ui.statistics.pages.family import Family
from fiveofakind_ui.widgets.charts.figure import Figure
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG
from tests.ui.statistics.games import noon
from tests.ui.statistics.visitor import Visitor

OTHERS = [ALIKE[:3], ["bubba:normal"], ["earl:hard", "hank:easy", "bubba:easy", *ALIKE[4:]], []]


@cache
def games():
    return [
        play_randomly(new_game(LONG, *others, id=f"day-{day}", started=noon(day)), day)
        for day, others in enumerate(OTHERS * 2)
    ]


def test_every_page_as_charts_and_as_tables(start, tmp_path):
    Store(tmp_path).save(games())
    player = start()
    player.window.commands.statistics.trigger()
    window, found = player.window.statistics, []
    player.wait_for(lambda: window.coaching.grading and not window.coaching.busy)
    for tab in window.lazy_tabs:
        window.tabs.setCurrentWidget(tab)
        Visitor.rest(player)
        grows = tab.findChildren(QScrollArea) if tab.kind is Family else []
        found += misfits(window, names=ALIKE, scrolling=grows)
        for figure in (figures := tab.findChildren(Figure)):
            figure.switch.click()
        found += misfits(window, names=ALIKE) if figures else []
    assert not found, "\n".join(found)
    window.people_button.click()
    Visitor.rest(player)
    assert not misfits(player.dialog, names=ALIKE)


def test_an_empty_record(start):
    player = start()
    player.window.commands.statistics.trigger()
    Visitor.rest(player)
    assert not misfits(player.window.statistics)

from PySide6.QtWidgets import QScrollArea

from fiveofakind.storage.store import Store
from fiveofakind_ui.practice.example import ExampleWindow
from fiveofakind_ui.statistics.pages.habits import Habits
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.practice.pupil import begin
from tests.ui.statistics.visitor import Visitor


def test_every_problem_its_explanation_and_the_end(start):
    pupil, found = begin(start("--human Sam")), []
    while pupil.window.exercises:
        found += misfits(pupil.window)
        pupil.answer_wrongly()
        found += misfits(pupil.window, scrolling=pupil.board.findChildren(QScrollArea))
        pupil.press("Return")
    found += misfits(pupil.window)
    assert not found, "\n".join(found)


def test_every_habit_and_an_example(start, tmp_path):
    Store(tmp_path).save([play_randomly(new_game(), seed) for seed in range(3)])
    player = start()
    player.window.commands.statistics.trigger()
    window, found = player.window.statistics, []
    (tab,) = (tab for tab in window.lazy_tabs if tab.kind is Habits)
    window.tabs.setCurrentWidget(tab)
    player.wait_for(lambda: window.coaching.grading and not window.coaching.busy)
    Visitor.rest(player)
    for row in range(tab.page.habits.model().rowCount()):
        tab.page.habits.go_to(row)
        found += misfits(window)
    tab.page.examples[0].open.click()
    Visitor.rest(player)
    example = window.findChild(ExampleWindow)
    found += misfits(example, scrolling=example.board.findChildren(QScrollArea))
    assert not found, "\n".join(found)

"""The statistics panel. It reads the record off the UI thread and hands the pages a dashboard."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from fiveofakind.coach.habits import Habit
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.progress import Progress
from fiveofakind.statistics.dashboard import Dashboard, Query, dashboard
from fiveofakind.statistics.figures import Entry
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.people import People
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.coaching import Coaching
from fiveofakind_ui.statistics.edit_record import RecordEditor
from fiveofakind_ui.statistics.filters import Filters
from fiveofakind_ui.statistics.lazy_tab import LazyTab, Notice
from fiveofakind_ui.statistics.pages.fairness import Fairness
from fiveofakind_ui.statistics.pages.family import Family
from fiveofakind_ui.statistics.pages.habits import Habits
from fiveofakind_ui.statistics.pages.history import History
from fiveofakind_ui.statistics.pages.opponents import Opponents
from fiveofakind_ui.statistics.pages.overview import Overview
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.statistics.pages.scores import Scores
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import rules_name, short_name
from fiveofakind_ui.widgets.windows import GAP, Dialog, Status, Tabs, button

if TYPE_CHECKING:
    from fiveofakind.coach.mistakes import Mistake


class StatisticsWindow(Dialog):
    continue_requested = Signal(str)
    practice_requested = Signal(str, RuleSet, object)

    def __init__(self, record: Record, people: People, parent: QWidget) -> None:
        super().__init__(tr("Statistics"), parent, lines=QSize(66, 42))
        self.dashboard: Dashboard | None = None
        self._record, self._people = record, people
        self._just_opened = False
        self._query = Query()
        self._trouble = ""
        self._loading: Job[Dashboard] | None = None
        self._stale = True

        self.filters = Filters()
        self.tabs = Tabs(tr("Statistics"))
        self.lazy_tabs: list[LazyTab] = []
        for title, kind in (
            (tr("Family"), Family),
            (tr("Overview"), Overview),
            (tr("Coach"), Habits),
            (tr("Scores"), Scores),
            (tr("Opponents"), Opponents),
            (tr("History"), History),
            (tr("Dice"), Fairness),
        ):
            tab = LazyTab(kind, record)
            tab.built.connect(self._adopt)
            self.lazy_tabs.append(tab)
            self.tabs.addTab(tab, title)
        self.status = Status()
        self.coaching = Coaching(record, self.status)
        self._editor = RecordEditor(record, self)
        self.people_button = button(tr("People…"), self._show_people)
        self.undo_button = button(tr("Undo Delete"), self._editor.undo_deletion)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._editor.undo_deletion)
        self._lay_out()

        record.changed.connect(self._record_changed)
        self.filters.changed.connect(self._filters_changed)
        self.tabs.currentChanged.connect(self._show_tab)
        self.coaching.learnt.connect(self._show_tab)
        self.coaching.findings_grew.connect(self._findings_grew)
        self._editor.busy.connect(self._changing)
        self._editor.can_undo.connect(self._offer_undo)
        people.changed.connect(self._record_changed)
        record.renamed.connect(self._follow_person)

    def _lay_out(self) -> None:
        self.body.addWidget(self.tabs, 1)
        self.lazy_tabs[0].put_on_top(self.filters)
        foot = self.foot
        foot.setSpacing(6)
        for each in (self.people_button, self.undo_button):
            foot.addWidget(each)
        foot.addSpacing(GAP)
        foot.addWidget(self.status, 1)
        self.add_close_button()
        self.undo_button.hide()
        self.tabs.setFocus()

    def present(self, person: str | None, rules: RuleSet | None) -> None:
        """Show and raise the panel. None leaves the choice to the latest game."""
        self.filters.widen()
        self._just_opened = not self.isVisible()
        self._query, self._stale = Query(person, rules), True
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            if self._loading:
                self._loading.cancel()
            self.coaching.stop()
            self._editor.forget_deletion()

    def _record_changed(self) -> None:
        self._stale = True
        if self.isVisible():
            self._load(keep_stranger=False)

    def _filters_changed(self) -> None:
        self._query = self.filters.query()
        self._load()

    def _load(self, *, keep_stranger: bool = True) -> None:
        query, known = self._query, None if self._stale else self.dashboard
        hidden = self._people.hidden

        def work(store: Store, _progress: Progress) -> Dashboard:
            games = known.games if known else store.summaries()
            return dashboard(games, query, hidden, keep_stranger=keep_stranger)

        if self._loading:
            self._loading.cancel()
        if not known:
            self.coaching.stop()
        self._loading = self._record.use(self, work, self._loaded, failed=self._not_loaded)

    def _loaded(self, loaded: Dashboard) -> None:
        self.dashboard, self._trouble, self._stale = loaded, "", False
        self.filters.present(loaded)
        for index, tab in enumerate(self.lazy_tabs):
            self.tabs.setTabVisible(index, tab.kind.has_something_for(loaded))
        if self._just_opened and Family.has_something_for(loaded):
            self.tabs.setCurrentIndex(0)
        self._just_opened = False
        self._query = self.filters.query()
        self.coaching.serve(loaded)
        self._show_tab()

    def _not_loaded(self, why: str) -> None:
        self.dashboard, self._trouble = None, why
        self.filters.setEnabled(False)
        self._show_tab()

    def _show_tab(self) -> None:
        tab, shown = self.lazy_tabs[self.tabs.currentIndex()], self.dashboard
        tab.put_on_top(self.filters)
        self.filters.setVisible(tab.kind is not Family)
        if self._trouble:
            heading = tr("The statistics cannot be shown")
            tab.present_notice(Notice(heading, self._trouble, tr("Retry"), self._load))
        elif shown and (shown.entries or (shown.games and tab.kind.covers_record)):
            tab.present(shown, self.coaching.perfect.get(shown.wanted.rules))
            if tab.page:
                tab.page.present_grading(self.coaching.grading)
        elif shown:
            tab.present_notice(self._why_empty(shown))
        self._order_focus(tab)

    def _order_focus(self, tab: LazyTab) -> None:
        """A page is built late, which would put it after the buttons at the foot."""
        previous: QWidget = self.tabs.tabBar()
        page = tab.findChildren(QWidget)
        for widget in sorted(page, key=lambda each: not self.filters.isAncestorOf(each)):
            stops = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if stops and widget.window() is self:
                self.setTabOrder(previous, widget)
                previous = widget

    def _why_empty(self, shown: Dashboard) -> Notice:
        name = short_name(shown.wanted.person)
        if shown.any_unfiltered:
            text = tr("{name} has games under these rules, but the filters hide them all.")
            return Notice(
                tr("No games match"), text.format(name=name), tr("Reset the Filters"), self._widen
            )
        if latest := shown.latest_rules:
            text = tr("Each rule set has its own statistics. {name} last played {rules}.")
            return Notice(
                tr("No games under these rules"),
                text.format(name=name, rules=rules_name(latest)),
                tr("Show {rules}").format(rules=rules_name(latest)),
                partial(self.present, shown.wanted.person, latest),
            )
        return Notice(
            tr("No games for {name} yet").format(name=name) if name else tr("No games yet"),
            tr(
                "Every game counts from its first roll. Play one, or import your games from "
                "another computer."
            ),
            tr("Import…"),
            self._import,
        )

    def _widen(self) -> None:
        self.filters.widen()
        self._filters_changed()

    def _findings_grew(self) -> None:
        for tab in self.lazy_tabs:
            if tab.kind is Overview:
                tab.outdate()
        self._show_tab()

    def _adopt(self, page: StatisticsPage) -> None:
        page.continue_requested.connect(self.continue_requested)
        page.continue_requested.connect(self.hide)
        page.replay_requested.connect(self._replay)
        page.review_requested.connect(self._review)
        page.deletion_requested.connect(self._delete)
        page.mistake_requested.connect(self._show_mistake)
        page.practice_requested.connect(self._practise)

    def _show_mistake(self, mistake: "Mistake") -> None:
        from fiveofakind_ui.practice.example import ExampleWindow

        ExampleWindow(mistake, self).show()

    def _practise(self, habit: Habit | None) -> None:
        if self.dashboard:
            wanted = self.dashboard.wanted
            self.practice_requested.emit(wanted.person, wanted.rules, habit)

    def _replay(self, game_id: str) -> None:
        from fiveofakind_ui.review.replay import ReplayWindow

        self._open(game_id, partial(ReplayWindow, record=self._record))

    def _review(self, game_id: str) -> None:
        from fiveofakind_ui.review.review_window import ReviewWindow

        self._open(game_id, partial(ReviewWindow, record=self._record))

    def _open(self, game_id: str, window: Callable[[Game, QWidget], QWidget]) -> None:
        def found(game: Game | None) -> None:
            if game:
                window(game, self).show()
            else:  # Deleted from outside, so the list is out of date.
                self._record_changed()

        self._record.use(self, lambda store, _: store.game(game_id), found)

    def _import(self) -> None:
        from fiveofakind_ui.transfer.importing import Importer

        Importer(self, self._record).choose_file()

    def _show_people(self) -> None:
        from fiveofakind_ui.people.people_window import PeopleWindow

        PeopleWindow(self._people, self._record, self).open()

    def _delete(self, entry: Entry) -> None:
        self._editor.delete(entry.game, self.dashboard.games if self.dashboard else [])

    def _follow_person(self, old: str, new: str) -> None:
        if person_key(self._query.person or "") == person_key(old):
            self._query = self._query._replace(person=new)

    def _offer_undo(self, offered: bool) -> None:
        self.undo_button.setVisible(offered)
        if offered and self.focusWidget() is self.people_button:  # Qt has passed it on to there.
            self.undo_button.setFocus()

    def _changing(self, busy: bool) -> None:
        if busy:
            self.status.working(tr("Changing the record…"))
        else:
            self.status.say("")

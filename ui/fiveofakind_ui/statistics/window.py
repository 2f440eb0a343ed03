"""The statistics panel. It reads the record off the UI thread and hands the pages a digest."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind.statistics.dashboard import Digest, Wish, digest
from fiveofakind.storage.store import Store
from fiveofakind_ui.dialogs.transfer import export_games, import_games
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.coaching import Coaching
from fiveofakind_ui.statistics.edit_record import Upkeep
from fiveofakind_ui.statistics.fairness import Fairness
from fiveofakind_ui.statistics.filters import Filters
from fiveofakind_ui.statistics.history import History
from fiveofakind_ui.statistics.lazy_tab import Leaf, Notice
from fiveofakind_ui.statistics.opponents import Opponents
from fiveofakind_ui.statistics.overview import Overview
from fiveofakind_ui.statistics.page import Page, short_name
from fiveofakind_ui.statistics.scores import Scores
from fiveofakind_ui.statistics.skill import SkillAndLuck
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import rules_name
from fiveofakind_ui.widgets.windows import GAP, Status, Tabs, Window, button


class StatisticsWindow(Window):
    def __init__(self, record: Record, parent: QWidget) -> None:
        super().__init__(tr("Statistics"), parent, lines=QSize(62, 37))
        self.digest: Digest | None = None
        self._record = record
        self._wish = Wish()
        self._trouble = ""
        self._loading: Job[Digest] | None = None
        self._stale = True

        self.filters = Filters()
        self.tabs = Tabs(tr("Statistics"))
        self.leaves: list[Leaf] = []
        for title, kind in (
            (tr("Overview"), Overview),
            (tr("Scores"), Scores),
            (tr("Opponents"), Opponents),
            (tr("Skill and Luck"), SkillAndLuck),
            (tr("History"), History),
            (tr("Dice"), Fairness),
        ):
            leaf = Leaf(kind, record)
            leaf.built.connect(self._adopt)
            self.leaves.append(leaf)
            self.tabs.addTab(leaf, title)
        self.status = Status()
        self.coaching = Coaching(record, self.status)
        self._upkeep = Upkeep(record, self)
        self.import_button = button(tr("Import…"), self._import)
        self.export_button = button(tr("Export…"), self._export)
        self.rename_button = button(tr("Rename…"), self._rename)
        self.clear_button = button(tr("Clear…"), self._upkeep.clear)
        self._lay_out()

        record.changed.connect(self._record_changed)
        self.filters.changed.connect(self._filters_changed)
        self.tabs.currentChanged.connect(self._show_leaf)
        self.coaching.perfect_known.connect(self._show_leaf)
        self.coaching.findings_grew.connect(self._findings_grew)
        self._upkeep.busy.connect(self._changing)
        record.renamed.connect(self._follow_person)

    def _lay_out(self) -> None:
        layout, foot = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(14, 10, 14, 12)
        layout.setSpacing(GAP)
        layout.addWidget(self.filters)
        layout.addWidget(self.tabs, 1)
        layout.addLayout(foot)
        foot.setSpacing(6)
        for each in (self.import_button, self.export_button, self.rename_button, self.clear_button):
            foot.addWidget(each)
        foot.addSpacing(GAP)
        foot.addWidget(self.status, 1)
        foot.addWidget(button(tr("Close"), self.reject))
        self.tabs.setFocus()

    def present(self, person: str | None, rules: RuleSet | None) -> None:
        """Show and raise the panel. None leaves the choice to the latest game."""
        self.filters.widen()
        self._wish, self._stale = Wish(person, rules), True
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

    def _record_changed(self) -> None:
        self._stale = True
        if self.isVisible():
            self._load(keep_stranger=False)

    def _filters_changed(self) -> None:
        self._wish = self.filters.wish()
        self._load()

    def _load(self, *, keep_stranger: bool = True) -> None:
        wish, known = self._wish, None if self._stale else self.digest

        def work(store: Store, _progress: Progress) -> Digest:
            games = known.games if known else store.summaries()
            return digest(games, wish, keep_stranger=keep_stranger)

        if self._loading:
            self._loading.cancel()
        if not known:
            self.coaching.stop()
        self._loading = self._record.use(self, work, self._loaded, failed=self._not_loaded)

    def _loaded(self, loaded: Digest) -> None:
        self.digest, self._trouble, self._stale = loaded, "", False
        self.filters.present(loaded)
        self._wish = self.filters.wish()
        self.rename_button.setEnabled(loaded.wanted.person in loaded.people)
        self.clear_button.setEnabled(bool(loaded.games))
        self._show_leaf()
        self.coaching.serve(loaded)

    def _not_loaded(self, why: str) -> None:
        self.digest, self._trouble = None, why
        for each in (self.filters, self.rename_button, self.clear_button):
            each.setEnabled(False)
        self._show_leaf()

    def _show_leaf(self) -> None:
        leaf, shown = self.leaves[self.tabs.currentIndex()], self.digest
        if self._trouble:
            heading = tr("The statistics cannot be shown")
            leaf.present_notice(Notice(heading, self._trouble, tr("Retry"), self._load))
        elif shown and (shown.entries or (shown.games and leaf.kind.covers_record)):
            leaf.present(shown, self.coaching.perfect.get(shown.wanted.rules))
        elif shown:
            leaf.present_notice(self._why_empty(shown))
        self._order_focus(leaf)

    def _order_focus(self, leaf: Leaf) -> None:
        """A page is built late, which would put it after the buttons at the foot."""
        previous: QWidget = self.tabs.tabBar()
        for widget in leaf.findChildren(QWidget):
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                self.setTabOrder(previous, widget)
                previous = widget

    def _why_empty(self, shown: Digest) -> Notice:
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
        for leaf in self.leaves:
            if leaf.kind is SkillAndLuck:
                leaf.outdate()
        self._show_leaf()

    def _adopt(self, page: Page) -> None:
        page.replay_wanted.connect(self._replay)
        page.review_wanted.connect(self._review)
        page.deletion_wanted.connect(self._upkeep.delete)

    def _replay(self, game_id: str) -> None:
        from fiveofakind_ui.review.replay import ReplayWindow

        self._open(game_id, ReplayWindow)

    def _review(self, game_id: str) -> None:
        from fiveofakind_ui.review.window import ReviewWindow

        self._open(game_id, ReviewWindow)

    def _open(self, game_id: str, window: Callable[[Game, QWidget], QWidget]) -> None:
        def found(game: Game | None) -> None:
            if game:
                window(game, self).show()
            else:  # Deleted from outside, so the list is out of date.
                self._record_changed()

        self._record.use(self, lambda store, _: store.game(game_id), found)

    def _import(self) -> None:
        import_games(self, self._record)

    def _export(self) -> None:
        export_games(self, self._record)

    def _rename(self) -> None:
        if self.digest:
            self._upkeep.rename(self.digest)

    def _follow_person(self, _old: str, name: str) -> None:
        self._wish = self._wish._replace(person=name)

    def _changing(self, busy: bool) -> None:
        if busy:
            self.status.working(tr("Changing the record…"))
        else:
            self.status.say("")

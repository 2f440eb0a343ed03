"""Every game, to sort, continue, replay, review or delete."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout

from fiveofakind.game.seats import Difficulty
from fiveofakind.statistics.dashboard import Dashboard, every_game
from fiveofakind.statistics.figures import Entry
from fiveofakind.statistics.summary import CardSummary, Outcome, State
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import Scope, StatisticsPage
from fiveofakind_ui.text.language import date_and_time, number, tr
from fiveofakind_ui.text.words import difficulty_name, rules_name, short_name, with_figures
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import button

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_BEST_FIRST: dict[str, int] = {
    result: rank for rank, result in enumerate([*Outcome, *reversed(State)])
}


class History(StatisticsPage):
    covers_record = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.panel = Panel("")
        self.scope = Scope()
        self.table: ItemTable[Entry] = ItemTable(tr("History"))
        self.table.order = 0, True
        self.replay = button(tr("Open"), self._replay)
        self.resume = button(tr("Continue"), self._continue)
        self.review = button(tr("Review"), self._review)
        self.delete = button(tr("Delete…"), self._delete)

        hint = Label(
            tr("Click a heading to sort, or press Space in its column."), muted=True, wrap=True
        )
        actions = QHBoxLayout()
        self.grid.addWidget(self.panel)
        self.panel.heading.addWidget(self.scope)
        self.panel.body.addWidget(self.table, 1)
        self.panel.body.addSpacing(4)
        self.panel.body.addLayout(actions)
        actions.addWidget(hint, 1)
        for each in (self.resume, self.replay, self.review, self.delete):
            actions.addWidget(each)

        self.scope.clicked.connect(self._list)
        self.table.opened.connect(self._replay)
        self.table.current_changed.connect(self._offer_actions)
        key = QShortcut(QKeySequence.StandardKey.Delete, self.table)
        key.setContext(Qt.ShortcutContext.WidgetShortcut)
        key.setAutoRepeat(False)
        key.activated.connect(self.delete.click)
        self._offer_actions()

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        self._dashboard = dashboard
        self._list()

    def _list(self) -> None:
        dashboard = self._dashboard
        if self.scope.follow(dashboard):
            self.work_out(lambda _: every_game(dashboard.games), self._show)
        else:
            self.work_out(lambda _: dashboard.entries, self._show)

    def _show(self, entries: list[Entry]) -> None:
        """The selection stays with its game or, if that is gone, in its place."""
        before, row = self.table.current, max(0, self.table.currentIndex().row())
        self.panel.title.setText(tr("%Ln game(s)", n=len(entries)))
        self.panel.explain("" if entries else tr("No games match the filters."))
        self.table.present(_columns(), entries[::-1])
        if before:
            listed = enumerate(self.table.rows.items)
            row = next((n for n, entry in listed if entry.game.id == before.game.id), row)
        self.table.go_to(row)

    def _offer_actions(self) -> None:
        entry = self.table.current
        self.replay.setEnabled(entry is not None)
        self.resume.setVisible(entry is not None and entry.game.state == State.PLAYING)
        self.delete.setEnabled(entry is not None and entry.game.state != State.PLAYING)
        self.review.setEnabled(self.delete.isEnabled() and not (entry and entry.card.only_total))

    def _replay(self) -> None:
        if entry := self.table.current:
            self.replay_requested.emit(entry.game.id)

    def _continue(self) -> None:
        if entry := self.table.current:
            self.continue_requested.emit(entry.game.id)

    def _review(self) -> None:
        if entry := self.table.current:
            self.review_requested.emit(entry.game.id)

    def _delete(self) -> None:
        if entry := self.table.current:
            self.deletion_requested.emit(entry)


def _columns() -> list[Column[Entry]]:
    return [
        Column(tr("Started"), lambda e: date_and_time(e.game.started), lambda e: e.game.sorts_at),
        Column(tr("Player"), lambda e: short_name(e.card.name), lambda e: e.card.name.casefold()),
        Column(tr("Rules"), lambda e: rules_name(e.game.rules), lambda e: rules_name(e.game.rules)),
        Column(tr("Result"), _result, lambda e: _BEST_FIRST[_ending(e)]),
        Column(tr("Opponents"), _rivals, _first_rival, elastic=True, briefly=_fewer_rivals),
        Column(tr("Notes"), _notes, _noted_first, elastic=True, briefly=_fewer_notes),
        Column(
            tr("Score"),
            lambda e: number(e.card.total) if e.card.full else f"({number(e.card.total)})",
            lambda e: e.card.total,
            numeric=True,
            bold=True,
        ),
    ]


def _ending(entry: Entry) -> str:
    return State.ABANDONED if entry.card.left else entry.card.outcome or entry.game.state


def _result(entry: Entry) -> str:
    if entry.card.left:
        return tr("Left early")
    names: dict[str, str] = {
        Outcome.WIN: tr("Win", "a result"),
        Outcome.DRAW: tr("Draw", "a result"),
        Outcome.LOSS: tr("Loss", "a result"),
        State.FINISHED: tr("Finished"),
        State.ABANDONED: tr("Abandoned"),
        State.PLAYING: tr("In progress"),
    }
    return names[_ending(entry)]


def _notes(entry: Entry) -> str:
    card = entry.card
    notes = {
        tr("assisted"): card.assisted,
        tr("challenge"): entry.game.challenge,
        tr("match"): entry.game.match,
        tr("totals only") if card.only_total else tr("real dice"): card.real_dice,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def _fewer_notes(entry: Entry) -> Iterator[str]:
    notes = _notes(entry).split(", ")
    for named in range(len(notes) - 1, 0, -1):
        yield f"{', '.join(notes[:named])} +{len(notes) - named}"


def _noted_first(entry: Entry) -> int:
    card, challenge = entry.card, bool(entry.game.challenge)
    return -(4 * card.assisted + 2 * challenge + card.real_dice)


def _rivals(entry: Entry) -> str:
    return with_figures((_rival(card), number(card.total)) for card in entry.rivals)


def _fewer_rivals(entry: Entry) -> Iterator[str]:
    names = [short_name(card.name) for card in entry.rivals]
    yield ", ".join(names)
    for named in range(len(names) - 1, 0, -1):
        yield f"{', '.join(names[:named])} +{len(names) - named}"
    if len(names) > 1:
        yield tr("%Ln opponent(s)", n=len(names))


def _rival(card: CardSummary) -> str:
    if card.left:
        return tr("{name} (left)").format(name=short_name(card.name))
    level = f" ({difficulty_name(Difficulty(card.difficulty))})" if card.difficulty else ""
    return f"{short_name(card.name)}{level}"


def _first_rival(entry: Entry) -> str:
    cards = entry.game.cards
    return cards[entry.card.seat == 0].name.casefold() if len(cards) > 1 else ""

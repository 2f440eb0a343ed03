"""The one way for a game to come to the table, or to be given up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.stored import keep_score_to_beat
from fiveofakind.game.amendments import Amendment, allows, can_join
from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing, next_game, player_key
from fiveofakind.game.rematch import rematch, restart
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Match, Setup, new_id
from fiveofakind.session import Session
from fiveofakind.statistics.matches import seat_of
from fiveofakind.statistics.streaks import must_abandon
from fiveofakind.statistics.summary import GameSummary, State, summarize
from fiveofakind.storage import lookups
from fiveofakind_ui.current_game import sharing
from fiveofakind_ui.current_game.questions import ask_about_abandoning
from fiveofakind_ui.current_game.standings import Standings
from fiveofakind_ui.services.people import People
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.narration import standing
from fiveofakind_ui.widgets.portraits import use_looks
from fiveofakind_ui.widgets.questions import Answer


class GamesController(QObject):
    table_requested = Signal()
    """A game was started or continued, and its table is to be shown."""
    game_deleted = Signal()
    """The finished game on the table has left the record."""
    looks_changed = Signal()
    """Someone has another portrait or colour."""

    def __init__(self, record: Record, window: QWidget) -> None:
        super().__init__(window)
        self._record = record
        self.session: Session | None = None
        """There is none until the first game, and from then on always the same."""
        self.dialog_parent: Callable[[], QWidget] = lambda: window
        self._abandoned_matches: set[Match] = set()
        self._deleted: Game | None = None
        self.people = People(record, self)
        self.people.changed.connect(self._use_looks)
        self._use_looks()
        self.standings = Standings(record, self)
        record.changed.connect(self.refresh)

    @property
    def game(self) -> Game | None:
        return self.session.game if self.session else None

    @property
    def can_return_to_table(self) -> bool:
        game = self.game
        return bool(game and not game.abandoned and game is not self._deleted)

    @property
    def standing(self) -> Standing | None:
        return self.standings.standing_with(self.game) if self.game else None

    @property
    def match_goes_on(self) -> bool:
        match, now = self.game and self.game.setup.match, self.standing
        return bool(match and match not in self._abandoned_matches and not (now and now.over))

    @property
    def someone_can_join(self) -> bool:
        game, now = self.game, self.standing
        later = bool(game and game.setup.match and not (now and now.played == 0))
        return bool(game and can_join(game, later_in_a_match=later))

    @property
    def result_to_share(self) -> Challenge | None:
        """That of the challenge on the table, if its person has played it to the end."""
        game = self.game
        if (
            game
            and game.finished
            and game.setup.challenge
            and not (game.seats[0].computer or game.seats[0].left)
        ):
            return Challenge(game.setup.challenge, game.rules, game.cards[0].total)
        return None

    def copy_result(self, button: QPushButton | None = None) -> None:
        if (game := self.game) and (result := self.result_to_share):
            assisted = summarize(game).cards[0].assisted or self.standings.attempt.repeated
            sharing.copy_result(result, button, assisted=assisted)

    def resume(self) -> None:
        """At the start of the program: go on with the game that was not put aside, if any."""
        if game := self._record.game_to_resume():
            self.session = Session(self._record, game)

    def refresh(self) -> None:
        if self.session:
            self.session.refresh()
            self.standings.follow(game := self.session.game)
            gone = game.finished and self._record.glance(lambda s: not s.game(game.setup.id))
            self._deleted = game if gone else None
            if gone:
                self.game_deleted.emit()

    def start(self, setup: Setup) -> None:
        self.refresh()
        self._make_way(setup, abandoning=[])

    def take_up(self, challenge: Challenge, person: str) -> None:
        """Continue it if the person is in the middle of it, or else start it."""
        if challenge.to_beat is not None:
            self._record.change(lambda store, _: keep_score_to_beat(store, person, challenge))
        setup = challenge.setup(person)
        wanted = (setup.challenge, setup.rules, [player_key(seat) for seat in setup.seats])
        for game in self._record.unfinished():
            players = [player_key(seat_of(card)) for card in game.cards if not card.left]
            if (game.challenge, game.rules, players) == wanted:
                self.continue_game(game.id)
                return
        self.start(setup)

    def restart(self) -> None:
        """The same seats afresh, abandoning the game on the table."""
        if (game := self.game) and game.in_progress:
            question = tr("Abandon this game and restart with the same players?")
            if game.setup.challenge and game.begun:
                question = tr(
                    "Abandon this game and restart? "
                    "The dice will be the same, so it will count as assisted."
                )
            again = partial(self._make_way, next_game(game), [game.setup.id])
            self._ask([summarize(game)], question, again)
        elif game and game.setup.match:
            self.rematch()
        elif game:
            self.start(restart(game.setup))

    def rematch(self) -> None:
        """The next game of the match, or a new match like it, or else a plain rematch."""
        if (game := self.game) and self.match_goes_on:
            self._continue_match(game)
        elif game:
            match = game.setup.match and game.setup.match._replace(id=new_id())
            self.start(replace(rematch(game.setup), match=match))

    def play_again(self, seats: tuple[Seat, ...]) -> None:
        """Another game under the same rules, for these seats."""
        if game := self.game:
            self.start(restart(replace(game.setup, seats=seats, challenge=None)))

    def continue_game(self, game_id: str) -> None:
        """The game on the table is put aside, which loses nothing and so needs no question."""
        self.refresh()
        if self.game and self.game.setup.id == game_id:
            self.table_requested.emit()
        elif (game := self._record.game(game_id)) and game.in_progress:
            self._seat(game, abandoning=[])

    def go_on(self, latest: GameSummary) -> None:
        """Continue this game, or the match in which it was the last to be played."""
        if latest.state == State.PLAYING:
            self.continue_game(latest.id)
        elif game := self._record.game(latest.id):
            self._continue_match(game)

    def amend(self, game_id: str, amendment: Amendment) -> None:
        """Amend the game on the table, unless an import has ended or replaced it meanwhile."""
        session = self.session
        if session and session.game.setup.id == game_id and allows(session.game, amendment):
            session.amend(amendment)

    def abandon(self, game: GameSummary) -> None:
        """A game of a match, finished or not, stands for the whole match."""
        if game.match:
            question = tr("Abandon this match? Its finished games stay in the statistics.")
            at_stake = [game] if game.state == State.PLAYING else []
            then = partial(self._abandon_match, game.match)
            ask_about_abandoning(self.dialog_parent(), self._record, at_stake, question, then)
        else:
            question = tr("Abandon this game? It cannot be continued afterwards.")
            self._ask([game], f"{question}\n\n{standing(game)}", partial(self._abandon, game.id))

    def _use_looks(self) -> None:
        if use_looks(self.people.chosen):
            self.looks_changed.emit()

    def _continue_match(self, latest: Game) -> None:
        """Go on to a match's next game, which may be on the table or put aside already."""
        match, game = latest.setup.match, self.game
        if game and game.in_progress and game.setup.match == match:
            self.table_requested.emit()
        elif begun := [each for each in self._record.unfinished() if each.match == match]:
            self.continue_game(begun[-1].id)
        else:
            self.start(next_game(latest))

    def _abandon_match(self, match: Match) -> None:
        ids = {game.id for game in self._record.unfinished() if game.match == match}
        if (game := self.game) and game.in_progress and game.setup.match == match:
            ids.add(game.setup.id)
        for game_id in ids:
            self._abandon(game_id)
        self._abandoned_matches.add(match)
        self._record.change(lambda store, _: lookups.abandon_match(store, match.id))

    def _abandon(self, game_id: str) -> None:
        if self.session and self.session.game.setup.id == game_id:
            self.session.abandon()
        elif game := self._record.game(game_id):
            self._record.save(game.abandon())

    def _make_way(self, setup: Setup, abandoning: list[str]) -> None:
        """Ask about each game that stands in the way. Nothing changes until all are answered."""
        in_the_way = must_abandon(setup, self._record.unfinished())
        if games := [game for game in in_the_way if game.id not in abandoning]:
            self._ask_about_streak_games(setup, abandoning, games)
            return
        game, begin = self.game, partial(self._seat, Game.new(setup))
        if game and game.in_progress and game.begun and game.setup.id not in abandoning:
            self._ask(
                [summarize(game)],
                tr("A game is in progress. Put it aside to continue later, or abandon it?"),
                partial(begin, [*abandoning, game.setup.id]),
                Answer(tr("&Put It Aside"), partial(begin, abandoning), "P"),
            )
        else:
            begin(abandoning)

    def _ask_about_streak_games(
        self, setup: Setup, abandoning: list[str], games: Sequence[GameSummary]
    ) -> None:
        question = tr(
            "Games against a computer count for a winning streak, so only one can be unfinished "
            "under these rules. Continue this one, or abandon it and start afresh?"
        )
        self._ask(
            games,
            "\n\n".join([question, "\n".join(map(standing, games))]),
            partial(self._make_way, setup, [*abandoning, *(game.id for game in games)]),
            Answer(tr("&Continue It"), partial(self.continue_game, games[-1].id)),
        )

    def _ask(
        self,
        games: Sequence[GameSummary],
        question: str,
        abandon: Callable[[], object],
        instead: Answer | None = None,
    ) -> None:
        if any(game.match for game in games):
            question += "\n\n" + tr("In a match, an abandoned game is played again.")
        ask_about_abandoning(self.dialog_parent(), self._record, games, question, abandon, instead)

    def _seat(self, game: Game, abandoning: list[str]) -> None:
        self.standings.follow(game, after=self.game)
        self.session = self.session or Session(self._record, game)
        self.session.seat(game, filter(None, map(self._record.game, abandoning)))
        self.table_requested.emit()

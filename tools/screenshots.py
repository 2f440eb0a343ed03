"""Make the pictures in docs/pictures from the real window, with seeded games.

xvfb-run -a -s "-screen 0 1600x1000x24" .venv/bin/python tools/screenshots.py
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from statistics import mode
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QCursor, QFont
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind import RULE_SETS, Game, Row, Score, Seat
from fiveofakind.folders import folders
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.challenge import code_of_the_day
from fiveofakind.game.moves import Hold
from fiveofakind.game.paper import on_paper
from fiveofakind.game.seats import Computer, Difficulty, computer_seat
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.opponents.simulate import simulate
from fiveofakind.practice.days import today
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from fiveofakind_ui.app.application import build_window, start_qt
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.app.window import MainWindow
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.services.settings import Theme
from fiveofakind_ui.transfer.importing import Importer

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PERSON = "Ann"
STAND_IN = computer_seat(Computer.HANK, Difficulty.NORMAL)._replace(name=PERSON)
"""Makes the moves of the person in the pictures."""
FAMILY = (PERSON, "Ben", "Grandma", "Tom")
FAULTY_SHEET = PICTURES.parents[1] / "tests" / "inputs" / "swapped-cells.csv"
HOUSE_RULES = read_rules({"base": "plain", "upper_target": 60, "rows": {"two-pairs": {}}})


def games(
    count: int, *rivals: Computer, rules: str = "standard", challenge: str | None = None
) -> list[Game]:
    seats = [STAND_IN, *(computer_seat(rival, Difficulty.HARD) for rival in rivals)]
    played = simulate(RULE_SETS[rules], seats, count, seed=1, challenge=challenge)
    return [game.with_seat(0, Seat(PERSON)) for game in played]


def played_on(day: date, game: Game) -> Game:
    """Without its seed, which would make the card an assisted one."""
    started = datetime.combine(day, time(), UTC)
    return replace(game, setup=replace(game.setup, seed=None, started=started))


def games_of_the_day() -> list[Game]:
    """Of the last weeks, with a few days missed."""
    days = [today() - timedelta(ago) for ago in range(30, 0, -1) if ago not in (9, 16, 17)]
    return [
        played_on(day, *games(1, Computer.EARL, challenge=code_of_the_day(day))) for day in days
    ]


def position(played: list[Game], wanted: Callable[[Game, object], bool]) -> Game:
    """The first moment in mid-game that is wanted, with the move that follows it."""
    moments = (moment for game in played for moment in game.history())
    return next(game for game, move in moments if game.round == 7 and wanted(game, move))


def holds_a_set(game: Game, _move: object) -> bool:
    three_alike = len(game.held) == 3 and len(set(game.held_faces)) == 1
    return not game.to_move and three_alike and game.rolls_left == 1


def nears_a_straight(game: Game, _move: object) -> bool:
    still_open = not game.to_move and Row.LARGE_STRAIGHT not in game.card.rows
    return still_open and not game.held and set(game.dice or ()) == {2, 3, 4, 5}


def bubba_will_boast(game: Game, move: object) -> bool:
    made = Row.LARGE_STRAIGHT
    return (
        game.seat.computer is Computer.BUBBA and move == Score(made) and game.legal_rows[made] > 0
    )


@contextmanager
def opened(app: QApplication, *stored: Game, theme: Theme = Theme.LIGHT) -> Iterator[MainWindow]:
    with TemporaryDirectory() as name:
        Store(Path(name)).save(stored)
        window = build_window(app, folders(Path(name)), parse(["--no-animation"]))
        window.settings.change(theme=theme, sound=False, person=PERSON)
        window.open()
        window.warm_up()
        rest()
        yield window
        window.close()
        stop_jobs()
        window.deleteLater()  # Or it would report that its folder has gone.


def rest() -> None:
    """Until background work is done, and any that follows from it."""
    quiet = 0
    while quiet < 3:
        loop = QEventLoop()
        QTimer.singleShot(200, loop.quit)
        loop.exec()
        quiet = quiet + 1 if threading.active_count() == 1 else 0


def take(name: str, window: QWidget | None) -> None:
    assert window, name
    rest()
    window.grab().save(str(PICTURES / f"{name}.png"), quality=0)
    window.close()


def take_tables(app: QApplication) -> None:
    with opened(
        app, position(games(40, Computer.EARL, Computer.BUBBA), bubba_will_boast)
    ) as window:
        assert window.game_screen
        play = window.game_screen.play
        play.throw()
        dice = play.game.dice
        play.make(Hold(frozenset(at for at, face in enumerate(dice) if face == mode(dice))))
        take("felt", window)
    with opened(
        app, position(games(80, Computer.EARL), nears_a_straight), theme=Theme.DARK
    ) as window:
        window.commands.hint.trigger()
        take("hint", window)
    with opened(app, position(games(80, Computer.EARL), nears_a_straight)) as window:
        window.commands.board.trigger()
        take("board", app.activeModalWidget())
    with opened(app, position(games(40, Computer.BUBBA, rules="1990"), holds_a_set)) as window:
        take("1990", window)


def take_windows(app: QApplication) -> None:
    played = games_of_the_day()
    with opened(app, *played) as window:
        window.commands.challenges.trigger()
        take("calendar", app.activeModalWidget())
        review = ReviewWindow(played[-1], window, window.record)
        review.show()
        take("review", review)
        window.commands.statistics.trigger()
        window.statistics.tabs.setCurrentIndex(2)
        take("coach", window.statistics)
        take("home", window)
    with opened(app) as window:
        named = NamedRules("Sunday rules", HOUSE_RULES)
        window.record.change(lambda store, _: house_rules.keep(store, named))
        rest()
        chooser = window.home.table_setter.rules_chooser
        chooser.rules = HOUSE_RULES
        window.edit_rules(chooser)
        take("house-rules", app.activeModalWidget())


def take_family(app: QApplication) -> None:
    seats = [STAND_IN._replace(name=name) for name in FAMILY]
    evenings = []
    for number, game in enumerate(simulate(RULE_SETS["standard"], seats, 13, seed=2)):
        match = Match(str(number // 3), 3, DecidedBy.POINTS) if number < 12 else None
        people = tuple(Seat(name, real_dice=True) for name in FAMILY)
        paper = Game.new(replace(game.setup, seats=people, match=match))
        for before, turn in islice(game.turn_by_turn(), None if match else 29):
            paper = paper.play(on_paper(before.card, turn))
        evenings.append(played_on(today() - timedelta(28 - 7 * (number // 3)), paper))
    with opened(app, *evenings) as window:
        window.commands.statistics.trigger()
        take("family", window.statistics)
        Importer(window, window.record).import_file(FAULTY_SHEET)
        rest()
        take("preview", app.activeModalWidget())
        take("pad", window)


def main() -> None:
    app = start_qt()
    app.setFont(QFont("DejaVu Sans", app.font().pointSize()))
    QCursor.setPos(app.primaryScreen().geometry().bottomRight())  # Away from the tiles.
    app.setQuitOnLastWindowClosed(False)
    PICTURES.mkdir(exist_ok=True)
    take_tables(app)
    take_windows(app)
    take_family(app)


if __name__ == "__main__":
    main()

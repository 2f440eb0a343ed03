"""Make the pictures in docs/pictures from the real window, with seeded games.

xvfb-run -a -s "-screen 0 1600x1000x24" .venv/bin/python tools/screenshots.py
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind import RULE_SETS, Game, Row, Seat
from fiveofakind.folders import folders
from fiveofakind.game.seats import Computer, Difficulty, computer_seat
from fiveofakind.opponents.simulate import simulate
from fiveofakind.storage.store import Store
from fiveofakind_ui.app.application import build_window, start_qt
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.app.window import MainWindow
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.services.settings import DEFAULT_NAMES, Theme

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
FIRST_DAY = datetime(2026, 9, 1, 19, tzinfo=UTC)
STAND_IN = computer_seat(Computer.HANK, Difficulty.NORMAL)
"""Makes the moves of the person in the pictures."""


def games(count: int, *rivals: Computer, rules: str = "standard") -> list[Game]:
    seats = [STAND_IN._replace(name=DEFAULT_NAMES[0])]
    seats += [computer_seat(rival, Difficulty.HARD) for rival in rivals]
    played = []
    for day, game in enumerate(simulate(RULE_SETS[rules], seats, count, seed=1)):
        setup = replace(game.setup, seed=None, started=FIRST_DAY + timedelta(day))
        played.append(replace(game, setup=setup).with_seat(0, Seat(DEFAULT_NAMES[0])))
    return played


def position(played: list[Game], wanted: Callable[[Game], bool]) -> Game:
    """The first such moment at which the person has dice to look at, in mid-game."""
    moments = (before for game in played for before, _ in game.history())
    return next(
        game
        for game in moments
        if game.dice and not game.to_move and game.round == 7 and wanted(game)
    )


def holds_a_set(game: Game) -> bool:
    return len(game.held) == 3 and len(set(game.held_faces)) == 1 and game.rolls_left == 1


def nears_a_straight(game: Game) -> bool:
    still_open = Row.LARGE_STRAIGHT not in game.card.rows
    return still_open and not game.held and set(game.dice) == {2, 3, 4, 5}


@contextmanager
def opened(app: QApplication, *stored: Game, theme: Theme = Theme.LIGHT) -> Iterator[MainWindow]:
    with TemporaryDirectory() as name:
        Store(Path(name)).save(stored)
        window = build_window(app, folders(Path(name)), parse(["--no-animation"]))
        window.settings.change(theme=theme, sound=False)
        window.open()
        window.warm_up()
        yield window
        window.close()
        stop_jobs()


def take(name: str, window: QWidget, seconds: int = 1) -> None:
    """Give background work so many seconds to show."""
    loop = QEventLoop()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()
    window.grab().save(str(PICTURES / f"{name}.png"), quality=0)
    window.close()


def main() -> None:
    app = start_qt()
    app.setQuitOnLastWindowClosed(False)
    PICTURES.mkdir(exist_ok=True)
    with opened(app) as window:
        take("start", window)
    with opened(app, position(games(40, Computer.BUBBA, Computer.EARL), holds_a_set)) as window:
        take("felt", window)
    duels = games(80, Computer.EARL)
    with opened(app, position(duels, nears_a_straight), theme=Theme.DARK) as window:
        window.commands.hint.trigger()
        take("hint", window, seconds=8)
    with opened(app, position(games(40, Computer.BUBBA, rules="1990"), holds_a_set)) as window:
        take("1990", window)
    with opened(app, *duels) as window:
        review = ReviewWindow(duels[-1], window)
        review.show()
        take("review", review, seconds=4)
        window.statistics.present(None, None)
        window.statistics.tabs.setCurrentIndex(1)
        take("statistics", window.statistics, seconds=10)


if __name__ == "__main__":
    main()

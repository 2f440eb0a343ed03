import json

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from fiveofakind import session
from fiveofakind.coach import advice, standings
from fiveofakind.game.dice import parse_roll, seeded_dice
from fiveofakind.game.rules import DEFAULT_RULES
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.widgets.theme import LIGHT, style_sheet
from tests.ui.player import Player


@pytest.fixture(scope="session")
def qapp_args():
    return ["fiveofakind", "-style=fusion"]


@pytest.fixture(autouse=True)
def _tidy_application(qapp):
    font, palette = qapp.font(), qapp.palette()
    QLocale.setDefault(QLocale("en_GB"))
    # As in the game, whichever test ran before: the style sheet changes sizes and fonts.
    qapp.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if not qapp.styleSheet():
        qapp.setStyleSheet(style_sheet(LIGHT))
    qapp.setDoubleClickInterval(0)  # Tests press faster than any finger.
    yield
    stop_jobs()
    for translator in qapp.findChildren(QTranslator):
        translator.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qapp.setFont(font)
    qapp.setPalette(palette)


@pytest.fixture(scope="session", autouse=True)
def _coach_prepared(_own_cache):
    """Or every short test would begin to solve the standard rules, and stop halfway."""
    advice.prepare(DEFAULT_RULES)


@pytest.fixture(autouse=True)
def _opponents_measured_roughly(monkeypatch):
    monkeypatch.setattr(standings, "GAMES", 4)


@pytest.fixture
def record(qapp, tmp_path):
    yield Record(tmp_path)
    stop_jobs()


@pytest.fixture(autouse=True)
def load_dice(monkeypatch):
    """``load_dice("33156", "33322")`` sets the next throws. A held die keeps its face."""
    coming = []
    seeded = seeded_dice(0)
    monkeypatch.setattr(session, "fair_dice", lambda n: coming.pop(0) if coming else seeded(n))
    return lambda *rolls: coming.extend(map(parse_roll, rolls))


@pytest.fixture
def launch(qtbot, tmp_path):
    """Start the game with these flags and settings, closing the window that was open before."""
    players, font = [], QApplication.font()

    def start(flags="", *, game=None, size=(1040, 680), animation="off", **settings):
        while players:
            players.pop().leave()
        if game:
            Store(tmp_path).save([game])
        QApplication.setFont(font)  # The game takes it for the system's.
        file = tmp_path / "settings.json"
        kept = json.loads(file.read_bytes()) if file.exists() else {}
        wanted = {"sound": False, "language": "en", "animation": animation} | settings
        file.write_text(json.dumps(kept | wanted))
        players.append(Player(qtbot, [*flags.split(), "--data-dir", str(tmp_path)], size))
        return players[0]

    yield start
    for player in players:
        player.leave()

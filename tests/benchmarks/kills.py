"""Kill play and import at random moments, and check the record after every kill.

python -m tests.benchmarks.kills [KILLS]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

from fiveofakind.formats.gamefile import line_of, write_lines
from fiveofakind.formats.notation import write_game
from fiveofakind.formats.values import one_line
from fiveofakind.session import Session
from fiveofakind.statistics import figures as statistics
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.database import is_sound
from fiveofakind.storage.importing import import_games
from fiveofakind.storage.store import Store
from tests.helpers import STANDARD, new_game, play_randomly

ROOT = Path(__file__).parents[2]
KILLS_PER_RECORD = 50
"""Then a new record is begun, so that kills also meet its creation."""


class Log:
    """What the victim is about to store, and when it has shown it. None deletes a game."""

    def __init__(self, folder):
        self._file = (folder / "log").open("wb", buffering=0)

    def storing(self, records):
        self._file.write(f"{json.dumps(records)}\n".encode())

    def shown(self, *_move):
        self._file.write(b"shown\n")


def play(folder, choices, log):
    class Logged(Autosave):
        def save(self, *games):
            log.storing(
                {g.setup.id: None if g.abandoned and not g.begun else line_of(g) for g in games}
            )
            super().save(*games)

    saver = Logged(folder, lambda trouble: trouble and sys.exit(str(trouble)))
    session = Session(saver, Store(folder).in_progress() or new_game("Ann", "earl:hard"))
    session.moved.connect(log.shown)
    session.seated.connect(log.shown)
    print("ready", flush=True)
    while True:
        game = session.game
        if game.finished or choices.random() < 0.002:
            session.seat(new_game("Ann", "earl:hard"), [session.game])
            Store(folder).database.back_up()
        elif not game.dice:
            session.roll()
        elif game.rolls_left and choices.random() < 0.4:
            session.hold(frozenset(choices.sample(range(5), choices.randrange(5))))
            session.roll()
        else:
            session.score(choices.choice(list(game.legal_rows)))


def import_(folder, choices, log):
    # Short games, so that much of the time goes to writing.
    game = write_game(play_randomly(new_game("Ann"), turns=1).abandon())
    prefix, previous = choices.random(), {}
    print("ready", flush=True)
    for batch in count():
        ids = [f"{prefix}-{batch}-{n}" for n in range(25)]
        records = {game_id: one_line(game | {"id": game_id}) for game_id in ids}
        write_lines(folder / "import.json", (previous | records).values())
        log.storing(records)
        import_games(Store(folder), folder / "import.json")
        log.shown()
        previous = records


def kill_once(folder, job, chance):
    command = [sys.executable, "-m", "tests.benchmarks.kills", job, folder, str(chance.random())]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
        try:
            assert victim.stdout.readline().strip() == b"ready"
            time.sleep(chance.uniform(0, 0.15))
            assert victim.poll() is None, "it stopped by itself"
        finally:
            victim.kill()
            victim.stdout.read()  # On Windows a launcher dies first, and its Python after it.


def check(folder, before, tally):
    """The record holds all that was shown, and all or none of what was being stored."""
    shown, pending = dict(before), {}
    for line in (folder / "log").read_bytes().split(b"\n")[:-1]:
        if line == b"shown":
            shown |= pending
            tally["moves and imports shown"] += 1
        else:
            pending = json.loads(line)
    store = Store(folder)
    tally["kills that left a journal"] += any(folder.glob("*-journal"))
    records = list(store.lines())
    stored = {json.loads(record)["id"]: record for record in records}
    assert len(stored) == len(records)
    allowed = [{key: r for key, r in state.items() if r} for state in (shown, shown | pending)]
    assert stored in allowed
    assert all(map(is_sound, [store.database.path, *store.database.backups()]))
    summaries = store.summaries()
    played = statistics.figures(summaries, statistics.Filter("Ann", STANDARD)).games_played
    assert played == sum('"rolls"' in record for record in records)
    assert sum(game.state == "playing" for game in summaries) <= 1
    return stored


def run(kills, root, seed=0):
    chance, tally, stored = random.Random(seed), Counter(), {}
    for number in range(kills):
        folder = root / str(number // KILLS_PER_RECORD)
        if not folder.exists():
            folder.mkdir()
            stored = {}
        job = "import" if number % 3 == 2 else "play"
        kill_once(folder, job, chance)
        stored = check(folder, stored, tally)
        tally[f"kills in {job}"] += 1
    return tally


def main(first="1000", folder=None, seed=None):
    if folder:
        job = play if first == "play" else import_
        job(Path(folder), random.Random(seed), Log(Path(folder)))
    with tempfile.TemporaryDirectory() as root:
        for name, figure in sorted(run(int(first), Path(root)).items()):
            print(f"{name}: {figure}")
    print("Nothing was lost, and nothing counted twice.")


if __name__ == "__main__":
    main(*sys.argv[1:])

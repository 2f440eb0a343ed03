"""Kill play, import and repair at random moments, and check the record after every kill.

python -m tests.benchmarks.kills [KILLS]
"""

import json
import multiprocessing
import random
import shutil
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
from fiveofakind.storage.repair.recovery import recover
from fiveofakind.storage.sqlite.soundness import is_sound
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import STANDARD, new_game, play_randomly

KILLS_PER_RECORD = 20
"""Then a new record is begun, so that kills also meet its creation."""


class Log:
    """What the victim is about to store, and when it has shown it. None deletes a game."""

    def __init__(self, folder, pipe):
        self._pipe = pipe
        self._file = (folder / "log").open("wb", buffering=0)

    def storing(self, records):
        self._file.write(f"{json.dumps(records)}\n".encode())
        self._pipe.send_bytes(b"storing")

    def shown(self, *_move):
        self._file.write(b"shown\n")


def play(folder, choices, log):
    class Logged(Autosave):
        def save(self, *games):
            log.storing(
                {g.setup.id: None if g.abandoned and not g.begun else line_of(g) for g in games}
            )
            super().save(*games)

        def save_change(self, before, after):
            log.storing({after.setup.id: line_of(after)})
            super().save_change(before, after)

    saver = Logged(Store(folder), lambda trouble: trouble and sys.exit(str(trouble)))
    session = Session(saver, Store(folder).in_progress() or new_game("Ann", "earl:hard"))
    session.moved.connect(log.shown)
    session.seated.connect(log.shown)
    while True:
        game = session.game
        if game.finished or choices.random() < 0.05:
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
    for batch in count():
        ids = [f"{prefix}-{batch}-{n}" for n in range(8)]
        records = {game_id: one_line(game | {"id": game_id}) for game_id in ids}
        write_lines(folder / "import.json", (previous | records).values())
        log.storing(records)
        import_games(Store(folder), folder / "import.json")
        log.shown()
        previous = records


def repair(folder, _choices, log):
    log.storing({})
    recover(Store(folder))
    time.sleep(60)


JOBS = (play, play, import_, play, play, import_, play, play, import_, repair)
LONGEST_WAIT = {play: 0.012, import_: 0.04, repair: 0.04}
"""Seconds, from a victim's word that it is storing to its death."""


def processes():
    """Where it can be done, victims are forked from a process that has loaded everything."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["fiveofakind.cli.main", "fiveofakind.session", "tests.helpers"])
    return context


def work(job, folder, seed, pipe):
    job(folder, random.Random(seed), Log(folder, pipe))


def kill_once(folder, job, chance):
    context = processes()
    words, pipe = context.Pipe(duplex=False)
    victim = context.Process(target=work, args=(job, folder, chance.random(), pipe))
    victim.start()
    pipe.close()
    try:
        for _ in range(chance.randint(1, 4) if job is play else 1):
            words.recv_bytes()
        time.sleep(chance.uniform(0, LONGEST_WAIT[job]))
        assert victim.is_alive(), "it stopped by itself"
    finally:
        victim.kill()
        victim.join()
        victim.close()
        words.close()


def check(folder, before, tally, seen):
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
    assert stored in allowed, [stored.items() ^ state.items() for state in allowed]
    store.database.check()
    backups = set(folder.glob("backups/*.sqlite3"))
    assert all(map(is_sound, backups - seen))
    seen |= backups
    summaries = store.summaries()
    played = statistics.figures(summaries, statistics.Filter("Ann", STANDARD)).games_played
    assert played == sum('"rolls"' in record for record in records)
    assert sum(game.state == "playing" for game in summaries) <= 1
    return stored


def run(kills, root, seed=0):
    chance, tally, stored, seen = random.Random(seed), Counter(), {}, set()
    for number in range(kills):
        folder = root / str(number // KILLS_PER_RECORD)
        if not folder.exists():
            shutil.rmtree(root / str(number // KILLS_PER_RECORD - 1), ignore_errors=True)
            folder.mkdir()
            stored, seen = {}, set()
        job, record = JOBS[number % len(JOBS)], Store(folder).database.path
        if job is repair and not record.exists():
            job = play
        if job is repair:
            with record.open("r+b") as file:
                file.write(bytes(4096))
        kill_once(folder, job, chance)
        if job is repair:
            tally["kills that left a repair unfinished"] += bool(recover(Store(folder)))
        try:
            stored = check(folder, stored, tally, seen)
        except Exception as error:
            error.add_note(f"after kill {number + 1}, in {job.__name__}")
            raise
        tally[f"kills in {job.__name__.strip('_')}"] += 1
    return tally


def main(kills="1000", seed="0"):
    with tempfile.TemporaryDirectory() as root:
        for name, figure in sorted(run(int(kills), Path(root), int(seed)).items()):
            print(f"{name}: {figure}")
    print("Nothing was lost, and nothing counted twice.")


if __name__ == "__main__":
    main(*sys.argv[1:])

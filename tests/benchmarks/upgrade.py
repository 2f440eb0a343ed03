"""Kill the upgrade of a record of release 1.0 again and again, and check what comes of it.

python -m tests.benchmarks.upgrade FOLDER

The folder is copied, and not changed. The command runs on a terminal of its own, so not on Windows.
"""

import os
import pty
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from fiveofakind.storage.sqlite.database import FILE_NAME
from fiveofakind.storage.store import Store

MOMENTS = ("backup",) * 2 + ("write",) * 2 + ("replay", "later write") * 3


def ask(folder, query):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return db.execute(query).fetchall()


def stage_of(folder):
    if ask(folder, "PRAGMA user_version") == [(1,)]:
        return (
            "converting the tables" if any(folder.glob("backups/*-migration.sqlite3")) else "backup"
        )
    return "replaying"


def run_once(folder, moment, chance):
    """Kill it at that moment, if one is given. Returns what the terminal showed."""
    terminal, its_end = pty.openpty()
    command = [sys.executable, "-m", "fiveofakind", "stats", "--data-dir", folder]
    drafts, shown = set(folder.glob("backups/*.part")), b""
    reached = {
        "backup": lambda: set(folder.glob("backups/*.part")) - drafts,
        "write": (folder / f"{FILE_NAME}-journal").exists,
    }
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=its_end) as victim:
        os.close(its_end)
        percent = chance.randrange(6, 15) if moment else 101
        with suppress(OSError):  # The terminal's end.
            while moment not in reached and max(percentages(shown), default=0) < percent:
                if not (more := os.read(terminal, 4096)):
                    break
                shown += more
        if moment:
            wait_for = reached.get(moment.removeprefix("later "), lambda: True)
            while victim.poll() is None and not wait_for():
                time.sleep(0.001)
            assert victim.poll() is None, "it ended before it could be killed"
            victim.kill()
    os.close(terminal)
    return shown


def percentages(shown):
    return [int(n) for n in re.findall(rb"Upgrading the record +(\d+)%", shown)]


def main(source):
    chance, tally = random.Random(0), Counter()
    with tempfile.TemporaryDirectory() as root:
        folder = shutil.copytree(source, Path(root, "data"))
        query = "SELECT record FROM games ORDER BY started, number"
        before = ask(folder, query)
        for moment in (*MOMENTS, None):
            tally["reports of progress"] += len(percentages(run_once(folder, moment, chance)))
            if moment:
                tally["kills that left a journal"] += any(folder.glob("*-journal"))
                tally[f"kills in {stage_of(folder)}"] += 1
            assert ask(folder, query) == before
        store = Store(folder)
        store.database.check()
        assert (store.renew_summaries(), len(store.summaries())) == (0, len(before))
    print(*(f"{name}: {figure}" for name, figure in tally.items()), sep="\n")
    print(f"All {len(before)} games are there, unchanged and summed up.")


if __name__ == "__main__":
    main(*sys.argv[1:])

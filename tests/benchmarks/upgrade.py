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

from fiveofakind.storage.database import FILE_NAME
from fiveofakind.storage.store import Store


def ask(folder, query):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return db.execute(query).fetchall()


def stage_of(folder):
    if ask(folder, "PRAGMA user_version") == [(1,)]:
        return (
            "converting the tables" if any(folder.glob("backups/*-migration.sqlite3")) else "backup"
        )
    return "replaying"


def run_once(folder, chance):
    """The percentages that the terminal showed, and whether the command got to its end."""
    terminal, its_end = pty.openpty()
    command = [sys.executable, "-m", "fiveofakind", "stats", "--data-dir", folder]
    stage, drafts, shown = stage_of(folder), set(folder.glob("backups/*.part")), b""
    journal = folder / f"{FILE_NAME}-journal"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=its_end) as victim:
        os.close(its_end)
        if stage == "backup" and len(drafts) < 3:
            while victim.poll() is None and set(folder.glob("backups/*.part")) <= drafts:
                time.sleep(0.001)
        elif stage != "replaying" and chance.random() < 0.8:
            while victim.poll() is None and not journal.exists():
                time.sleep(0.001)
        else:  # At any moment, or while a batch is being written.
            with suppress(OSError):
                for _ in range(chance.randrange(1, 40)):
                    shown += os.read(terminal, 4096)
            while chance.random() < 0.999 and victim.poll() is None and not journal.exists():
                time.sleep(0.001)
        time.sleep(chance.uniform(0, 0.005))
        victim.kill()
    os.close(terminal)
    return len(re.findall(rb"Upgrading the record +\d+%", shown)), victim.returncode == 0


def main(source):
    chance, tally = random.Random(0), Counter()
    with tempfile.TemporaryDirectory() as root:
        folder = shutil.copytree(source, Path(root, "data"))
        query = "SELECT record FROM games ORDER BY started, number"
        before, ended = ask(folder, query), False
        while not ended:
            reports, ended = run_once(folder, chance)
            tally["reports of progress"] += reports
            if not ended:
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

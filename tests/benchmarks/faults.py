"""Damage a record in every way we know, alone and in pairs, and see what the player is given.

python -m tests.benchmarks.faults [CASES_OF_EACH_KIND [FLIPS]]

Whoever may mount a tmpfs gets a real full disk; otherwise its errors are imitated.
"""

import errno
import io
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout, suppress
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from fiveofakind.cli.main import main as command_line
from fiveofakind.storage.sqlite.database import FILE_NAME
from fiveofakind.storage.store import Store
from tests.storage.support import finished, playing
from tests.storage.test_errors import every_connection

WHOLE, MENDED, TOLD, REFUSED = ("harmless", "all restored", "short, and told", "refused")


def build(folder):
    """Three backups, a deleted game, a document, and two games that no backup has yet."""
    store = Store(folder)
    for batch in range(3):
        store.save([finished(2 * batch + n, "Ann", "earl:easy") for n in range(2)])
        store.delete("g0" if batch == 1 else "none")
        store.documents.put("note", {"batch": batch}, person="Ann")
        store.database.back_up()
    store.save([finished(6), playing(7)])


def missing(path, _chance):
    path.unlink()


def emptied(path, _chance):
    path.write_bytes(b"")


def cut(path, chance):
    os.truncate(path, chance.randrange(1, path.stat().st_size))


def flipped(path, chance):
    """Not in the empty stretches, where nothing can come of it. One in five hits the header."""
    content = bytearray(path.read_bytes())
    place = chance.randrange(100)
    if chance.random() > 0.2:
        while not any(content[(place := chance.randrange(len(content))) - 3 : place + 1]):
            pass
    content[place] ^= 1 << chance.randrange(8)
    path.write_bytes(content)


def first_page_zeroed(path, _chance):
    with path.open("r+b") as file:
        file.write(bytes(4096))


def wrong_clock(backups, chance):
    for backup in filter(Path.exists, backups):
        year = chance.randrange(1971, 2037)
        os.utime(backup, ((year - 1970) * 31_557_600,) * 2)
        backup.rename(backup.with_name(f"{year}{backup.name[4:]}"))


DAMAGE = (missing, emptied, cut, flipped, first_page_zeroed)
FAULTS = [
    *((place, how) for place in ("record", "latest backup", "all backups") for how in DAMAGE),
    ("backups", wrong_clock),
    ("disk", None),
]
KINDS = [(fault,) for fault in FAULTS] + [
    (a, b)
    for a, b in combinations(FAULTS, 2)
    if a[0] != b[0] and (a[0], b[0]) != ("latest backup", "all backups")
]


@contextmanager
def imitated_full_disk(_folder):
    no_room = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with patch("shutil.copyfile", side_effect=no_room), every_connection("max_page_count = 1"):
        yield


@contextmanager
def real_full_disk(folder):
    filler = folder.with_name("filler")
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(1 << 16))
    os.truncate(filler, filler.stat().st_size - random.Random(folder.name).randrange(20) * 4096)
    try:
        yield
    finally:
        filler.unlink()


def answers(folder, out):
    """The statuses of an export and of the statistics, their results, and what was said."""
    out.write_text("{}")
    with redirect_stdout(io.StringIO()) as shown, redirect_stderr(io.StringIO()) as said:
        status = command_line(["export", str(out), "--force", "--data-dir", str(folder)])
        shown.seek(shown.truncate(0))
        command_line(["stats", "--json", "--player", "Ann", "--data-dir", str(folder)])
    exported = json.loads(out.read_bytes())
    return status, exported, shown.getvalue(), said.getvalue()


def judge(given, right):
    """Raises for a wrong answer, or a short one without a word."""
    status, exported, figures, said = given
    if status:
        assert (status, exported, bool(said)) == (2, {}, True)
        return REFUSED, 0
    if (exported, figures) == right[1:3]:
        return MENDED if said else WHOLE, 0
    assert said, "a wrong answer, and nothing said"
    # The deleted game may come back with an older backup.
    assert all(game in right[1]["games"] or game["id"] == "g0" for game in exported["games"])
    lost = sum(game not in exported["games"] for game in right[1]["games"])
    return TOLD if lost or exported.get("documents") != right[1]["documents"] else MENDED, lost


def try_case(folder, faults, chance, right, out, full_disk):
    backups = Store(folder).database.backups.all()
    files = {"record": [folder / FILE_NAME], "latest backup": backups[:1], "all backups": backups}
    for place, how in faults:
        if how is wrong_clock:
            wrong_clock(backups, chance)
        for path in files.get(place, ()):
            how(path, chance)
    full = ("disk", None) in faults
    with full_disk(folder) if full else nullcontext():
        given = answers(folder, out)
        if full and given[0] and (folder / FILE_NAME).exists() and "newer" not in given[3]:
            assert "disk is full" in given[3]
            assert "damaged" in given[3]
    assert len([*folder.glob("damaged-*"), *folder.glob("mending-*")]) <= 1
    if full and given[0]:
        judge(given, right)
        given = answers(folder, out)  # Now that there is room.
    outcome, lost = judge(given, right)
    if outcome != REFUSED and not any(place.endswith(("backup", "backups")) for place, _ in faults):
        assert lost <= 2, "a game that was backed up is lost"
    return outcome, lost


def run(cases, root, disk=None, seed=0):
    """``cases`` are tuples of faults. Gives the outcome, games lost and CPU time of each."""
    chance, results, out = random.Random(seed), [], root / "out.json"
    build(root / "sound")
    right = answers(root / "sound", out)
    for number, faults in enumerate(cases):
        folder = shutil.copytree(root / "sound", (disk or root) / f"{seed}-{number}")
        start = time.process_time()
        try:
            full_disk = real_full_disk if disk else imitated_full_disk
            result = try_case(folder, faults, chance, right, out, full_disk)
        except Exception as error:
            error.add_note(f"case {number}: {name_of(faults)}")
            raise
        results.append((*result, time.process_time() - start))
        shutil.rmtree(folder)
    return results


def name_of(faults):
    return " + ".join(f"{place} {how.__name__ if how else 'full'}" for place, how in faults)


@contextmanager
def small_disk(folder):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        yield None
        return
    try:
        yield folder
    finally:
        subprocess.run(["umount", folder], check=True)


def main(each="10", flips="2000", seed="0"):
    cases = KINDS * int(each) + [(("record", flipped),)] * int(flips)
    with tempfile.TemporaryDirectory() as root, small_disk(Path(root, "disk")) as disk:
        results = run(cases, Path(root), disk, int(seed))
    print(
        f"{len(cases)} cases of {len(KINDS)} kinds; the full disk was",
        "real" if disk else "imitated",
    )
    by_kind = defaultdict(list)
    for faults, result in zip(cases, results, strict=True):
        by_kind[name_of(faults)].append(result)
    for name, found in [*by_kind.items(), ("all", results)]:
        outcomes, lost, seconds = zip(*found, strict=True)
        counts = ", ".join(f"{n} {outcome}" for outcome, n in Counter(outcomes).items())
        cost = 1000 * sum(seconds) / len(found)
        print(f"{name}: {counts}; at most {max(lost)} of 7 games lost; {cost:.0f} ms each")


if __name__ == "__main__":
    main(*sys.argv[1:])

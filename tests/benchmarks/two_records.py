"""Two records are used in every way, in random order, and no turn may vanish.

python -m tests.benchmarks.two_records [RUNS [STEPS]]
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from fiveofakind import IllegalMove, folders
from fiveofakind.game.amendments import Correct, TakeBack
from fiveofakind.game.dice import seeded_dice
from fiveofakind.game.moves import Turn
from fiveofakind.game.paper import card_before, on_paper, paper_scores
from fiveofakind.session import Session
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.packing import unpack
from fiveofakind.storage.renaming import SharedAGame, rename
from fiveofakind.storage.repair.recovery import recover
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import SHORT, new_game, play_randomly
from tests.storage.support import day, game_file, removed_games
from tests.storage.test_errors import read_only

NAMES = ("Ann", "Ben", "Cy", "Di")


def turns_in(*games):
    """Each written turn with its points, and once more with its dice if it has them."""
    found = set()
    for game in games:
        for index, turn in enumerate(game.turns):
            place = game.setup.started, index % len(game.seats)
            found.add((*place, on_paper(card_before(game, index), turn)))
            if turn.rolls:
                found.add((*place, turn))
    return found


class Computer:
    """A record, and the turns that it owes its player. Each public method is one kind of step."""

    def __init__(self, folder, chance, days, files):
        self._store, self._chance, self._days, self._files = Store(folder), chance, days, files
        self._saver = Autosave(self._store, lambda _: None)
        self._owed, self._backed_up, self._latest_backup = set(), set(), None
        self._store.save([])

    def start(self):
        names = self._chance.sample(NAMES, self._chance.randint(1, 2))
        game = new_game(*(f"{name}*" for name in names), rules=SHORT, take_backs=True)
        game = replace(game, setup=replace(game.setup, started=day(next(self._days))))
        game = game.with_id(f"{self._chance.random()}")
        self._saver.save(play_randomly(game, self._chance.random(), turns=1))

    def meet_a_stranger(self):
        """Someone else's game under an id that others have too."""
        number = next(self._days)
        game = new_game(f"Stranger {number}", rules=SHORT, id="1", started=day(number))
        path = game_file(self._store.folder / "stranger.json", play_randomly(game, number, turns=2))
        import_games(self._store, path)

    def play(self):
        if session := self._session(self._store.unfinished()):
            with self._perhaps_read_only():
                for _ in range(self._chance.choice([1, 1, 3, 20])):
                    if session.game.in_progress and not session.game.dice:
                        session.roll()
                    if session.game.in_progress and self._chance.random() < 0.9:
                        session.score(self._chance.choice(list(session.game.legal_rows)))

    def take_back(self):
        if session := self._session(self._store.unfinished()):
            self._amend(session, TakeBack())

    def correct(self):
        if (session := self._session(self._store.summaries())) and session.game.turns:
            game = session.game
            index = self._chance.randrange(len(game.turns))
            scores = paper_scores(card_before(game, index), game.turns[index].row)
            self._amend(session, Correct(index, Turn.on_paper(self._chance.choice(scores))))

    def rename(self):
        old, new = self._chance.sample(NAMES, 2)
        with suppress(SharedAGame):
            rename(self._store, old, new)
            self._saver.rename(old, new)

    def delete(self):
        self._saver.catch_up()
        if self._chance.random() < 0.2:
            self._store.clear()
        elif games := self._store.summaries():
            self._store.delete(self._chance.choice(games).id)

    def bring_back(self):
        if games := self._store.removed_games():
            self._store.bring_back([self._chance.choice(games).number])

    def empty(self):
        self._forgive(turns_in(*removed_games(self._store)) - turns_in(*self._games()))
        self._store.destroy_removed(game.number for game in self._store.removed_games())

    def export(self):
        self._files.append(self._store.folder.with_name(f"{len(self._files)}.json"))
        export_games(self._store, self._files[-1])

    def import_(self):
        if self._files:
            file = self._chance.choice(self._files[-3:])
            import_games(self._store, file, undelete=self._chance.random() < 0.5)

    def back_up(self):
        self._store.database.back_up()

    def restore(self):
        if backups := self._store.database.backups.all():
            import_games(self._store, self._chance.choice(backups))

    def lose_the_file(self):
        """Or spoil it, or put an older copy in its place."""
        path, backups = self._store.database.path, self._store.database.backups.all()
        how = self._chance.choice(["lose", "spoil", "replace"])
        if how == "spoil":
            with path.open("r+b") as file:
                file.write(bytes(100))
        elif how == "replace" and backups:
            shutil.copyfile(self._chance.choice(backups), path)
            self._owed &= self._backed_up
        else:
            path.unlink()
            self._owed &= self._backed_up
        recover(self._store)

    def check(self):
        removed = turns_in(*removed_games(self._store))
        held = turns_in(*self._games()) | removed
        assert not self._owed - held, self._owed - held
        starts = [game.started for game in self._store.summaries()]
        assert len(starts) == len(set(starts)), "a game counts twice"
        self._owed = held
        latest = self._store.database.backups.all()[:1]
        if latest and latest != self._latest_backup:
            self._latest_backup = latest
            self._backed_up = removed | turns_in(*self._games(with_waiting=False))

    def _games(self, *, with_waiting=True):
        """A move that waits, and is going to give way, is on disk too."""
        with self._store.database.reading() as db:
            games = [unpack(line) for (line,) in db.execute("SELECT record FROM games")]
        if not with_waiting:
            return games
        replaced = [before for _, before in self._store.waiting.changes]
        waiting = [game for game, _ in Store(self._store.folder).waiting.changes]
        return [game for game in games if game not in replaced] + waiting

    def _session(self, games):
        game = games and self._store.game(self._chance.choice(games).id)
        return game and Session(self._saver, self._saver.latest(game), self._dice)

    def _dice(self, _setup):
        return seeded_dice(self._chance.random())

    def _amend(self, session, amendment):
        before = session.game
        with self._perhaps_read_only(), suppress(IllegalMove):
            session.amend(amendment)
        self._forgive(turns_in(before) - turns_in(session.game))

    def _forgive(self, turns):
        self._owed -= turns
        self._backed_up -= turns

    def _perhaps_read_only(self):
        return read_only(self._store) if self._chance.random() < 0.25 else nullcontext()


STEPS = {
    "start": 2,
    "meet_a_stranger": 1,
    "play": 8,
    "take_back": 2,
    "correct": 3,
    "rename": 2,
    "delete": 2,
    "bring_back": 2,
    "empty": 0.5,
    "export": 4,
    "import_": 6,
    "back_up": 1,
    "restore": 2,
    "lose_the_file": 2,
}


def run(root, seed, steps):
    chance, days, files, tally = random.Random(seed), iter(range(10**6)), [], Counter()
    computers = [Computer(root / name, chance, days, files) for name in ("desk", "laptop")]
    for number, step in enumerate(chance.choices(list(STEPS), list(STEPS.values()), k=steps)):
        computer = chance.choice(computers)
        try:
            getattr(computer, step)()
            computer.check()
        except Exception as error:
            error.add_note(f"seed {seed}, step {number}: {step}")
            raise
        tally[step] += 1
    return tally


def main(runs="200", steps="150"):
    tally = Counter()
    for seed in range(int(runs)):
        with (
            tempfile.TemporaryDirectory() as root,
            patch.object(folders, "waiting_folder", return_value=Path(root, "waiting")),
        ):
            tally += run(Path(root), seed, int(steps))
    print(", ".join(f"{count} {step.strip('_')}" for step, count in tally.items()))
    print(f"No turn was lost in {tally.total()} steps.")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Copies of one game, the files that a command may replace, and the limits of a file."""

import json
import shutil
import zipfile

import pytest

from fiveofakind.cli.main import main
from fiveofakind.formats.gamefile import read_games
from fiveofakind.score_sheets.cells import read_tabs
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.sqlite.backups import BACKUPS_KEPT
from fiveofakind.storage.store import Store
from tests.storage.support import (
    INPUTS,
    SAMPLES,
    contents,
    finished,
    game_file,
    playing,
    removed_games,
    restore_sample,
    store_line,
)


@pytest.fixture
def run(store, capsys):
    """A command on the record. Gives its status and what it said on stderr."""

    def command(*words, on=store):
        status = main([*map(str, words), "--data-dir", str(on.folder)])
        return status, capsys.readouterr().err

    return command


@pytest.fixture
def bring(run):
    def import_(*names, **where):
        results = [run("import", INPUTS / name, **where) for name in names]
        assert [status for status, _ in results] == [0] * len(names), results
        return results[-1][1]

    return import_


def game_in(name):
    return next(read_games(INPUTS / name))


def games_of(store):
    return [store.game(game.id) for game in store.summaries()]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("stands", "gives_way", "title"),
    [
        ("copy-finished.json", "copy-taken-back.json", "Ann, Bob on 2026-12-20"),
        ("whole.json", "begun-rolled-once.json", "Ann, Bob on 2024-01-01"),
        ("copy-corrected-twice.json", "copy-corrected-once.json", "Ann, Bob on 2026-12-20"),
    ],
)
def test_the_other_copy_is_kept_once_and_named(bring, store, order, stands, gives_way, title):
    said = bring(*[stands, gives_way][::order])
    assert title in said
    assert "Removed Games" in said
    bring(stands, gives_way)
    assert (games_of(store), removed_games(store)) == ([game_in(stands)], [game_in(gives_way)])


def test_removed_games_can_be_exported_and_brought_back(bring, run, store, tmp_path):
    bring("copy-corrected-once.json", "copy-corrected-twice.json")
    run("export", tmp_path / "removed.json", "--removed")
    assert list(read_games(tmp_path / "removed.json")) == [game_in("copy-corrected-once.json")]
    store.bring_back([game.number for game in store.removed_games()])
    bring("copy-corrected-twice.json")
    assert store.game("g1").cards == game_in("copy-corrected-once.json").cards
    assert removed_games(store) == [game_in("copy-corrected-twice.json")]


def exchange(run, one, other, file):
    for source, target in ((one, other), (other, one)):
        run("export", file, "--force", on=source)
        run("import", file, on=target)


def test_strangers_with_one_id_are_two_games_however_they_travel(bring, run, store, tmp_path):
    other = Store(tmp_path / "other")
    bring("same-id-a.json", "same-id-b.json", "same-id-a.json", "same-id-b.json")
    bring("same-id-b.json", on=other)
    exchange(run, store, other, tmp_path / "stick.json")
    for record in (store, other):
        assert [game.seat.name for game in games_of(record)] == ["Ann", "Cy"]
        assert removed_games(record) == []


def test_a_rename_travels(run, store, tmp_path):
    other = Store(tmp_path / "other")
    for record in (store, other):
        record.save(map(finished, range(5)))
    rename(store, "Ann", "Anna")
    exchange(run, other, store, tmp_path / "stick.json")
    assert len(other.summaries("Anna")) == 5
    assert (other.summaries(), removed_games(store)) == (store.summaries(), [])


@pytest.mark.parametrize("by_hand", [False, True])
def test_restoring_an_older_backup_keeps_the_ending(bring, run, store, by_hand):
    bring("begun.json")
    (first,) = store.database.backups.all()
    bring("whole.json")
    if by_hand:
        shutil.copyfile(first, store.database.path)
        assert "restored from backups" in run("stats")[1]
    else:
        assert run("import", first)[0] == 0
    for _ in range(BACKUPS_KEPT + 1):
        store.database.back_up()
    assert games_of(store) == [game_in("whole.json")]


def test_a_backup_of_any_release_can_be_imported(run, store, tmp_path):
    for version, count in ((1, 6), (2, 13)):
        restore_sample(old := Store(tmp_path / str(version)), f"record-{version}.sql")
        before = contents(old.folder)
        assert run("import", old.database.path)[0] == 0
        assert (len(games_of(store)), contents(old.folder)) == (count, before)
    old.database.path.write_bytes(old.database.path.read_bytes()[:5000])
    assert "it is damaged" in run("import", old.database.path)[1]


def test_an_import_says_that_it_brought_back_deleted_games(bring, store):
    bring("whole.json")
    store.delete("x0")
    assert (games_of(store), removed_games(store)) == ([], [game_in("whole.json")])
    assert "1 game that had been deleted here" in bring("begun.json")
    assert (games_of(store), removed_games(store)) == ([game_in("whole.json")], [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("huge-revision.json", '"revision" must be 0 to 1000000'),
        ("challenge-wrong-dice.json", "turn 1: the challenge's code gives"),
    ],
)
def test_what_a_file_may_not_hold_still_opens_where_it_was_stored(
    run, store, tmp_path, name, cause
):
    status, said = run("import", INPUTS / name)
    assert (status, cause in said, store.folder.exists()) == (2, True, False)
    restore_sample(store, "record-2.sql")
    (written,) = json.loads((INPUTS / name).read_bytes())["games"]
    store_line(store, written)
    assert run("export", tmp_path / "out.json") == (0, "")
    (game,) = (game for game in read_games(tmp_path / "out.json") if game.setup.id == written["id"])
    assert (len(game.turns), game.setup.challenge) == (len(written["turns"]), None)


def test_names_that_look_the_same_are_one_person(bring, store):
    bring("names-lookalike.json")
    assert [len(store.summaries(name)) for name in ("mary ann", "Zoë", "Ann", "?")] == [2, 2, 2, 1]
    assert [seat.name for seat in store.game("o52").seats] == ["Mary Ann", "Mary\xa0Ann 2"]


@pytest.mark.parametrize("name", ["name-with-rlm.json", "year-0226.json"])
def test_whatever_we_write_we_read(bring, run, store, tmp_path, name):
    other = Store(tmp_path / "other")
    bring(name)
    run("export", tmp_path / "cards.csv")
    assert run("import", tmp_path / "cards.csv", on=other)[0] == 0
    ((ours,), (theirs,)) = store.summaries(), other.summaries()
    assert (theirs.started, theirs.cards[0].person) == (ours.started, ours.cards[0].person)


@pytest.mark.parametrize("name", ["out.json", "out.csv"])
def test_an_export_replaces_only_its_like_whose_games_are_still_here(run, store, tmp_path, name):
    file, other = tmp_path / name, Store(tmp_path / "other")
    store.save([finished(1), playing(2)])
    other.save([finished(1)])
    file.touch()
    assert run("export", file)[0] == 0
    store.save([playing(2, turns=5)])
    rename(store, "Ann", "Anna")
    assert run("export", file)[0] == 0
    larger = file.read_bytes()
    status, said = run("export", file, on=other)
    assert (status, "--force" in said, file.read_bytes()) == (2, True, larger)
    assert run("export", file, "--force", on=other)[0] == 0
    assert file.read_bytes() != larger


@pytest.mark.parametrize("command", ["export", "simulate --computer hank --games 1 --out"])
def test_no_other_file_is_replaced_and_no_other_kind_promised(run, store, tmp_path, command):
    store.save([finished(1)])
    Store(tmp_path / "other").save([finished(2)])
    (tmp_path / "notes.json").write_text('{"shopping": []}')
    shutil.copy(SAMPLES / "sheets" / "list.csv", tmp_path / "ours.csv")
    game_file(tmp_path / "theirs.json", finished(3))
    before = contents(tmp_path)
    for name in ("notes.json", "ours.csv", "theirs.json", "other/games.sqlite3", "new.xlsx"):
        assert run(*command.split(), tmp_path / name)[0] == 2
    assert run(*command.split(), tmp_path / "new.xlsx", "--force")[0] == 2
    assert contents(tmp_path) == before
    assert run(*command.split(), tmp_path / "notes.json", "--force")[0] == 0
    assert run(*command.split(), tmp_path / "notes.json")[0] == 0


def test_stored_games_are_not_replayed_however_the_file_spells_them(bring, store, monkeypatch):
    bring("whole.json")
    monkeypatch.setattr(
        "fiveofakind.formats.gamefile.read_game", lambda *_: pytest.fail("replayed")
    )
    assert bring("whole.json") == ""


def test_the_true_cause_is_named(run, tmp_path, capsys):
    with pytest.raises(SystemExit):
        run("stats", "--rules", INPUTS / "rules-nan.json")
    assert '"upper_target" must be a whole number' in capsys.readouterr().err
    with zipfile.ZipFile(tmp_path / "scores.numbers", "w") as archive:
        archive.writestr("Index/Document.iwa", b"\0")
    assert "Numbers" in run("import", tmp_path / "scores.numbers")[1]


def test_a_sheet_that_would_fill_the_memory_is_refused_or_cut_to_size(run, tmp_path):
    header, card = (SAMPLES / "sheets" / "list.csv").read_text("utf-8").splitlines()[:2]
    (tmp_path / "wide.csv").write_text(f"{header}{',' * 3000}x\n{card}" + "\n" * 99_000, "utf-8")
    assert [len(grid) for grid in read_tabs(tmp_path / "wide.csv").values()] == [2]
    cells = '<row><c t="s"><v>0</v></c></row>' * 2000
    with zipfile.ZipFile(tmp_path / "note.xlsx", "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", f"<sheetData>{cells}</sheetData>")
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
    assert "limit of 32 million characters" in run("import", tmp_path / "note.xlsx")[1]


def test_a_game_label_with_too_many_cards_is_refused_at_the_seventh(run, tmp_path):
    header, card = (SAMPLES / "sheets" / "list.csv").read_text("utf-8").splitlines()[:2]
    lines = [header, *(card.replace("Zoë", f"Player {n}") for n in range(50))]
    (tmp_path / "crowd.csv").write_text("\n".join(lines), "utf-8")
    assert "line 8" in (said := run("import", tmp_path / "crowd.csv")[1])
    assert "more cards than the limit of 6" in said

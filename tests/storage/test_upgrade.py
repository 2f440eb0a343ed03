"""From the records of earlier releases to this one's."""

import json
import sqlite3
from contextlib import closing

import pytest

from fiveofakind import Roll, Row, Score
from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.amendments import Leave, TakeBack, amend
from fiveofakind.game.seats import Computer
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.statistics import summary
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage import documents
from fiveofakind.storage import store as store_module
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.sqlite.soundness import checksum
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import dice, new_game, play_randomly, score
from tests.storage.support import SAMPLES, connected, finished, restore_sample

LARGEST = read_rules(
    {
        "base": "yatzy",
        "rolls": 4,
        "upper_bonus": 200,
        "extra_bonus": 200,
        "joker": "free",
        "rows": {row: {"pays": 200, "plus": 100} for row in list(Row)[6:]},
    }
)
FORMAT_2 = {
    "further rules": play_randomly(new_game(rules="yacht")),
    "house rules": play_randomly(new_game(rules=LARGEST)),
    "revision": amend(score(new_game(take_backs=True), "12345 chance"), TakeBack()),
    "match": play_randomly(new_game("Ann", "Ben", match=Match("m", 3, DecidedBy.WINS))),
    "challenge": play_randomly(new_game(challenge="2026-12-25"), turns=2),
    "paper": score(new_game("Ann*"), "=50 five-of-a-kind", "12345 chance"),
    "left": amend(score(new_game(), "12345 chance"), Leave(0, Computer.HANK)),
}


@pytest.mark.parametrize(("version", "games"), [(1, 6), (2, 8)])
def test_the_old_record_is_backed_up_first(store, version, games):
    restore_sample(store, f"record-{version}.sql")
    store.summaries()
    (backup,) = store.database.backups.all()
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (version,)
        assert db.execute("SELECT count(*) FROM games").fetchone() == (games,)


def test_a_document_stays_with_a_person_whose_name_has_an_invisible_mark(store):
    restore_sample(store, "record-2.sql")
    row = ("note", "ann\u200f", "", "{}", 0)
    with connected(store) as db:
        query = f"INSERT INTO documents ({documents.COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(query, (*row, checksum(*row)))
    assert len(store.documents.of_kind("note", "Ann")) == 1


def test_an_interrupted_upgrade_goes_on_where_it_stopped(store, monkeypatch):
    def stop_halfway(fraction):
        if fraction > 0.5:
            raise KeyboardInterrupt

    monkeypatch.setattr(store_module, "BATCH", 2)
    restore_sample(store, "record-1.sql")
    with pytest.raises(KeyboardInterrupt):
        store.renew_summaries(stop_halfway)
    assert [store.renew_summaries(), store.renew_summaries()] == [2, 0]
    assert store.summaries() == list(map(summarize, read_games(SAMPLES / "games-1.json")))


def test_a_better_coach_goes_through_the_games_again(store, monkeypatch):
    store.save([finished(1)])
    store.findings.save({("g1", 0): summary.Findings(0, 0, {})})
    assert store.findings.missing(store.summaries()) == []
    monkeypatch.setattr(summary, "FINDINGS_VERSION", summary.FINDINGS_VERSION + 1)
    assert (store.findings.missing(store.summaries()), store.findings.of("Ann")) == (["g1"], {})


@pytest.mark.parametrize("kind", FORMAT_2)
def test_the_record_and_its_export_hold_all_of_format_2(store, tmp_path, kind):
    game, file, other = FORMAT_2[kind], tmp_path / "out.json", Store(tmp_path / "other")
    store.save([finished(1), game])
    export_games(store, file)
    assert json.loads(file.read_bytes())["format"] == 3
    import_games(other, file)
    assert other.game(game.setup.id) == game
    assert summarize(game) in other.summaries()


def test_the_highest_figures_that_rules_allow_are_kept(store):
    game = new_game(rules=LARGEST)
    for row in (Row.FIVE_OF_A_KIND, *(row for row in Row if row is not Row.FIVE_OF_A_KIND)):
        for _ in range(4):
            game = game.play(Roll(dice("66666")))
        game = game.play(Score(row))
    store.save([game])
    (card,) = store.summaries()[0].cards
    assert (card.total, card.faces[5], card.card(LARGEST)) == (5530, 300, game.cards[0])


def test_documents_follow_a_rename_and_travel_with_the_games(store, tmp_path):
    other, file = Store(tmp_path / "other"), tmp_path / "out.json"
    store.documents.put("note", {"n": 1}, person="Ann")
    rename(store, "ann", "Anna")
    export_games(store, file)
    import_games(other, file)
    assert other.documents.of_kind("note", "ANNA") == store.documents.all() != []
    other.documents.put("note", {"n": 2}, person="Anna")
    import_games(other, file)
    assert [document.value for document in other.documents.all()] == [{"n": 2}]

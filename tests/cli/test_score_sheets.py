"""Score sheets and our own CSV, on their way into the record."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest

from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.game import Game
from fiveofakind.score_sheets.spreadsheet import guarded, unguarded
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from tests.helpers import new_game, play_randomly
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS
from tests.storage.support import INPUTS, SAMPLES

CARDS, GAMES = SAMPLES / "cards-1.csv", SAMPLES / "games-1.json"


def imported(cli, path, *more):
    status, out, err = cli.run("import", path, "--data-dir a", *more)
    assert status == 0
    return out + err


def sheet(*cards):
    Path("cards.csv").write_text("\n".join([HEAD, *cards]))
    return "cards.csv"


def store(folder="a"):
    return Store(Path.cwd() / folder)


def stored(folder="a"):
    games = store(folder).summaries()
    return [[(card.name, card.computer, card.total) for card in game.cards] for game in games]


def test_cards_count_in_the_statistics(cli):
    assert imported(cli, SHEETS / "list.xlsx") == (
        "Imported 2 games, skipped 0.\nNew people: Zoë; Ben.\nNot used: Notes.\n"
    )
    figures = cli.json("stats --player zoë --data-dir a")
    assert [figures[key] for key in ("highest", "wins", "losses", "five_kind_rolls")] == [
        388,
        1,
        1,
        2,
    ]
    assert imported(cli, SHEETS / "list.csv").startswith("Imported 0 games, skipped 2.")


def test_the_rules_are_those_given_and_a_fault_stores_nothing(cli):
    path = sheet("8" + BEN[1:], BEN.replace("30", "20"))
    assert "line 3, under 'Sm Straight'" in cli.refusal("import", path, "--data-dir a")
    out = imported(cli, sheet(BEN.replace("30", "20")), "--rules 1990")
    assert "line 2, under 'Score': the rows give 125, not 135" in out
    assert cli.json("stats --rules 1990 --data-dir a")["highest"] == 125


def test_lines_added_or_moved_store_nothing_twice(cli):
    solo = ANN.removeprefix("7")
    imported(cli, sheet(solo, ANN))
    rename(store(), "Ann", "Anna")
    for _ in range(2):
        imported(cli, sheet(solo, solo, BEN, ANN))
        ann, ben = ("Anna", None, 388), ("Ben", None, 135)
        assert sorted(stored()) == [[("Ann", None, 388)], [ann], [ann, ben]]


def test_a_card_changed_in_the_sheet_mends_the_record_and_the_earlier_game_is_kept(cli):
    imported(cli, sheet(ANN, BEN))
    assert "the stored one is in Removed Games" in imported(
        cli, sheet(ANN, BEN.replace("23,135", "24,136"))
    )
    assert stored() == [[("Ann", None, 388), ("Ben", None, 136)]]
    assert [game.totals for game in store().removed_games()] == [[388, 135]]


def test_our_csv_adds_nothing_to_the_record_that_it_came_from(cli):
    imported(cli, GAMES)
    assert imported(cli, CARDS).startswith("Imported 0 games, skipped 6.")
    assert [store().game(g.setup.id) for g in read_games(GAMES)] == list(read_games(GAMES))


def test_our_csv_keeps_ids_rules_and_computers_so_that_the_dice_can_follow(cli):
    assert imported(cli, CARDS).startswith("Imported 4 games, skipped 2.")
    assert stored()[0] == [("Zoë", None, 414), ("Earl", "earl", 90)]
    assert stored()[2][0] == ("=1+1", None, 31)
    cli.text("export paper.json --data-dir a")
    for paper, real in zip(read_games(Path("paper.json")), read_games(GAMES), strict=False):
        assert (paper.cards, paper.setup.started) == (real.cards, real.setup.started)
    assert imported(cli, GAMES).startswith("Imported 6 games, skipped 0.")
    assert len(stored()) == 6


NAMES = [
    "a;=1+1",
    "Mar-5",
    "5 mai",
    "'007",
    "'t Hooft",
    'x,"=1',
    "a;'=b",
    "WAHR",
    "7 pm",
    "#N/A",
    "c\n=1",
]


@pytest.mark.parametrize("separator", ",;")
def test_todays_csv_comes_back_whole_and_no_cell_is_a_formula(cli, separator):
    rules = read_rules({"rows": {"two-pairs": {}, "chance": None}, "upper_target": 20})
    setups = [replace(new_game(id=name).setup, rules=rules) for name in NAMES]
    games = [Game.new(replace(s, seats=[s.seats[0]._replace(name=s.id)])) for s in setups]
    store("b").save(play_randomly(game, seed) for seed, game in enumerate(games))
    export_games(store("b"), Path("out.csv"), separator=separator)
    imported(cli, "out.csv")
    assert stored() == stored("b")
    assert [(game.id, game.rules) for game in store().summaries()] == [
        (name, rules) for name in NAMES
    ]
    for expected in ",;\t":
        lines = csv.reader(io.StringIO(Path("out.csv").read_text("utf-8-sig")), delimiter=expected)
        assert not [cell for line in lines for cell in line if cell.startswith("=")]


def test_only_what_would_be_misread_is_guarded():
    assert [name for name in NAMES if guarded(name, ",") == name] == ["'t Hooft", 'x,"=1']
    assert [unguarded(guarded(name, ",")) for name in NAMES] == NAMES
    assert guarded("a;=1+1", ";") == "a;=1+1"
    assert all(guarded(name, ",") == name for name in ["Jan", "Player 1", "Marco 2", "Ann, Jr"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_file_is_one_whatever_its_name(cli, encoding):
    Path("games.csv").write_text(GAMES.read_text(encoding="utf-8"), encoding=encoding)
    assert cli.json("import games.csv --data-dir a") == {"imported": 6, "skipped": 0}


def test_the_rules_of_imported_sheets_keep_their_name(cli):
    Path("ours.json").write_text('{"name": "Sundays", "rolls": 4}')
    imported(cli, sheet(ANN, BEN), "--rules ours.json")
    assert cli.json("stats --data-dir a --rules sundays")["highest"] == 388


YATZY = [[("Ann", 206), ("Ben", 201)]]
ANN_AND_BEN = [[("Ann", 239), ("Ben", 185)]]
MIRA_AND_OTTO = [[("Mira", 224), ("Otto", 194)]]
SECOND = [("Ben", 239), ("Zoë", 115)]
FIRST = [("Zoë", 388), ("Ben", 135)]


def names_and_totals():
    return [[(name, total) for name, _, total in game] for game in stored()]


@pytest.mark.parametrize(
    ("file", "games", "said"),
    [
        ("french.csv", YATZY, "New people: Ann; Ben."),
        ("absent-player.csv", YATZY, "no card: Cleo (line 1, column D)"),
        ("tab-of-totals.xlsx", YATZY, "tab 'Lazy', line 8, column C, under 'One pair'"),
        ("tab-of-six-dice.xlsx", YATZY, "of other rules: tab 'Six dice'"),
        ("copied-tab.xlsx", YATZY, "the same game twice: tab 'Evening_2'"),
        ("bonus-with-subtotal.csv", YATZY, "dated today"),
        ("totals-down.csv", ANN_AND_BEN, "Not used: Yahtzees; Bonus Yahtzees"),
        ("line-per-cell.csv", ANN_AND_BEN, ""),
        ("game-number.csv", ANN_AND_BEN, ""),
        ("pad-with-printed-labels.csv", ANN_AND_BEN, ""),
        ("german-printed-labels.csv", MIRA_AND_OTTO, ""),
        ("second-five-in-box.csv", [[("Mira", 224), ("Otto", 356)]], ""),
        ("with-a-chart.xlsx", [FIRST, SECOND[:1]], "solo game: line 4"),
        ("checkboxes.xlsx", [FIRST, SECOND], ""),
        ("pair-blank.csv", [], "an empty cell that no total confirms: line 2"),
        ("error-cell.xlsx", [SECOND], "an empty cell that no total confirms: line 3"),
        ("error-date.xlsx", [SECOND, FIRST], "dated today if it is new: line 2"),
        ("swapped-cells.csv", ANN_AND_BEN, "line 6, under 'small_straight'"),
        ("points-and-dice.csv", [[("Ann", 239)]], "solo game"),
        ("pad-without-names.csv", [], "the card has no name"),
        ("best-line.csv", MIRA_AND_OTTO, "no card: Best (line 4)"),
    ],
)
def test_sheets_as_people_keep_them(cli, file, games, said):
    rules = "yatzy" if games is YATZY else "standard"
    out = imported(cli, INPUTS / file, "--skip-faulty --rules", rules)
    assert (names_and_totals(), said in out, "sum is wrong" in out) == (games, True, False)


def test_what_may_be_misread_is_said(cli):
    assert "New people: Mira x1; Mira x2" in imported(cli, INPUTS / "triple.csv")
    assert "solo game: tab 'Mira'" in imported(cli, INPUTS / "tab-per-player.xlsx")
    assert "New people: Jürgen" in imported(cli, INPUTS / "mac-roman.csv")


@pytest.mark.parametrize(
    ("file", "rules", "day"),
    [
        ("date-in-tab.xlsx", "yatzy", "2018-11-23"),
        ("date-with-game-number.csv", "standard", "2020-05-17"),
    ],
)
def test_a_date_among_other_words(cli, file, rules, day):
    imported(cli, INPUTS / file, "--rules", rules)
    assert store().summaries()[0].started.astimezone().date().isoformat() == day


def test_a_refusal_counts_every_fault_and_names_the_way_out(cli):
    why = cli.refusal("import", INPUTS / "swapped-cells.csv", "--data-dir a")
    assert all(part in why for part in ("2 faults", "line 5", "line 6", "--skip-faulty"))
    assert stored() == []


def test_results_count_for_wins_and_come_back_from_both_exports(cli):
    imported(cli, INPUTS / "totals-across.csv")
    figures = cli.json("stats --player Ann --data-dir a")
    assert [figures[key] for key in ("games_played", "highest", "wins", "losses")] == [3, 244, 2, 1]
    for name in ("out.json", "out.csv"):
        cli.text("export", name, "--data-dir a")
        cli.text("import", name, "--data-dir", name[4:])
        assert stored(name[4:]) == stored()
    card = cli.json("replay out.json")["games"][0]["cards"][0]
    sums = dict.fromkeys(("upper", "upper_bonus", "lower", "extra_bonus"))
    assert card == {"rows": {}, **sums, "total": 206}


@pytest.mark.parametrize(
    "versions",
    ["v1 dated", "v1 mended", "typo v1", "dated v1", "typo mended v1", "v1 mended dated"],
)
def test_a_mended_sheet_mends_the_record(cli, versions):
    for version in versions.split():
        imported(cli, INPUTS / f"pair-{version}.csv")
    ben = 225 if version == "mended" else 135
    assert names_and_totals() == [[("Ann", 288), ("Ben", ben)]]
    assert (store().summaries()[0].started.year == 2025) == ("dated" in versions)
    removed = store().removed_games()
    assert imported(cli, INPUTS / f"pair-{version}.csv").startswith("Imported 0 games, skipped 1.")
    assert store().removed_games() == removed


def test_a_sheet_that_is_mended_twice_is_still_one_game(cli):
    ann, ben = ANN.replace("19,388", "20,389"), BEN.replace("23,135", "24,136")
    for cards in ((ANN, BEN), (ANN, ben), (ann, ben)):
        imported(cli, sheet(*cards))
    assert names_and_totals() == [[("Ann", 389), ("Ben", 136)]]


def test_a_card_that_was_put_down_comes_back_from_our_csv(cli):
    game = amend(play_randomly(new_game("Ann", "Ben"), turns=4), Leave(0))
    store("b").save([play_randomly(game)])
    cli.text("export out.csv --data-dir b")
    imported(cli, "out.csv")
    ann, ben = store().summaries()[0].cards
    assert (stored(), ann.left, ben.outcome) == (stored("b"), True, "win")

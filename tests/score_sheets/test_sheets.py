"""Score sheets, from the file to the cards."""

import csv
from datetime import UTC, datetime

import pytest

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.scoring import Row
from fiveofakind.score_sheets import limits
from fiveofakind.score_sheets.dates import read_date
from fiveofakind.score_sheets.headings import Field, recognise
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import likeliest_rules, read_sheets
from fiveofakind.score_sheets.remarks import remarks_on
from fiveofakind.score_sheets.tables import Heading, Mends
from tests.helpers import STANDARD
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS, repacked

EVENING = [[("Ann", 388), ("Ben", 135)]]
TWO_EVENINGS = [*EVENING, [("Cy", 388), ("Di", 135)]]


@pytest.fixture
def read(tmp_path):
    def read_lines(*lines, rules=STANDARD, corrections=None, encoding="utf-8"):
        (path := tmp_path / "cards.csv").write_bytes("\r\n".join(lines).encode(encoding))
        return read_sheets(open_sheets(path), rules, Mends(corrections or {}))

    return read_lines


def totals(reading):
    games = [game.played() for game in reading.games]
    assert all(game.finished for game in games)
    return [[(s.name, c.total) for s, c in zip(g.seats, g.cards, strict=True)] for g in games]


def said(reading):
    return dict(remarks_on(reading, {"ann", "ben", "zoë"}))


def refusal(read, *lines):
    try:
        reading = read(*lines)
    except BadFile as error:
        return str(error)
    assert not reading.games
    return "; ".join([*reading.misfits, *reading.faults])


def turned(*lines):
    return [",".join(cells) for cells in zip(*csv.reader(lines), strict=True)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("as_pad", [False, True])
def test_any_separator_encoding_and_orientation(read, separator, encoding, as_pad):
    lines = [HEAD, ANN.replace("Ann", "Zoë"), BEN]
    lines = [line.replace(",", separator) for line in (turned(*lines) if as_pad else lines)]
    reading = read("Sundays, at home; all year", "", *lines, "", encoding=encoding)
    assert totals(reading) == [[("Zoë", 388), ("Ben", 135)]]
    assert list(said(reading)) == ["Without a day, and so dated today if it is new"]


@pytest.mark.parametrize("name", ["list.xlsx", "pad.ods"])
def test_a_workbook_saved_by_libreoffice_gives_the_games_of_its_csv(name):
    ours, theirs = (
        read_sheets(open_sheets(path), STANDARD)
        for path in ((SHEETS / name).with_suffix(".csv"), SHEETS / name)
    )
    assert theirs.games == ours.games
    assert totals(theirs)[0] == [("Zoë", 388), ("Ben", 135)]
    assert theirs.games[0].setup.started.astimezone().date().isoformat() == "2026-03-14"


def test_pads_below_and_beside_each_other_are_games_of_their_own(read):
    pad = [",Ann,Ben", *turned(HEAD, ANN, BEN)[2:]]
    other = [",Cy,Di", *pad[1:]]
    assert totals(read(*pad, "Winner,Ann", "", *other)) == TWO_EVENINGS
    assert totals(read(*map("{},,{}".format, pad, other))) == TWO_EVENINGS
    names_on_the_left = [",".join(line.split(",")[::-1]) for line in pad]
    assert totals(read(*names_on_the_left)) == [EVENING[0][::-1]]


@pytest.mark.parametrize(
    "top",
    [
        ["Yahtzee", ",Ann,Ben"],
        ["Kniffel,Ann,Ben"],
        ["3,Ann,Ben"],
        ["Round,Ann,Ben"],
        ["Score,Ann,Ben"],
    ],
)
def test_a_pads_title_or_corner_is_no_heading(read, top):
    pad = [*top, *turned(HEAD, ANN, BEN)[2:]]
    other = [line.replace("Ann,Ben", "Cy,Di") for line in pad]
    assert totals(read(*pad, *other)) == TWO_EVENINGS


def test_one_persons_pad_has_a_column_for_each_game(read):
    rows = [line.replace(",", ",as many as you can,", 1) for line in turned(HEAD, ANN, BEN)[2:]]
    reading = read("Name,Ann,,", ",,Game 1,Game 2", *rows)
    assert totals(reading) == [[("Ann", 388)], [("Ann", 135)]]


def test_cards_are_one_game_by_their_label_and_day(read):
    unlabelled = BEN.removeprefix("7")
    assert totals(read(HEAD, ANN, ANN.replace("7", "8"), BEN))[0] == EVENING[0]
    assert totals(read(HEAD, ANN, unlabelled)) == EVENING
    assert len(read(HEAD, ANN.removeprefix("7"), unlabelled).games) == 2
    cards = {1: (ANN, BEN), 8: (ANN, BEN.replace("Ben", "Di"))}
    dated = [f"{day} March 2026,{card}" for day in cards for card in cards[day]]
    assert totals(read(f"Date,{HEAD}", *dated)) == [*EVENING, [("Ann", 388), ("Di", 135)]]
    late = [f"1 March 2026,{ANN}", f"2 March 2026,{BEN}"]
    assert totals(read(f"Date,{HEAD}", *late)) == EVENING


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        (
            Row.ONES,
            "Les 1|Ettor|Enen|nur Einser zählen|Total des 1|ONES|1|1's|Aces = 1|Einser|1er|Unos|⚀",
        ),
        (Row.THREES, "Dreier|3s|Treses|three"),
        (Row.ONE_PAIR, "Pair|Ein Paar|Un par|1 pair"),
        (Row.TWO_PAIRS, "two-pairs|2 Paare|Dos pares"),
        (
            Row.THREE_OF_A_KIND,
            "Brelan|Tretal|Drie gelijke|Three of a Kind|3K|3oak|3er-Pasch|Dreierpasch|Trío",
        ),
        (Row.FOUR_OF_A_KIND, "4 of a kind|four_of_a_kind|Viererpasch|Póker|Póquer"),
        (Row.FULL_HOUSE, "FH|Full House (25)|Full|full house 25 points"),
        (Row.SMALL_STRAIGHT, "Petite suite|Liten stege|Kleine straat"),
        (
            Row.SMALL_STRAIGHT,
            "Sm. Straight Sequence of 4|Sm. Str.|SS|Kleine Straße|kl. Strasse|Escalera menor",
        ),
        (Row.LARGE_STRAIGHT, "Lg Straight|Big Straight|GROSSE STRASSE|Esc. mayor"),
        (Row.FIVE_OF_A_KIND, "YAHTZEE 5 of a Kind|Yam's"),
        (
            Row.FIVE_OF_A_KIND,
            "Yahtzee|Kniffel|Yatzy|Yacht|Generala|Fünferpasch|Cinco iguales",
        ),
        (Row.CHANCE, "Chance: all dice|Choice|Azar|C"),
        (Field.UPPER_BONUS, "Bonus|Oberer Bonus|Bono superior|Bonus bei 63 oder mehr"),
        (Field.EXTRA_BONUS, "Yahtzee Bonus|Extrabonus|Bono extra|Kniffel-Bonus|YB"),
        (Field.DATE_MONTH_FIRST, "Date (m/d/y)|date (MM/DD/YYYY)"),
        (None, "Upper total|Summe oben|Notes|Straight|Winner|12"),
    ],
)
def test_headings(meaning, spellings):
    assert {text: recognise(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), meaning
    )


def test_unknown_headings_can_be_given_a_meaning(read):
    words = [f"Sana {letter}" for letter in "abcdefghijklmnopqr"]
    meanings = map(recognise, HEAD.split(","))
    corrections = dict(zip(map(Heading, words), meanings, strict=True))
    assert not read(",".join(words), ANN, BEN).games
    assert totals(read(",".join(words), ANN, BEN, corrections=corrections)) == EVENING
    pad = [",Ann,Ben", *turned(",".join(words), ANN, BEN)[2:]]
    assert totals(read(*pad, corrections=corrections)) == EVENING


@pytest.mark.parametrize(
    "written",
    [
        *("2026-03-14", "14.3.26", "14/03/2026", "3/14/2026 7:04 PM", "2026/3/14", "20260314"),
        *("Sat, 14 Mar 2026", "March 14th, 2026", "14. März 2026", "14-Mar-26", "46095"),
        *("mar, 14 de marzo de 2026", "2026-03-14T19:04:00Z", "2026-03-14 19:04:00"),
    ],
)
def test_dates(written):
    assert read_date(written, None).date().isoformat() == "2026-03-14"


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("14 Mar 2026 8pm", "20:00"),
        ("3/14/2026 8.15 p.m.", "20:15"),
        ("Sa, 14.03.2026 20.15", "20:15"),
        ("14. März 2026, 20 Uhr", "20:00"),
        ("14/03/2026 20h15", "20:15"),
        ("Sat 14.03.26", "12:00"),
        ("Samstag, 14. 03.26", "12:00"),
    ],
)
def test_a_time_without_a_colon(written, time):
    assert f"{read_date(written, None):%Y-%m-%d %H:%M}" == f"2026-03-14 {time}"


def test_quotation_marks_that_were_typed_by_hand(read):
    assert totals(read('"Ann" v. "Ben"', HEAD, ANN.replace("Ann", '"Ann" '), BEN)) == EVENING
    with pytest.raises(BadFile, match="line 2: a quotation mark"):
        read(HEAD, ANN.replace("Ann", '"Ann'), BEN.replace("Ben", '"Ben"'))


def test_an_ambiguous_date_needs_another_date_or_the_heading_to_settle_it(read):
    def month(heading, *dates):
        lines = [f"{date},{ANN}" for date in dates]
        return read(f"{heading},{HEAD}", *lines).games[0].setup.started.astimezone().month

    why = refusal(read, f"Date,{HEAD}", f"01/02/2026,{ANN}")
    assert why.startswith("line 2, under 'Date': the date '01/02/2026' can be read in")
    assert month("Date", "01/02/2026", "13/02/2026") == month("Date (d/m/y)", "01/02/2026") == 2
    assert month("Date", "01/02/2026", "01/13/2026") == month("Date (m/d/y)", "01/02/2026") == 1


def test_cards_without_a_date_get_today_in_the_files_order(read):
    first, second = (game.setup.started for game in read(HEAD, ANN, "8" + BEN[1:]).games)
    assert first < second
    assert abs((datetime.now(UTC) - first).total_seconds()) < 600


def test_an_empty_cell_is_zero_only_if_the_total_confirms_it(read):
    assert totals(read(HEAD, ANN.replace("-", ""), BEN)) == EVENING
    reading = read(HEAD, ANN, BEN.replace(",17,", ",,"))
    assert (totals(reading), list(said(reading).values())) == ([], [["line 3"]])
    assert not read(HEAD, BEN.replace("23,135", ",112")).games  # Chance is never 0.


def test_a_wrong_total_and_what_is_not_used_are_reported(read):
    reading = read(f"{HEAD},Snacks", ANN.replace("388", "398"), BEN, ",Average" + ",7.5" * 16)
    assert totals(reading) == EVENING
    told = said(reading)
    wrong = ["line 2, under 'Score': the rows give 388, not 398"]
    assert told["A sum is wrong, and the rows stand"] == wrong
    assert told["Not used"] == ["Snacks"]
    assert told["Passed over, as being no card"] == ["Average (line 4)"]


@pytest.mark.parametrize(
    ("cell", "total"), [("2", 488), ("300", 588), ("✓✓", 488), ("-", 288), ("X", 388)]
)
def test_extra_bonuses_as_points_a_count_or_ticks(read, cell, total):
    assert totals(read(HEAD, ANN.replace("100", cell))) == [[("Ann", total)]]


def test_a_cross_that_the_total_does_not_confirm_strikes_the_extra_bonus_out(read):
    assert totals(read(HEAD, ANN.replace("100", "x").replace("388", "288"))) == [[("Ann", 288)]]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([HEAD, ANN, BEN.replace(",4,", ",5,")], "line 3, under '2s': no dice give 5 there"),
        (turned(HEAD, ANN, BEN.replace(",4,", ",5,")), "line 4, column C, under '2s': no dice"),
        ([HEAD, ANN.replace("21", "2l")], "line 2, under '3ofKind': '2l' is not a number"),
        ([HEAD, ANN.replace("100", "150")], "'Extra Bonus': no dice give 150"),
        ([HEAD, ANN.replace("100", "1300")], "'Extra Bonus': no dice give 1300"),
        ([HEAD, ANN.replace("50", "0")], "needs points in five-of-a-kind"),
        ([HEAD, ANN, ANN.lower()], "line 3: 'ann' already has a card in game '7'"),
        ([HEAD, ANN.replace("Ann", "")], "line 2, under 'Who': the card has no name"),
        (
            [HEAD, *(ANN.replace("Ann", name) for name in "ABCDEFG")],
            "line 8: game '7' has more cards than the limit of 6",
        ),
        ([HEAD.replace("Chance", "Luck"), ANN], "for the row chance; not in use: 'Luck'"),
        ([HEAD.replace("Bonus", "Ones", 1), ANN], "'Aces' and 'Ones' stand for the same"),
        ([f"{HEAD},Pair", f"{ANN},8"], "under 'Pair': these rules have no row one-pair"),
        ([f"{HEAD},Date", f"{ANN},30.2.2026"], "'30.2.2026' is not a date"),
        ([HEAD, ANN.replace("Ann", '"Ann'), BEN], "line 2: a quotation mark"),
        (["Ann,388"], "no score sheet was found"),
        ([",,", ""], "it is empty"),
    ],
)
def test_a_fault_is_named_with_its_place(read, lines, message):
    assert message in refusal(read, *lines)


def test_the_likeliest_rules_are_those_that_the_cards_fit(tmp_path):
    (path := tmp_path / "a.csv").write_text(f"{HEAD}\n{BEN.replace('30', '20')}")
    assert likeliest_rules(open_sheets(path), list(RULE_SETS.values())) is RULE_SETS["1990"]


def replaced(name, old, new):
    return repacked(name, lambda _, content: content.replace(old, new, 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"," * (limits.FILE_SIZE + 1), "limit of 16 MiB"),
        (lambda: b"1\n" * 100_001, "limit of 100,000 lines"),
        (lambda: b"1," * 5000 + b"\n1" * 1000, "limit of 4 million cells"),
        (lambda: replaced("list.xlsx", b'r="B2"', b'r="XFD99999"'), "limit of 4 million cells"),
        (
            lambda: replaced(
                "pad.ods",
                b"<table:table-row ",
                b'<table:table-row table:number-rows-repeated="1000000" ',
            ),
            "limit of 100,000 lines",
        ),
        (lambda: replaced("pad.ods", b"</table:table>", b""), "it is damaged"),
        (lambda: (SHEETS / "list.xlsx").read_bytes()[:-99], "it is damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "an old Excel file"),
    ],
)
def test_a_file_beyond_the_limits_or_damaged_is_refused(tmp_path, content, message):
    (path := tmp_path / "cards").write_bytes(content())
    with pytest.raises(BadFile, match=message):
        open_sheets(path)


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_SIZE", (SHEETS / "list.xlsx").stat().st_size)
    with pytest.raises(BadFile, match="unpacked, it is larger"):
        open_sheets(SHEETS / "list.xlsx")


@pytest.mark.parametrize(
    "lines",
    [
        ["Date,Ann,Ben,Winner", "2026-03-14,388,135,Ann", "2026-03-14,200,201,Ben", "Sum,588,336"],
        ["Evenings", "Game,Ann,Cy,Ben", "1,388,,135", "2,200,,201"],
        [",Game 1,Game 2,Total", "Ann,388,200,588", "Ben,135,201,336"],
        [
            "Date,Player 1,Score 1,Player 2,Score 2",
            "2026-03-14,Ann,388,Ben,135",
            ",Ann,200,Ben,201",
        ],
        ["Date,Ann,Ben,Diff", "2026-03-14,388,135,253", ",200,201,1", ",588,336,254"],
        ["Ann,Ben", "388,135", "200,201"],
        ["Fecha;Jugador;Partida 1;Partida 2", "18/03/2023;Ann;388;200", ";Ben;135;201"],
        ["Spiel;Name;Punkte", "1;Ann;388", ";Ben;135", "2;Ann;200", ";Ben;201"],
    ],
)
def test_totals_alone_become_results(read, lines):
    reading = read(*lines)
    assert totals(reading) == [*EVENING, [("Ann", 200), ("Ben", 201)]]
    assert all(game.played().is_result for game in reading.games)


def test_a_card_with_nothing_but_a_total_makes_its_game_a_result(read):
    reading = read(HEAD, ANN, "7,Ben" + "," * 16 + "135")
    assert (totals(reading), reading.games[0].played().is_result) == (EVENING, True)
    assert "a total is 0 to 1575, not 1576" in refusal(read, HEAD, "7,Ben" + "," * 16 + "1576")


def test_a_table_about_something_else_is_refused(read):
    assert "no score sheet was found" in refusal(read, "Item,Price", "Milk,2", "Bread,3")


def test_max_is_a_person(read):
    assert totals(read(HEAD, ANN.replace("Ann", "Max"))) == [[("Max", 388)]]
    assert totals(read("Date,Max,Min", "2026-03-14,388,135")) == [[("Max", 388), ("Min", 135)]]


def test_a_column_that_explains_the_rows_is_not_taken_for_them(read):
    how = [f"Count and add only {row}" for row in ("Aces", "Twos", "Threes", "Fours")] + [""] * 12
    lines = zip(turned(HEAD, ANN, BEN)[2:], how, strict=True)
    pad = [line.replace(",", f",{words},", 1) for line, words in lines]
    assert totals(read(",How to score,Ann,Ben", *pad)) == EVENING


def test_an_extra_bonus_below_the_upper_rows_is_theirs(read):
    head = HEAD.replace("Extra Bonus", "YB").replace("Bonus", "Extra bonus")
    assert totals(read(head, ANN, BEN)) == EVENING

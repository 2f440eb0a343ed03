from contextlib import suppress
from datetime import date

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fiveofakind import RULE_SETS
from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.line import read_challenge, write_tag
from fiveofakind.challenges.short_rules import read_short_rules, short_rules
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.challenge import challenge_code
from fiveofakind.game.seats import is_text
from tests.any_rules import any_rules
from tests.helpers import STANDARD

YATZY = RULE_SETS["yatzy"]
SUNDAY = read_rules({"base": "plain", "upper_target": 60, "rows": {"chance": None}})
SUNDAY_SHORT = "plain+08s9ftj3t"
TAG = "[5K/2026-12-25/standard/243]"
quick = settings(max_examples=60, derandomize=True, deadline=None)


def read(text):
    return read_challenge(text, YATZY, date(2027, 1, 2))


@quick
@given(st.text().map(challenge_code).filter(lambda c: c and is_text(c)), any_rules())
@example("a_b *c* [5k/x] 100% – é\nﬁ", STANDARD)
@example("today", YATZY)
def test_any_code_and_any_rules_come_back_from_one_line(code, rules):
    tag = write_tag(Challenge(code, rules, 0))
    assert len(tag.split()) == 1
    assert read(f"Hi {tag}!") == Challenge(code, rules, 0)


def test_lines_that_were_shared_stay_readable():
    assert write_tag(Challenge("2026-12-25", STANDARD, 243)) == TAG
    assert short_rules(SUNDAY) == SUNDAY_SHORT
    assert read_short_rules(SUNDAY_SHORT.upper()) == SUNDAY


@pytest.mark.parametrize(
    "text",
    [
        f"\u200e[25/12/26, 13:02] Ann: Five of a Kind: 243 Punkte. {TAG} 🎲 (bearbeitet)",
        f"> [5K/other/yatzy/1]\n\n**{TAG}**",
        f"{TAG} and then [5K/cut",
        "> [5K/2026-12-\r\n> 25/standard/243]",
        r"\[5K/2026\-12\-25/standard/243\]",
        "[\u200b5k/2026\u201112\u201325/\u200bSTANDARD/243]",
        pytest.param("[[ 5K chat\n" * 100_000 + TAG + "[" * 100_000, id="a whole chat"),
    ],
)
def test_a_line_survives_a_chat(text):
    assert read(text) == Challenge("2026-12-25", STANDARD, 243)


def test_anything_else_that_is_short_is_a_code():
    assert read(" Grandma's 80th \n") == Challenge("grandma's 80th", YATZY, None)
    assert read("ToDay").code == "2027-01-02"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TAG[:-2], "cut short"),
        (TAG[5:], "is missing"),
        ("Five of a Kind: 243 points. Paste this", "is missing"),
        ("two\nlines", "is missing"),
        ("x" * 101, "is missing"),
        ("[5K/x/243]", "a code, the rules and a score"),
        ("[5K/x/standard/" + "9" * 5000 + "]", "a code, the rules and a score"),
        ("[5K/x/poker/243]", "unknown rule set 'poker'"),
        ("[5K/%FF/standard/243]", "not readable"),
        ("[5K/%00/standard/243]", "not readable"),
        ("[5K/%20/standard/243]", "needs a code"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_no_slip_in_house_rules_gives_other_rules():
    for place in range(len(SUNDAY_SHORT)):
        for letter in ("", "0", "7", "k", "z", "+"):
            with suppress(ValueError):
                slipped = SUNDAY_SHORT[:place] + letter + SUNDAY_SHORT[place + 1 :]
                assert read_short_rules(slipped) == SUNDAY


@pytest.mark.parametrize("text", ["[5K/{}/standard/243]", "[5K/{}", "{}"])
def test_an_endless_line_is_refused_with_the_limit(text):
    with pytest.raises(ValueError, match="limit of 10,000 characters"):
        read_challenge(text.format("x" * 1_000_000), STANDARD, date(2026, 1, 1))


def test_the_friend_learns_that_a_result_was_assisted():
    tag = write_tag(result := Challenge("k1", STANDARD, 243, assisted=True))
    assert (tag, read_challenge(f"Look: {tag}!", STANDARD, date.min)) == (
        "[5K/k1/standard/243/a]",
        result,
    )

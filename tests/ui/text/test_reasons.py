"""The coach's words, for positions whose reasons are known."""

import pytest

from fiveofakind import RULE_SETS, Game, Roll, Row, Score, Setup
from fiveofakind.coach.advice import advise, compare
from fiveofakind.coach.argument import argue
from fiveofakind.coach.claims import Says
from fiveofakind.game.moves import Keep
from fiveofakind_ui.text.coach.reasons import drawback, reason, split
from tests.helpers import card, dice, play_randomly, seat
from tests.solver.plain import SHORT, late_card, position


def words(card, faces, rolls_left, against=None):
    choice = against and (Keep(dice(against)) if against.isdigit() else Score(Row(against)))
    return reason(compare(position([card], faces, rolls_left), choice)).replace("\xa0", " ")


def test_ones_is_never_said_to_be_worth_more_than_it_pays():
    assert words(card(), "11266", 0) == (
        "Chance pays 16 now, but it takes any dice, so save it for a worse turn. "
        "Ones never pays more than 5, so taking 2 there loses little."
    )


def test_a_full_house_is_not_broken_up_without_a_word():
    assert words(card(), "11155", 2) == (
        "Full House pays 25 now, but you usually make one later anyway. "
        "Keeping 1 1 1 keeps you on course for the upper bonus, and may get better."
    )


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ((card(), "12344", 1, "small-straight"), "the 30 in Small Straight is still there"),
        ((late_card("fives chance", each_face=3), "12556", 2, "fives"), "the upper bonus"),
        ((card(), "12333", 1, "1333"), "Keeping the 1 as well leaves you fewer dice"),
        ((late_card("sixes"), "22466", 1, "2266"), "Keeping the 2 2 as well"),
        ((late_card("large-straight"), "23455", 1, "234"), "33% against 11%"),
        ((late_card("ones large-straight"), "22466", 0), "It is a zero either way"),
        ((late_card("chance"), "66644", 1), "It is a close call."),
        ((late_card("small-straight"), "12346", 2, "1234"), "is just as good."),
        ((late_card("ones"), "22346", 0), "last open row. These dice score a zero"),
        ((card(five_of_a_kind=50), "44444", 0), "no choice. Writing these five alike earns"),
        ((late_card("sixes chance", each_face=3), "66612", 0), "earns the upper bonus"),
        ((late_card("chance", five_of_a_kind=50), "22221", 1, "222"), "for an extra bonus"),
    ],
)
def test_it_names_what_decides(position, said):
    assert said in words(*position)


def test_the_drawback_gives_no_answer_away():
    comparison = compare(position([card()], "11266", 0))
    assert drawback(comparison).startswith("Chance pays 16 now")
    assert "Ones" not in drawback(comparison)
    assert split(comparison) == "Its lead is 6.4: −14.0 this turn, +0.7 upper bonus, +19.7 later."


@pytest.mark.parametrize("rules", [SHORT, RULE_SETS["yacht"]], ids=["bonus", "no bonus"])
def test_every_claim_is_borne_out_by_the_figures(rules):
    borne_out = {
        "BONUS": lambda found: found.split.bonus > 0,
        "SCORES_MORE": lambda found: found.split.now > 0,
        "BRINGS_MORE": lambda found: found.split.now < 0,
        "BRINGS_LESS": lambda found: found.split.now > 0,
        "PAYS_MORE": lambda found: found.split.now > 0,
        "WORTH_MORE": lambda found: found.split.later > 0,
        "COMES_AGAIN": lambda found: found.split.later > 0,
        "BETTER_ROWS": lambda found: found.split.later > 0,
    }
    said = set()
    for seed in range(4):
        for game, move in play_randomly(Game.new(Setup(rules, (seat("Ann"),))), seed).history():
            if isinstance(move, Roll):
                continue
            for option in advise(game.card, game.dice, game.rolls_left)[1::5]:
                found = compare(game, option.choice)
                assert reason(found).endswith(".")
                for claim in argue(found) if found.cost else ():
                    said.add(claim.says)
                    checks = [f for end, f in borne_out.items() if claim.says.name.endswith(end)]
                    if "EXTRA" not in claim.says.name:
                        assert all(check(found) for check in checks), (claim, found.split)
                    if isinstance(claim.choice, Score):
                        assert claim.figure == game.legal_rows[claim.choice.row]
    assert len(said) > len(Says) / 3

"""What the score pad offers."""

from itertools import combinations_with_replacement

import pytest

from fiveofakind import RULE_SETS, Card, Row
from fiveofakind.game.errors import NoSuchPoints, NotRealDice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.paper import correctable_turn, on_paper, paper_scores, rewritten
from fiveofakind.game.seats import Leaving
from tests.helpers import dice, new_game, play_randomly, score


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("uppers", [0, 6])
def test_whatever_dice_score_is_offered_and_whatever_is_offered_is_legal(rules, uppers):
    rules = RULE_SETS[rules]
    card = Card(rules, {Row.FIVE_OF_A_KIND: 50, **dict.fromkeys(rules.rows[:uppers], 0)})
    offered = {each for row in card.next_rows for each in paper_scores(card, row)}
    for roll in combinations_with_replacement(range(1, 7), 5):
        for row in card.legal_rows(roll):
            turn = Turn((roll,), (), row)
            assert on_paper(card, turn) in offered
            assert card.write_on_paper(on_paper(card, turn)) == card.after(turn)
    assert all(card.write_on_paper(each).rows[each.row] == each.points for each in offered)


def test_a_corrected_turn_keeps_its_dice_only_if_they_give_the_points():
    game = score(new_game("Ann*", "Ben"), "33322 threes", "12345 chance")
    assert correctable_turn(game, 0, Row.THREES) == 0
    assert correctable_turn(game, 1, Row.CHANCE) is None
    assert rewritten(game, 0, PaperScore(Row.FULL_HOUSE, 25)).rolls == (dice("33322"),)
    assert rewritten(game, 0, PaperScore(Row.THREES, 12)).rolls == ()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("put_down_after", [None, 0, 5])
def test_whole_cards_give_the_game_that_their_turns_would(rules, put_down_after):
    game = new_game("Ann*", "Ben*", "Cleo*", rules=rules)
    cards = play_randomly(game).cards
    scores = [[PaperScore(row, points) for row, points in card.rows.items()] for card in cards]
    if put_down_after is not None:
        game = game.with_seat(0, game.seats[0]._replace(left=Leaving(put_down_after)))
        del scores[0][put_down_after:]
    while not game.finished:
        game = game.play(scores[game.to_move][len(game.card.rows)])
    assert Game.of_paper(game.setup, scores) == game


def test_whole_cards_are_checked_as_their_turns_would_be():
    with pytest.raises(NoSuchPoints):
        Game.of_paper(new_game("Ann*").setup, [[PaperScore(Row.TWOS, 3)]])
    with pytest.raises(NotRealDice):
        Game.of_paper(new_game("Ann").setup, [[PaperScore(Row.TWOS, 2)]])

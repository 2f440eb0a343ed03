from fiveofakind.statistics.family import family
from fiveofakind.statistics.figures import Filter
from fiveofakind.statistics.summary import summarize
from tests.helpers import STANDARD, new_game, score


def played(rules="standard", **rolls):
    """Each person writes the same roll in every row."""
    game = new_game(*rolls, rules=rules)
    turns = [f"{roll} {row}" for row in game.rules.rows for roll in rolls.values()]
    return summarize(score(game, *turns))


def test_everyone_has_their_figures_and_a_record_against_each_other():
    high, middle, low = "66655", "44421", "11246"
    games = [
        played(Ann=high, Ben=middle, Cy=low),
        played(Cy=middle, BEN=middle),
        played(Ann=low),
        played("yatzy", Dee=high, Ann=low),
    ]
    ann, ben, cy = family(games, Filter("", STANDARD))
    assert [(m.name, m.figures.games_played, m.figures.wins) for m in (ann, ben, cy)] == [
        ("Ann", 2, 1),
        ("BEN", 2, 0),
        ("Cy", 2, 0),
    ]
    assert ann.figures.highest == games[0].cards[0].total
    assert ben.against == {"ann": (0, 1, 0), "cy": (1, 0, 1)}
    assert cy.against["ben"] == (0, 1, 1)

"""Players who are perfect but for one habit, each described without the coach's own tests."""

from collections import Counter

from fiveofakind.coach.advice import advise
from fiveofakind.game.dice import seeded_dice
from fiveofakind.game.moves import Keep, Score
from fiveofakind.game.scoring import UPPER_ROWS, Row
from tests.helpers import new_game
from tests.ui.statistics.games import noon


def _rows(ranked):
    return [choice for choice in ranked if isinstance(choice, Score)]


def _holds(ranked):
    return [choice for choice in ranked if isinstance(choice, Keep)]


def _count(game, row):
    return game.dice.count(UPPER_ROWS.index(row) + 1) if row in UPPER_ROWS else None


def _one_face(choice):
    return isinstance(choice, Keep) and len(set(choice.faces)) == 1


def stops_early(game, ranked):
    return _rows(ranked) if game.rolls_left == 1 else []


def rolls_on(game, ranked):
    return _holds(ranked)


def keeps_too_many(game, ranked):
    if isinstance(best := ranked[0], Keep):
        return [keep for keep in _holds(ranked) if Counter(keep.faces) > Counter(best.faces)]
    return []


def keeps_too_few(game, ranked):
    three_alike = _one_face(ranked[0]) and len(ranked[0].faces) > 2
    return [Keep(ranked[0].faces[1:])] if three_alike else []


def chases_straights(game, ranked):
    runs = [Keep(faces) for faces in ((2, 3, 4), (3, 4, 5))]
    wanted = Row.LARGE_STRAIGHT in game.card.open_rows and _one_face(ranked[0])
    return [keep for keep in runs if wanted and keep in ranked]


def overlooks_straights(game, ranked):
    four_different = isinstance(best := ranked[0], Keep) and len(set(best.faces)) == 4
    return list(filter(_one_face, ranked)) if four_different else []


def overlooks_pairs(game, ranked):
    pair = _one_face(ranked[0]) and len(ranked[0].faces) == 2
    return [Keep((max(game.dice),))] if pair else []


def collects_wrong_number(game, ranked):
    pairs = [Keep((face, face)) for face in range(1, 7) if game.dice.count(face) == 2]
    return pairs if _one_face(ranked[0]) else []


def spends_chance(game, ranked):
    return [Score(Row.CHANCE)] * (Score(Row.CHANCE) in ranked and isinstance(ranked[0], Score))


def misplaces_zero(game, ranked):
    points = game.legal_rows
    zeros = [score for score in reversed(_rows(ranked)) if not points[score.row]]
    return zeros if not game.rolls_left and points[ranked[0].row] < 5 else []


def wastes_upper_row(game, ranked):
    short = [score for score in _rows(ranked) if _count(game, score.row) in (1, 2)]
    poor = not game.rolls_left and game.legal_rows[ranked[0].row] < 10
    return sorted(short, key=lambda score: -game.legal_rows[score.row]) if poor else []


def overlooks_upper_row(game, ranked):
    if game.rolls_left or (_count(game, ranked[0].row) or 0) < 3:
        return []
    return [Score(Row.THREE_OF_A_KIND)] * (Score(Row.THREE_OF_A_KIND) in ranked)


def perfect(game, ranked):
    return []


def play(habit, seed, **setup):
    """A solo game that takes the habit's first choice, if it has one, and otherwise the best."""
    game, dice = new_game(**setup), seeded_dice(seed)
    while not game.finished:
        game = game.play(game.throw(dice))
        ranked = [option.choice for option in advise(game.card, game.dice, game.rolls_left)]
        choice = [*habit(game, ranked), *ranked][0]
        game = game.play(choice if isinstance(choice, Score) else game.hold_for(choice.faces))
    return game


def history(*habits, **setup):
    """One game a day, for each of these."""
    return [
        play(habit, day, id=f"day-{day}", started=noon(day), **setup)
        for day, habit in enumerate(habits, 1)
    ]

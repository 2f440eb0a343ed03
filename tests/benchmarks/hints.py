"""Hints from played games, for reading: half on holds, and half after the last roll.

python -m tests.benchmarks.hints [COUNT] [SEED]
"""

import sys
from random import Random

from fiveofakind.coach import advice
from fiveofakind.game.dice import digits
from fiveofakind.game.moves import Roll
from fiveofakind.opponents.simulate import simulate
from fiveofakind_ui.text.coach.reasons import prospect, reason
from fiveofakind_ui.text.words import choice_text, row_name
from tests.helpers import STANDARD, seat


def main(count="60", seed="1"):
    games = simulate(STANDARD, [seat("hank:normal"), seat("earl:easy")], 30, int(seed))
    rolled = [
        g.play(move) for game in games for g, move in game.history() if isinstance(move, Roll)
    ]
    Random(int(seed)).shuffle(rolled)
    for holding in (True, False):
        for game in [g for g in rolled if bool(g.rolls_left) == holding][: int(count) // 2]:
            ranked, card = advice.rank_moves(game), game.card
            rows = ", ".join(map(row_name, card.open_rows)) if len(card.rows) > 6 else ""
            written = "all but " + ", ".join(map(row_name, card.rows))
            print(f"{digits(sorted(game.dice))}, {game.rolls_left} left; open: {rows or written}")
            print(f"  > {reason(ranked)}")
            for move in ranked.listed():
                name = choice_text(move, game.legal_rows)
                print(f"  {name}: {prospect(ranked, move)} ({-ranked.cost(move):.1f})")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A game from score sheets, and how it is known again when the sheets have been mended."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from fiveofakind.formats.values import one_line
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import Setup
from fiveofakind.score_sheets.cards import SheetCard

_PREFIX = "sheet-"


class SheetGame(NamedTuple):
    """Checked, and not yet played through."""

    setup: Setup
    cards: tuple[Card, ...]
    dated: bool = True
    undated_keys: Sequence[str] = ()
    """Its ``card_keys`` as they were before the sheet had a day for it."""

    id_in_file: str = ""
    """Its id without the player's mends, so that the same file will not undo them."""
    names_in_file: Sequence[str] = ()
    """Its seats' names without the player's mends."""

    def played(self) -> Game:
        if self.cards[0].only_total is not None:
            return Game.of_totals(self.setup, [card.total for card in self.cards])
        return Game.of_paper(self.setup, [_turns(card) for card in self.cards])


def card_keys(game_id: str) -> list[str]:
    """The id of a game from a sheet has a part for each card, so any one of them finds it again."""
    return game_id.removeprefix(_PREFIX).split("-") if game_id.startswith(_PREFIX) else []


class KeyMaker:
    """Gives a card the same key wherever it stands, in any kind of file.

    Equal cards are counted off. Stored ids are made of these keys, so they must never change.
    """

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def keys(self, group: Sequence[SheetCard], day: str | None) -> list[str]:
        label = group[0].label.casefold()
        return [self._key([label, day, person_key(c.seat.name)], c.card) for c in group if c.card]

    def game_id(self, group: Sequence[SheetCard], day: str | None) -> str:
        return _PREFIX + "-".join(self.keys(group, day))

    def _key(self, whose: Sequence[object], card: Card) -> str:
        rows = {row: points for row, points in card.rows.items() if points}
        text = one_line([whose, rows or card.only_total or {}])
        self._seen[text] += 1
        return sha256(f"{text}{self._seen[text]}".encode()).hexdigest()[:12]


def company(names: Sequence[str], cards: Sequence[Card]) -> frozenset[tuple[str, Card]] | None:
    """What two games have in common if the same two or more people have the same cards."""
    return frozenset(zip(map(person_key, names), cards, strict=True)) if len(cards) > 1 else None


def _turns(card: Card) -> list[PaperScore]:
    """The order is unknown: top to bottom, with the turns that earn an extra bonus last."""
    rules, rows = card.rules, [row for row in card.rules.rows if row in card.rows]
    count = card.extra_bonus and card.extra_bonus // rules.extra_bonus
    if count and not rules.in_order:
        paid = [rules.points((face,) * DICE_COUNT, joker=True) for face in FACES]
        others = [row for row in rows if row is not Row.FIVE_OF_A_KIND]
        others.sort(key=lambda row: any(card.rows[row] == points[row] > 0 for points in paid))
        rows = [row for row in rows if row not in others[-count:]] + others[-count:]
    return [PaperScore(row, card.rows[row], n >= len(rows) - count) for n, row in enumerate(rows)]

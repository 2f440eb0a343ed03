"""All that a file of score sheets comes to: its games, its faults, and what was passed over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from fiveofakind.formats.values import shown
from fiveofakind.game.card import Card
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.setup import Setup, now
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets.cards import CardReader, CardState, Fault, SheetCard
from fiveofakind.score_sheets.dates import shown_day_first
from fiveofakind.score_sheets.games import KeyMaker, SheetGame, company
from fiveofakind.score_sheets.grouping import grouped, started
from fiveofakind.score_sheets.headings import Field
from fiveofakind.score_sheets.tables import Mends, Sheets

_SAMPLE = 40
"""Cards that are tried under each rule set, to find the likeliest."""


@dataclass(slots=True)
class CardGroup:
    """The cards of one game in the file. It is stored whole or not at all."""

    cards: list[SheetCard]
    game: SheetGame | None = None
    """None if a card is faulty or unfinished, or if the file has this game already."""
    repeats: "CardGroup | None" = None

    @property
    def place(self) -> Reason:
        return self.cards[0].place

    def rename(self, seat: int, name: str) -> None:
        """Give a card another name. The game keeps its id."""
        card = self.cards[seat]
        card.seat, card.cells[Field.NAME] = card.seat._replace(name=name), name
        if game := self.game:
            seats = tuple(each.seat for each in self.cards)
            self.game = game._replace(setup=replace(game.setup, seats=seats))


@dataclass
class Reading:
    groups: list[CardGroup] = field(default_factory=list)
    passed_over: list[SheetCard] = field(default_factory=list)
    unused: dict[str, None] = field(default_factory=dict)
    """The tabs and headings of no use, in order."""
    misfits: list[Reason] = field(default_factory=list)
    """Why tables are not of these rules. They are passed over, unless the file has no others."""

    @property
    def games(self) -> list[SheetGame]:
        return [group.game for group in self.groups if group.game]

    @property
    def cards(self) -> list[SheetCard]:
        return [card for group in self.groups for card in group.cards]

    @property
    def faults(self) -> list[Reason]:
        return list({fault.reason: None for card in self.cards for fault in card.faults})


def read_sheets(
    sheets: Sheets, rules: RuleSet, mends: Mends | None = None, progress: Progress = quietly
) -> Reading:
    """Read every card, whatever its faults. ``rules`` are for the cards that name none."""
    mends = mends or Mends()
    reading = Reading(
        unused={Reason("tab {name}", name=shown(t)): None for t in sheets.unused_tabs}
    )
    day_first = shown_day_first(table.date for table in sheets.tables)
    cards: list[SheetCard] = []
    share = 1 / len(sheets.tables)
    for number, table in enumerate(sheets.tables):
        reader = CardReader(sheets, number, mends, rules, day_first)
        found = reader.cards(part(progress, number * share, (number + 1) * share))
        if reason := reader.misfit:
            reading.misfits.append(table.in_its_tab(reason))
            continue
        reading.unused |= dict.fromkeys(reader.unused)
        reading.passed_over += [card for card in found if card.passed_over]
        cards += [card for card in found if not card.passed_over]
    typed = [card.label for card in cards if Field.GAME in mends.cells.get(card.key, ())]
    reading.groups = list(_games(grouped(cards, typed)))
    return reading


def games_to_store(mended: Reading, as_written: Reading) -> list[SheetGame]:
    """The games of a mended reading, each with the id and the names that it has in the file."""
    ids = {group.cards[0].key: group.game.setup.id for group in as_written.groups if group.game}
    names = {card.key: card.seat.name for card in as_written.cards}
    return [
        group.game._replace(
            id_in_file=ids.get(group.cards[0].key, ""),
            names_in_file=[names.get(card.key, "") for card in group.cards],
        )
        for group in mended.groups
        if group.game
    ]


def likeliest_rules(sheets: Sheets, choices: Sequence[RuleSet]) -> RuleSet:
    """The first under which the most of the first cards are possible and add up."""
    each = max(4, _SAMPLE // len(sheets.tables))
    tables = [table._replace(entries=table.entries[:each]) for table in sheets.tables[:_SAMPLE]]

    def fit(rules: RuleSet) -> tuple[int, int]:
        cards = read_sheets(sheets._replace(tables=tables), rules).cards
        sound = [card for card in cards if card.card]
        return 2 * len(sound) - sum(bool(card.wrong_sums) for card in sound), len(cards)

    return max(choices, key=fit)


def _games(groups: Sequence[list[SheetCard]]) -> Iterator[CardGroup]:
    keys, undated_keys, today = KeyMaker(), KeyMaker(), now()
    seen: dict[object, CardGroup] = {}
    for number, cards in enumerate(groups):
        group = CardGroup(cards)
        if all(card.state is CardState.SOUND for card in cards):
            try:
                # The microseconds keep a day's games in the file's order.
                game = _game(cards, keys, undated_keys, today, timedelta(microseconds=number))
            except ValueError as fault:
                cards[0].faults.append(Fault(with_place(group.place, fault)))
            else:
                first = seen.setdefault(_identity(cards, game) or number, group)
                group.game, group.repeats = (game, None) if first is group else (None, first)
        yield group


def _identity(group: Sequence[SheetCard], game: SheetGame) -> object:
    """What a game shares with its copies in the file. Equal totals alone may well be chance."""
    if group[0].is_ours or game.cards[0].only_total is not None:
        return None
    return company([seat.name for seat in game.setup.seats], game.cards)


def _game(
    group: Sequence[SheetCard],
    keys: KeyMaker,
    undated_keys: KeyMaker,
    today: datetime,
    order: timedelta,
) -> SheetGame:
    first, day, seats = group[0], started(group), tuple(card.seat for card in group)
    cards = tuple(card.card for card in group if card.card)
    rules = cards[0].rules
    if any(card.rules != rules for card in cards):
        raise ValueError(Reason("the cards of this game name different rules"))
    if is_result := any(card.only_total is not None for card in cards):
        cards = tuple(Card(rules, only_total=card.total) for card in cards)
    if first.is_ours and first.label and day:
        game = SheetGame(Setup(rules, seats, id=first.label, started=day), cards)
    else:
        game_id = keys.game_id(group, day.date().isoformat() if day else None)
        setup = Setup(rules, seats, id=game_id, started=_in_utc(day or today) + order)
        earlier = undated_keys.keys(group, None) if day else ()
        game = SheetGame(setup, cards, bool(day), earlier)
    if is_result:
        game.played()  # Which checks who sits there.
    return game


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OSError:  # Windows knows no local time before 1970.
        return moment.replace(tzinfo=UTC)

"""Games from score sheets on their way into the record, where earlier sheets may have them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto

from fiveofakind.formats.documents import Document
from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.seats import BadSeats, person_key
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.score_sheets.games import SheetGame, card_keys, company
from fiveofakind.score_sheets.reading import Reading
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.repair.salvage import Salvage
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import ImportReport, merge

_KIND = "sheet"
"""A document under a game's id, with the id that the game has in the latest sheet."""
_SPELLING = "spelling"
"""A person's document under a name that a sheet had for them, until it was mended."""
_PLAYING_SHARE = 0.9


class Novelty(Enum):
    NEW = auto()
    STORED = auto()
    CHANGED = auto()


class StoredSheets:
    """Finds the record's copy of a sheet's game."""

    def __init__(self, store: Store) -> None:
        games = store.summaries()
        self.people = {card.person for game in games for card in game.cards if card.person}
        self._mended = {document.key: document for document in store.documents.of_kind(_KIND)}
        self._spellings = {(each.key, each.person) for each in store.documents.of_kind(_SPELLING)}
        self._by_key: dict[object, GameSummary] = {game.id: game for game in games}
        self._by_totals: dict[object, list[GameSummary]] = defaultdict(list)
        for game in games:
            if keys := card_keys(game.id):
                self._by_key |= dict.fromkeys([*keys, *card_keys(self._latest_id(game))], game)
                self._by_totals[frozenset((c.person, c.total) for c in game.cards)].append(game)

    def keep_mended_names(self, reading: Reading) -> None:
        """In games that are stored, put the record's name where the file still has a typo."""
        if not self._spellings:
            return
        groups = [group for group in reading.groups if group.game]
        for group, (_, copy) in zip(groups, self.compare(reading.games), strict=True):
            for stored in copy.cards if copy else ():
                written = [person_key(card.seat.name) for card in group.cards]
                for seat, name in enumerate(written):
                    is_theirs = (name, stored.person) in self._spellings
                    if is_theirs and name not in self.people and stored.person not in written:
                        group.rename(seat, stored.name)
                        break

    def compare(self, games: Sequence[SheetGame]) -> list[tuple[Novelty, GameSummary | None]]:
        """For each game whether it is new, and its stored copy. No two have the same copy."""
        found: list[GameSummary | None] = [None] * len(games)
        taken = set()
        for search in (self._as_it_is, self._with_a_card_in_common, self._with_the_same_cards):
            for index, game in enumerate(games):
                for copy in () if found[index] else search(game):
                    if copy.id not in taken:
                        found[index] = copy
                        taken.add(copy.id)
                        break
        return [(self._novelty(game, copy), copy) for game, copy in zip(games, found, strict=True)]

    def notes_of(self, stored_id: str, game: SheetGame) -> list[Document]:
        """Any document that is needed to know the game again as the sheet has it now."""
        in_file, earlier = game.id_in_file or game.setup.id, self._mended.get(stored_id)
        if not card_keys(stored_id) or (in_file == stored_id and not earlier):
            return []
        return [
            Document(_KIND, "", stored_id, {"id": in_file}, earlier.revision + 1 if earlier else 0)
        ]

    def _latest_id(self, game: GameSummary) -> str:
        return str(self._mended[game.id].value.get("id")) if game.id in self._mended else game.id

    def _as_it_is(self, game: SheetGame) -> list[GameSummary]:
        keys = (game.setup.id, *card_keys(game.setup.id))
        copies = [self._by_key[key] for key in keys if key in self._by_key]
        return [copy for copy in copies if game.setup.id in (copy.id, self._latest_id(copy))]

    def _with_a_card_in_common(self, game: SheetGame) -> list[GameSummary]:
        keys = (*card_keys(game.setup.id), *(game.undated_keys if game.cards[0].rows else ()))
        return [self._by_key[key] for key in keys if key in self._by_key]

    def _with_the_same_cards(self, game: SheetGame) -> list[GameSummary]:
        """Equal totals may be chance, so a result must not be of another day."""
        names = [seat.name for seat in game.setup.seats]
        if not (card_keys(game.setup.id) and (wanted := company(names, game.cards))):
            return []
        totals = frozenset((person, card.total) for person, card in wanted)
        return [
            copy
            for copy in self._by_totals.get(totals, ())
            if company([c.name for c in copy.cards], _cards(copy)) == wanted
            and (
                game.cards[0].rows
                or not game.dated
                or _on_its_day(game, copy)
                or self._was_undated(game, copy)
            )
        ]

    def _was_undated(self, game: SheetGame, copy: GameSummary) -> bool:
        return all(self._by_key.get(key) is copy for key in game.undated_keys)

    def _novelty(self, game: SheetGame, copy: GameSummary | None) -> Novelty:
        if not copy:
            return Novelty.NEW
        same_cards = Counter(_cards(copy)) == Counter(game.cards)
        if not card_keys(game.setup.id):  # From our own CSV, which knows less than the record.
            return Novelty.STORED if same_cards else Novelty.CHANGED
        same_rules = copy.rules == game.setup.rules
        if same_rules and {*card_keys(game.setup.id)} == {*card_keys(self._latest_id(copy))}:
            return Novelty.STORED  # Whatever was corrected or renamed here since.
        people = {person_key(seat.name) for seat in game.setup.seats}
        same_people = people == {card.person for card in copy.cards}
        alike = same_cards and same_people and (not game.dated or _on_its_day(game, copy))
        return Novelty.STORED if alike else Novelty.CHANGED


def import_sheets(
    store: Store, games: Sequence[SheetGame], progress: Progress = quietly, *, undelete: bool = True
) -> ImportReport:
    """Store the games that are new, and offer those that have changed as copies."""
    stored, packed, notes = StoredSheets(store), [], []
    for count, (game, (novelty, copy)) in enumerate(zip(games, stored.compare(games), strict=True)):
        progress(_PLAYING_SHARE * count / len(games))
        notes += _spellings_in(game)
        if not copy:
            packed.append(Packed.of(game.played()))
            notes += stored.notes_of(game.setup.id, game)
        elif novelty is Novelty.CHANGED:
            packed.append(Packed.of(_joined(store.game(copy.id), game) or _as_copy(game, copy)))
            notes += stored.notes_of(copy.id, game)
    rest, progress = Salvage({}, [], set(), notes, set()), part(progress, _PLAYING_SHARE, 1)
    report = merge(store, packed, progress, rest, undelete=undelete, from_sheets=True)
    return report._replace(skipped=len(games) - report.imported)


def _spellings_in(game: SheetGame) -> list[Document]:
    mended = [person_key(seat.name) for seat in game.setup.seats]
    names = zip(map(person_key, game.names_in_file), mended, strict=False)
    return [Document(_SPELLING, new, old, {}) for old, new in names if old and old != new]


def _cards(game: GameSummary) -> list[Card]:
    return [summary.card(game.rules) for summary in game.cards]


def _on_its_day(game: SheetGame, copy: GameSummary) -> bool:
    return abs(game.setup.started - copy.started) < timedelta(seconds=1)


def _as_copy(game: SheetGame, copy: GameSummary) -> Game:
    started = game.setup.started if game.dated and not _on_its_day(game, copy) else copy.started
    return game._replace(setup=replace(game.setup, id=copy.id, started=started)).played()


def _joined(stored: Game | None, game: SheetGame) -> Game | None:
    """The game with the cards that the sheet has gained, if the stored ones are all still there."""
    if stored is None or not card_keys(stored.setup.id) or len(game.cards) <= len(stored.cards):
        return None
    gained = list(zip(game.setup.seats, game.cards, strict=True))
    for ours in stored.cards:
        if not (same := next((each for each in gained if each[1] == ours), None)):
            return None
        gained.remove(same)
    seats, cards = zip(*gained, strict=True)
    try:
        setup = replace(stored.setup, seats=stored.seats + seats)
    except BadSeats:  # A person was renamed in the record, to the newcomer's name.
        return None
    return replace(SheetGame(setup, stored.cards + cards).played(), revision=stored.revision)

"""The people whom the record knows, and the portrait and colour that each one keeps."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from fiveofakind.formats.documents import Document
from fiveofakind.formats.values import JsonObject
from fiveofakind.game.seats import is_text, person_key
from fiveofakind.progress import Progress
from fiveofakind.storage import lookups
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Ended, Record, ignore

_KIND = "person"

COLOURS = ("green", "orange", "blue", "purple", "gold", "pink")
"""In the order of the theme's series."""


class Look(NamedTuple):
    portrait: str
    colour: str


# An animal says nothing untrue about someone of whom only the name is known.
_DEFAULT_LOOKS = (
    Look("fox", "green"),
    Look("cat", "pink"),
    Look("owl", "gold"),
    Look("bear", "blue"),
    Look("frog", "purple"),
    Look("rabbit", "orange"),
)
PORTRAITS = (
    *("pigtails", "cap", "headphones", "curls", "bob"),
    *("beard", "headscarf", "turban", "pearls", "bow-tie"),
    *(look.portrait for look in _DEFAULT_LOOKS),
)


def looks_together(names: Sequence[str], chosen: Mapping[str, Look]) -> list[Look]:
    """The looks of people at one table. Whoever has chosen none gets one from their name.

    Its portrait or its colour gives way only to another at that table who has the same, whatever
    the order of the seats.
    """
    keys = [person_key(name) for name in names]
    looks = {key: chosen[key] for key in keys if key in chosen}
    waiting = sorted(set(keys) - set(looks))
    for key in waiting:
        if unused_look(key, looks.values()) == (own := unused_look(key, ())):
            looks[key] = own
    for key in waiting:
        if key not in looks:
            looks[key] = unused_look(key, looks.values())
    return [looks[key] for key in keys]


def unused_look(name: str, taken: Collection[Look]) -> Look:
    """The portrait and the colour that are least used among those taken. The name breaks ties."""
    # Adding up the letters gives Player 1 to Player 6 one each.
    first = (sum(map(ord, person_key(name))) - sum(map(ord, "player 1"))) % len(_DEFAULT_LOOKS)
    best_first = _DEFAULT_LOOKS[first:] + _DEFAULT_LOOKS[:first]
    portraits = [*(look.portrait for look in best_first), *PORTRAITS]
    return Look(
        min(portraits, key=[look.portrait for look in taken].count),
        min((look.colour for look in best_first), key=[look.colour for look in taken].count),
    )


class People(QObject):
    changed = Signal()
    withdrawn = Signal(str)
    """With the name of someone who was hidden or removed, and is to be offered nowhere."""

    def __init__(self, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self.chosen: dict[str, Look] = {}
        """By ``person_key``."""
        self.hidden: frozenset[str] = frozenset()
        """By ``person_key``."""
        self.everyone: list[str] = []
        """Those without a look of their own are missing until ``find_everyone`` has answered."""
        self.latest = ""
        """The first person of the latest game, once ``find_everyone`` has answered."""
        self._with_games = False
        self._reading: Job[tuple[list[Document], list[str]]] | None = None
        self._take((record.glance(lambda store: store.documents.of_kind(_KIND)) or [], []))
        record.renamed.connect(self._renamed)
        record.changed.connect(self._read)

    @property
    def names(self) -> list[str]:
        """Everyone who is not hidden."""
        return [name for name in self.everyone if not self.is_hidden(name)]

    def is_hidden(self, name: str) -> bool:
        return person_key(name) in self.hidden

    def set_hidden(self, name: str, hidden: bool) -> None:
        look = self.look(name)
        self._record.change(lambda store, _: _put(store, name, look, hidden=hidden))
        if hidden:
            self.withdrawn.emit(name)

    def remove(self, name: str) -> None:
        """Forget someone without games. A note stays, or an import would bring them back."""
        self._record.change(
            lambda store, _: store.documents.put(_KIND, {"removed": True}, person=name)
        )
        self.withdrawn.emit(name)

    def look(self, name: str) -> Look:
        return looks_together([name], self.chosen)[0]

    def find_everyone(self) -> None:
        """Look through the games for names, in the background, now and after every change."""
        if not self._with_games:
            self._with_games = True
            self._read()

    def keep(self, name: str, new_name: str, look: Look, ended: Ended) -> None:
        """Add a person, or change their look and perhaps their name."""

        def kept(_: None) -> None:
            if new_name == name:
                ended("")
            else:
                self._record.rename(name, new_name, ended)

        hidden = self.is_hidden(name)
        self._record.change(
            lambda store, _: _put(store, name, look, hidden=hidden), kept, failed=ended
        )

    def _renamed(self, old: str, new: str) -> None:
        """A look that only followed from the old name stays too. In a merge the other's does."""
        merged = person_key(new) in {*map(person_key, self.everyone)} - {person_key(old)}
        before, hidden = self.look(new if merged else old), self.is_hidden(new if merged else old)

        def follow(store: Store, _progress: Progress) -> None:
            stored = filter(None, map(_look_in, store.documents.of_kind(_KIND, new)))
            _put(store, new, before if merged else next(stored, before), hidden=hidden)

        self._record.change(follow, failed=ignore)

    def _read(self) -> None:
        with_games = self._with_games

        def read(store: Store, _progress: Progress) -> tuple[list[Document], list[str]]:
            return store.documents.of_kind(_KIND), lookups.people(store) if with_games else []

        if self._reading:
            self._reading.cancel()
        self._reading = self._record.use(self, read, self._take, failed=ignore)

    def _take(self, found: tuple[list[Document], list[str]]) -> None:
        documents, players = found
        chosen = {each.person: look for each in documents if (look := _look_in(each))}
        names = listed_once([*players, *filter(None, map(_name_in, documents))])
        hidden = frozenset(d.person for d in documents if d.value.get("hidden") is True)
        self.latest = next((name for name in players if person_key(name) not in hidden), "")
        if given := _looks_for_lookalikes(players[::-1], chosen):
            chosen |= {person_key(name): look for name, look in given.items()}
            self._record.change(partial(_put_all, given), failed=ignore)
        if (chosen, names, hidden) != (self.chosen, self.everyone, self.hidden):
            self.chosen, self.everyone, self.hidden = chosen, names, hidden
            self.changed.emit()


def _looks_for_lookalikes(names: Sequence[str], chosen: Mapping[str, Look]) -> dict[str, Look]:
    """Unused looks for those whose name would give them the portrait of someone before them."""
    taken, given = list(chosen.values()), {}
    for key, name in {person_key(name): name for name in names}.items():
        if key not in chosen and len(taken) < len(PORTRAITS):
            look = unused_look(name, ())
            if look.portrait in [each.portrait for each in taken]:
                look = given[name] = unused_look(name, taken)
            taken.append(look)
    return given


def _put_all(looks: Mapping[str, Look], store: Store, _progress: Progress) -> None:
    for name, look in looks.items():
        _put(store, name, look)


def listed_once(names: Iterable[str]) -> list[str]:
    """Each person once, in the order of the alphabet, as they were first spelt."""
    people: dict[str, str] = {}
    for name in names:
        people.setdefault(person_key(name), name)
    return [people[key] for key in sorted(people)]


def _put(store: Store, name: str, look: Look, *, hidden: bool = False) -> None:
    value: JsonObject = {"name": name, **look._asdict(), **({"hidden": True} if hidden else {})}
    store.documents.put(_KIND, value, person=name)


def _look_in(document: Document) -> Look | None:
    portrait, colour = document.value.get("portrait"), document.value.get("colour")
    return Look(portrait, colour) if portrait in PORTRAITS and colour in COLOURS else None


def _name_in(document: Document) -> str:
    if document.value.get("removed") is True:
        return ""
    name = document.value.get("name")
    spelt = isinstance(name, str) and is_text(name) and person_key(name) == document.person
    return str(name) if spelt else document.person

"""The names of the record's house rules, at hand for the UI thread."""

from collections.abc import Mapping
from contextlib import suppress

from fiveofakind.game.rules import RuleSet
from fiveofakind.storage import house_rules
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store


class HouseRules:
    """Reads when it is first asked, so a start under built-in rules reads nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._names: Mapping[RuleSet, str] = {}
        self._stale = True

    def names(self) -> Mapping[RuleSet, str]:
        if self._stale:
            self._stale = False
            with suppress(StoreError):  # The old names will do. Saving a move reports the cause.
                self._names = house_rules.names(self._store)
        return self._names

    def refresh(self) -> None:
        self._stale = True

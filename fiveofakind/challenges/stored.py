"""What the record knows of a person's challenges."""

from collections.abc import Mapping
from typing import NamedTuple

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.days import Days, games_by_day
from fiveofakind.formats.named_rules import fingerprint
from fiveofakind.game.frozen import FrozenDict
from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import Setup
from fiveofakind.statistics.summary import GameSummary, mark_repeated_challenges
from fiveofakind.storage.store import Store

_TO_BEAT = "score-to-beat"


class Attempt(NamedTuple):
    """What the table tells of a challenge besides its code."""

    repeated: bool = False
    to_beat: int | None = None
    friend_assisted: bool = False


class Played(NamedTuple):
    days: Days = FrozenDict({})
    scores: Mapping[Challenge, int] = FrozenDict({})
    """The person's first full card in each challenge."""


def played_by(store: Store, person: str) -> Played:
    games = challenges_of(store, person)
    full = [game for game in reversed(games) if game.cards[0].full]
    scores = {Challenge(game.challenge or "", game.rules): game.cards[0].total for game in full}
    return Played(games_by_day(games), scores)


def challenges_of(store: Store, person: str) -> list[GameSummary]:
    """Those that the person has begun, oldest first."""
    key = person_key(person)
    games = [g for g in store.summaries_where("challenge IS NOT NULL") if g.cards[0].person == key]
    mark_repeated_challenges(games)
    return games


def attempt_at(store: Store, setup: Setup) -> Attempt:
    person, code = setup.seats[0].name, setup.challenge or ""
    games = [game for game in challenges_of(store, person) if game.challenge == code]
    kept = {each.key: each.value for each in store.documents.of_kind(_TO_BEAT, person)}
    friend = kept.get(_key(Challenge(code, setup.rules)), {})
    score = friend.get("score")
    return Attempt(
        repeated=bool(games) and games[0].id != setup.id,
        to_beat=score if type(score) is int and 0 <= score < 10**5 else None,
        friend_assisted=friend.get("assisted") is True,
    )


def keep_score_to_beat(store: Store, person: str, challenge: Challenge) -> None:
    friend = {"score": challenge.to_beat, "assisted": challenge.assisted}
    store.documents.put(_TO_BEAT, friend, person=person, key=_key(challenge))


def _key(challenge: Challenge) -> str:
    return f"{fingerprint(challenge.rules)}/{challenge.code}"

"""Choosing a day's problems: those that are due again, own mistakes, and fresh ones like them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, product, tee
from random import Random

from fiveofakind.coach.advice import advise
from fiveofakind.coach.decisions import peoples_decisions
from fiveofakind.coach.habits import Habit, habit_of
from fiveofakind.coach.mistakes import Mistake, mistakes_in, served_the_win, stored_mistakes
from fiveofakind.coach.problem import Problem
from fiveofakind.coach.review import review
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Roll
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import CHARACTERS, Difficulty, computer_seat, person_key
from fiveofakind.opponents.simulate import simulate
from fiveofakind.practice.days import PROBLEMS_A_DAY, Day
from fiveofakind.practice.exercise import Exercise, Source
from fiveofakind.practice.schedule import Note, key_of, notes
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.cache import load_table
from fiveofakind.statistics.figures import Filter, select
from fiveofakind.statistics.skill import RECENT
from fiveofakind.storage.store import Store

CLEAR = 0.05
"""The best move is clearly best if it leads by this share of an average turn: about a point."""

_OBVIOUS = 0.2
"""With a lead of this share, a position that nobody got wrong is not worth asking."""
_HABITS_AT_A_TIME = 3
_SAMPLE_GAMES = 10


def lesson(
    store: Store, person: str, rules: RuleSet, day: Day, progress: Progress = quietly
) -> list[Exercise]:
    """What is left of the day's practice or, once that is done, eight problems more.

    Asking again for the day's gives the same, until one is answered.
    """
    wanted, today = day.due or PROBLEMS_A_DAY, day.date
    load_table(rules, progress)
    mistakes = _recent_mistakes(store, person, rules)
    known = {k: n for k, n in notes(store, person).items() if n.problem.card.rules == rules}
    due = sorted((n for n in known.values() if n.is_due(today)), key=lambda n: (n.run, n.attempted))

    # Each kind leaves room for the next, so that no day is all old pictures.
    seen, random = set(known), Random(f"{person_key(person)}/{today}/{wanted}" if day.due else None)
    chosen = list(islice(_repeats(due), wanted - wanted // 3))
    own = _own(mistake for mistake in mistakes if key_of(mistake.problem) not in known)
    chosen += islice(_unseen(own, seen), (wanted - len(chosen) + 1) // 2)
    fresh = _fresh(rules, _weakest(mistakes, known.values()), random)
    chosen += islice(_unseen(fresh, seen), wanted - len(chosen))
    random.shuffle(chosen)
    return chosen


def drill(
    store: Store, person: str, rules: RuleSet, habit: Habit, progress: Progress = quietly
) -> list[Exercise]:
    """Problems of one habit: the person's own mistakes, and then fresh ones like them."""
    load_table(rules, progress)
    seen = set(notes(store, person))
    own = _own(each for each in _recent_mistakes(store, person, rules) if each.habit is habit)
    chosen = list(islice(_unseen(own, seen), PROBLEMS_A_DAY // 2))
    games, errors = _sample(rules, Random())
    fresh = _showing(habit, errors, _near_misses(games))
    return [*chosen, *islice(_unseen(fresh, seen), PROBLEMS_A_DAY - len(chosen))]


def from_game(game: Game, seat: int, progress: Progress = quietly) -> list[Exercise]:
    """The costliest mistakes that a person made in one game, to be tried again."""
    load_table(game.rules, progress)
    reviewed = review(game)
    theirs = peoples_decisions(game, reviewed)
    made = [each for each in mistakes_in(game, reviewed[seat]) if each.decision in theirs]
    made.sort(key=lambda mistake: -mistake.decision.lost)
    return list(islice(_own(each for each in made if each.decision.is_mistake), PROBLEMS_A_DAY))


def _recent_mistakes(store: Store, person: str, rules: RuleSet) -> list[Mistake]:
    entries = select(store.summaries(person), Filter(person, rules))
    with_dice = [entry for entry in entries if entry.card.full and not entry.card.paper]
    return stored_mistakes(store, with_dice[-RECENT:])


def clearly_best(problem: Problem) -> Choice | None:
    best, *others = advise(*problem)
    clear = others and best.expected - others[0].expected >= CLEAR * _turn(problem.card.rules)
    return best.choice if clear else None


def _turn(rules: RuleSet) -> float:
    return load_table(rules).expected / len(rules.rows)


def _repeats(due: Iterable[Note]) -> Iterator[Exercise]:
    for note in due:
        if best := clearly_best(note.problem):
            yield Exercise(note.problem, best, Source.REPEAT, note.habit)


def _own(mistakes: Iterable[Mistake]) -> Iterator[Exercise]:
    for mistake in mistakes:
        game, problem, decision, habit = mistake
        if (best := clearly_best(problem)) and not served_the_win(mistake):
            yield Exercise(
                problem, best, Source.OWN_GAME, habit, decision.played, game.setup.started
            )


def _unseen(exercises: Iterable[Exercise], seen: set[str]) -> Iterator[Exercise]:
    for exercise in exercises:
        if (key := key_of(exercise.problem)) not in seen:
            seen.add(key)
            yield exercise


def _weakest(mistakes: Iterable[Mistake], known: Iterable[Note]) -> list[Habit]:
    """The costliest habits in games, and then those most often missed in practice."""
    lost: dict[Habit, float] = defaultdict(float)
    for mistake in mistakes:
        if mistake.habit:
            lost[mistake.habit] += mistake.decision.lost
    missed = Counter(note.habit for note in known if note.habit and not note.run)
    ranked = chain(sorted(lost, key=lambda habit: -lost[habit]), dict(missed.most_common()))
    return list(dict.fromkeys(ranked))[:_HABITS_AT_A_TIME]


def _fresh(rules: RuleSet, weakest: Sequence[Habit], random: Random) -> Iterator[Exercise]:
    """The weakest habits twice each, and then in turn every habit that these rules allow."""
    games, errors = _sample(rules, random)
    searches = zip(Habit, tee(_near_misses(games), len(Habit)), strict=True)
    supply = {habit: _showing(habit, errors, near_misses) for habit, near_misses in searches}
    rounds = [*weakest, *weakest, *random.sample(list(Habit), len(Habit)) * PROBLEMS_A_DAY]
    return filter(None, (next(supply[habit], None) for habit in rounds))


def _sample(rules: RuleSet, random: Random) -> tuple[list[Game], list[Mistake]]:
    """Games of the weaker computers, and their mistakes, both shuffled."""
    weak = [
        computer_seat(*who) for who in product(CHARACTERS, (Difficulty.EASY, Difficulty.NORMAL))
    ]
    games = [
        g for seat in weak for g in simulate(rules, [seat], _SAMPLE_GAMES, random.getrandbits(32))
    ]
    random.shuffle(games)
    errors = [each for game in games for each in mistakes_in(game, review(game)[0])]
    random.shuffle(errors)
    return games, errors


def _showing(
    habit: Habit, errors: Iterable[Mistake], near_misses: Iterable[Exercise]
) -> Iterator[Exercise]:
    """The weaker computers err as people do, so their mistakes are the tempting ones."""
    for error in errors:
        if error.habit is habit and (best := clearly_best(error.problem)):
            yield Exercise(error.problem, best, Source.FRESH, habit, error.decision.played)
    yield from (exercise for exercise in near_misses if exercise.habit is habit)


def _near_misses(games: Iterable[Game]) -> Iterator[Exercise]:
    """Positions whose second-best move shows a habit that the computers do not have."""
    for game in games:
        for before, move in game.history():
            if isinstance(move, Roll):
                problem = Problem.of(before.play(move))
                best, *others = advise(*problem)
                lead = (best.expected - others[0].expected) / _turn(game.rules) if others else 0
                if CLEAR <= lead < _OBVIOUS:
                    second = others[0].choice
                    if habit := habit_of(problem, second, best.choice):
                        yield Exercise(problem, best.choice, Source.FRESH, habit, second)

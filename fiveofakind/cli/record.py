"""The commands that show games: replay and stats."""

import shlex
from pathlib import Path

from fiveofakind.cli.output import CommandResult, printable, progress_line, table
from fiveofakind.cli.rules import rules_label
from fiveofakind.cli.store import is_no_folder, with_store
from fiveofakind.folders import folders
from fiveofakind.formats.gamefile import read_games
from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.figures import Filter, figures, people
from fiveofakind.statistics.summary import state_of
from fiveofakind.storage import house_rules

_SUMS = ("upper", "upper_bonus", "lower", "extra_bonus", "total")


def replay(file: Path) -> CommandResult:
    data, texts = [], []
    with progress_line("Replaying") as progress:
        for game in read_games(file, progress):
            cards = [_card_data(card) for card in game.cards]
            data.append(
                {
                    "id": game.setup.id,
                    "finished": game.finished,
                    "winners": game.winners,
                    "cards": cards,
                }
            )
            texts.append(_game_text(game))
    return CommandResult({"games": data}, "\n\n".join(texts) or "The file holds no games.")


def _card_data(card: Card) -> dict[str, object]:
    rows = {row: card.rows[row] for row in card.rules.rows if row in card.rows}
    return {"rows": rows} | {name: _sum_on(card, name) for name in _SUMS}


def _sum_on(card: Card, name: str) -> int | None:
    return getattr(card, name) if name == "total" or card.only_total is None else None


def _game_text(game: Game) -> str:
    heading = f"Game {game.setup.id} ({rules_label(game.rules)} rules, {state_of(game)})"
    if game.finished and len(game.seats) > 1:
        names = " and ".join(game.seats[index].name for index in game.winners)
        heading += f": {names} {'wins' if len(game.winners) == 1 else 'draw'}"
    lines: list[list[object]] = [["", *(seat.name for seat in game.seats)]]
    lines += [[row, *(card.rows.get(row) for card in game.cards)] for row in game.rules.rows]
    lines += [[name.replace("_", " "), *(_sum_on(c, name) for c in game.cards)] for name in _SUMS]
    return f"{printable(heading)}\n{table(lines)}"


def stats(
    player: str | None, rules: RuleSet, rules_name: str, data_dir: Path | None
) -> CommandResult:
    games, named = with_store(
        data_dir, lambda store: (store.summaries(), house_rules.read(store).names)
    )
    house_names = {rules: rules_name, **named}
    names = {person_key(name): name for name in people(games)}
    if player is None:
        player = next(iter(names.values()), "")
    found = figures(games, Filter(player, rules))._asdict()
    lines = [
        [name.replace("_", " ").capitalize(), f"{n:.1f}" if isinstance(n, float) else n]
        for name, n in found.items()
    ]
    if known := names.get(person_key(player)):
        heading = f"{known}, {rules_label(rules, house_names).removesuffix(' rules')} rules"
        if not found["games_played"]:
            theirs = {
                shlex.quote(rules_label(g.rules, house_names))
                for g in games
                for c in g.cards
                if c.person == person_key(known)
            }
            heading += f": no games. Try --rules {' or '.join(sorted(theirs))}."
    elif names:
        heading = f"{player} has no games. There are games by: {', '.join(names.values())}."
    elif is_no_folder(data_dir):
        heading = f"There is no folder {folders(data_dir).data}."
    else:
        heading = f"The record in {folders(data_dir).data} has no games by people."
    return CommandResult(found, f"{printable(heading)}\n{table(lines)}")

"""The commands that read and write games: replay, import, export and stats."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from fiveofakind.cli.output import Report, counted, printable, progress_line, table
from fiveofakind.cli.rules import rules_label
from fiveofakind.cli.store import with_store
from fiveofakind.folders import folders
from fiveofakind.formats.documents import Document
from fiveofakind.formats.gamefile import BadFile, read_games
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.formats.sheets.cards import Remarks
from fiveofakind.formats.sheets.cells import is_score_sheets
from fiveofakind.formats.sheets.games import read_sheets
from fiveofakind.formats.sheets.layout import open_sheets
from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.progress import part
from fiveofakind.statistics.figures import Filter, figures, people
from fiveofakind.statistics.summary import state_of
from fiveofakind.storage import house_rules
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Skip, Store
from fiveofakind.storage.transfer.export import export_games, is_spreadsheet
from fiveofakind.storage.transfer.importing import checked_import, import_sheets

_SUMS = ("upper", "upper_bonus", "lower", "extra_bonus", "total")
_SKIPS = {
    Skip.ALREADY_STORED: "it is already stored",
    Skip.STORED_GOES_FURTHER: "the stored copy goes further",
    Skip.DIFFERENT_MOVES: "the stored game with this id has different moves",
    Skip.STORED_WAS_REVISED: "the stored copy has a later take-back or correction",
}
_FEW = 10


def replay(file: Path) -> Report:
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
    return Report({"games": data}, "\n\n".join(texts) or "The file holds no games.")


def _card_data(card: Card) -> dict[str, object]:
    rows = {row: card.rows[row] for row in card.rules.rows if row in card.rows}
    return {"rows": rows} | {name: getattr(card, name) for name in _SUMS}


def _game_text(game: Game) -> str:
    heading = f"Game {game.setup.id} ({rules_label(game.rules)} rules, {state_of(game)})"
    if game.finished and len(game.seats) > 1:
        names = " and ".join(game.seats[index].name for index in game.winners)
        heading += f": {names} {'wins' if len(game.winners) == 1 else 'draw'}"
    lines: list[list[object]] = [["", *(seat.name for seat in game.seats)]]
    lines += [[row, *(card.rows.get(row) for card in game.cards)] for row in game.rules.rows]
    lines += [[name.replace("_", " "), *(getattr(c, name) for c in game.cards)] for name in _SUMS]
    return f"{printable(heading)}\n{table(lines)}"


def import_(file: Path, rules: RuleSet, rules_name: str, data_dir: Path | None) -> Report:
    with progress_line("Importing") as progress:
        if is_score_sheets(file):
            games, remarks = read_sheets(open_sheets(file), rules, {}, part(progress, 0, 0.2))
            storing = part(progress, 0.2, 1)
            report = with_store(data_dir, lambda store: import_sheets(store, games, storing))
            if report.imported and any(game.setup.rules == rules for game in games):
                with suppress(StoreError):  # The games are stored, so the import has not failed.
                    house_rules.adopt(Store(folders(data_dir).data), NamedRules(rules_name, rules))
        else:
            remarks = Remarks()
            # The file comes first: opening the record may upgrade it.
            report = with_store(data_dir, checked_import(file, progress))
    imported, skipped = report.imported, len(report.skips) + len(remarks.unfinished)
    text = f"Imported {counted(imported, 'game')}, skipped {skipped}."
    notes = _explained(report.skips) + list(map(printable, _remarked(remarks)))
    return Report({"imported": imported, "skipped": skipped}, text, notes)


def _remarked(remarks: Remarks) -> Iterator[str]:
    yield from (f"Skipped {place}: it is unfinished." for place in remarks.unfinished)
    yield from (f"A sum is wrong, and the rows stand: {fault}." for fault in remarks.wrong_sums)
    if remarks.ignored:
        yield f"Not used: {'; '.join(remarks.ignored)}."


def _explained(skips: Sequence[tuple[str, Skip]]) -> list[str]:
    """A record carried back is mostly known games, which must not bury the skips that matter."""
    notable = [(game_id, skip) for game_id, skip in skips if skip is not Skip.ALREADY_STORED]
    known, lines = len(skips) - len(notable), []
    if known > _FEW:
        skips, lines = notable, [f"Skipped {known} games that are already stored."]
    return lines + [printable(f"Skipped {game_id}: {_SKIPS[skip]}.") for game_id, skip in skips]


def export(file: Path, data_dir: Path | None) -> Report:
    def write(store: Store) -> int:
        if not store.database.exists() and (_is_no_folder(data_dir) or _has_content(file)):
            folder = store.database.path.parent
            raise ValueError(f"{folder}: there is no record here, so {file} was not written")
        with progress_line("Exporting") as progress:
            return export_games(store, file, progress).games

    count = with_store(data_dir, write)
    return Report({"exported": count}, f"Exported {counted(count, 'game')} to {file}.")


def _has_content(file: Path) -> bool:
    """Not so for an empty file, or an earlier export of an empty record."""
    if not (file.is_file() and file.stat().st_size):
        return False
    if is_spreadsheet(file):
        with file.open("rb") as lines:
            return not lines.readline().endswith(b"\r\n") or bool(lines.read(1))
    documents: list[Document] = []
    try:
        return any(read_games(file, found=documents.append)) or bool(documents)
    except BadFile:
        return True


def stats(player: str | None, rules: RuleSet, rules_name: str, data_dir: Path | None) -> Report:
    games, named = with_store(data_dir, lambda store: (store.summaries(), house_rules.names(store)))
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
    elif _is_no_folder(data_dir):
        heading = f"There is no folder {folders(data_dir).data}."
    else:
        heading = f"The record in {folders(data_dir).data} has no games by people."
    return Report(found, f"{printable(heading)}\n{table(lines)}")


def _is_no_folder(data_dir: Path | None) -> bool:
    return data_dir is not None and not folders(data_dir).data.is_dir()

"""The commands that carry games in and out: import and export."""

import logging
from collections.abc import Iterator
from pathlib import Path

from fiveofakind.cli.output import CommandResult, counted, printable, progress_line
from fiveofakind.cli.store import is_no_folder, title_of, with_store
from fiveofakind.folders import folders
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import part
from fiveofakind.score_sheets.cards import SheetRemarks
from fiveofakind.score_sheets.cells import is_score_sheets
from fiveofakind.score_sheets.games import read_sheets
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.storage import house_rules
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import check_suffix, export_games
from fiveofakind.storage.transfer.importing import (
    ImportReport,
    IncomingFile,
    import_sheets,
    is_backup,
)
from fiveofakind.storage.transfer.overwriting import has_content, is_spare_export

log = logging.getLogger(__name__)


def import_(file: Path, rules: RuleSet, rules_name: str, data_dir: Path | None) -> CommandResult:
    with progress_line("Importing") as progress:
        if not is_backup(file) and is_score_sheets(file):
            games, remarks = read_sheets(open_sheets(file), rules, {}, part(progress, 0, 0.2))
            storing = part(progress, 0.2, 1)
            report = with_store(data_dir, lambda store: import_sheets(store, games, storing))
            if report.imported and any(game.setup.rules == rules for game in games):
                _adopt(NamedRules(rules_name, rules), data_dir)
        else:
            remarks, incoming = SheetRemarks(), IncomingFile(file)
            # The file comes first: opening the record may upgrade it.
            incoming.check(Store(folders(data_dir).data), part(progress, 0, 0.9))
            storing = part(progress, 0.9, 1)
            report = with_store(data_dir, lambda store: incoming.store_in(store, storing))
    imported, skipped = report.imported, report.skipped + len(remarks.unfinished)
    text = f"Imported {counted(imported, 'game')}, skipped {skipped}."
    if known := report.skipped - len(report.declined):
        text += f"\nThe record has {counted(known, 'game')} of the file already."
    notes = [*_on_copies(report), *_on_sheets(remarks)]
    return CommandResult(
        {"imported": imported, "skipped": skipped}, text, list(map(printable, notes))
    )


def _adopt(named: NamedRules, data_dir: Path | None) -> None:
    try:
        house_rules.adopt(Store(folders(data_dir).data), named)
    except StoreError as error:  # The games are stored, so the import has not failed.
        log.warning("The name of the rules could not be kept: %s", error)


def _on_copies(report: ImportReport) -> Iterator[str]:
    for copies, stands, other in (
        (report.replaced, "The file's", "the stored one"),
        (report.declined, "The stored", "the file's"),
    ):
        for game in copies:
            yield f"{stands} copy of {title_of(game)} stands; {other} is in Removed Games."
    if report.deleted_here:
        count = counted(len(report.deleted_here), "game")
        yield f"Brought back {count} that had been deleted here."


def _on_sheets(remarks: SheetRemarks) -> Iterator[str]:
    yield from (f"Skipped {place}: it is unfinished." for place in remarks.unfinished)
    yield from (f"A sum is wrong, and the rows stand: {fault}." for fault in remarks.wrong_sums)
    if remarks.ignored:
        yield f"Not used: {'; '.join(remarks.ignored)}."


def export(file: Path, removed: bool, force: bool, data_dir: Path | None) -> CommandResult:
    def write(store: Store) -> int:
        if is_no_folder(data_dir) and not store.waiting.changes:
            raise ValueError(f"{store.folder}: there is no record here, so {file} was not written")
        if not force and has_content(file) and not is_spare_export(store, file):
            raise ValueError(
                f"{file}: it exists, and replacing it could lose something; "
                "choose another name, or replace it with --force"
            )
        with progress_line("Exporting") as progress:
            exported = export_games(store, file, progress, removed=removed)
        if exported.error:
            log.warning("Only the moves that wait were exported: %s", exported.error)
        return exported.games

    check_suffix(file)
    count = with_store(data_dir, write)
    return CommandResult({"exported": count}, f"Exported {counted(count, 'game')} to {file}.")

"""The commands that carry games in and out: import and export."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from fiveofakind.cli.output import CommandResult, counted, printable, progress_line
from fiveofakind.cli.store import is_no_folder, title_of, with_store
from fiveofakind.folders import folders
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.progress import part
from fiveofakind.score_sheets.cells import is_score_sheets
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import Reading, likeliest_rules, read_sheets
from fiveofakind.score_sheets.remarks import remarks_on
from fiveofakind.storage import house_rules
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import check_suffix, export_games
from fiveofakind.storage.transfer.importing import (
    ImportReport,
    IncomingFile,
    is_backup,
)
from fiveofakind.storage.transfer.overwriting import has_content, is_spare_export
from fiveofakind.storage.transfer.sheets import StoredSheets, import_sheets

_FEW = 20
"""The most cases that one line names."""

log = logging.getLogger(__name__)


def import_(
    file: Path, rules: RuleSet, rules_name: str, skip_faulty: bool, data_dir: Path | None
) -> CommandResult:
    left_out, notes = 0, []
    with progress_line("Importing") as progress:
        # The file comes first: opening the record may upgrade it.
        if not is_backup(file) and is_score_sheets(file):
            sheets = open_sheets(file)
            reading = read_sheets(sheets, rules, progress=part(progress, 0, 0.2))
            if why := _refusal(reading, skip_faulty=skip_faulty):
                likeliest = likeliest_rules(sheets, [rules, *RULE_SETS.values()])
                better = f". The cards fit --rules {likeliest.id} better" * (likeliest != rules)
                raise ValueError(f"{file}: {why}{better}")
            stored_sheets = with_store(data_dir, StoredSheets)
            stored_sheets.keep_mended_names(reading)
            games, storing = reading.games, part(progress, 0.2, 1)
            report = with_store(data_dir, lambda store: import_sheets(store, games, storing))
            if report.imported and any(game.setup.rules == rules for game in games):
                _adopt(NamedRules(rules_name, rules), data_dir)
            left_out = len(reading.groups) - len(games)
            notes = list(_on_sheets(reading, stored_sheets.people))
        else:
            incoming = IncomingFile(file)
            incoming.check(Store(folders(data_dir).data), part(progress, 0, 0.9))
            storing = part(progress, 0.9, 1)
            report = with_store(data_dir, lambda store: incoming.store_in(store, storing))
    imported, skipped = report.imported, report.skipped + left_out
    text = f"Imported {counted(imported, 'game')}, skipped {skipped}."
    if stored := report.skipped - len(report.declined):
        text += f"\nThe record has {counted(stored, 'game')} of the file already."
    notes = list(map(printable, [*_on_copies(report), *notes]))
    return CommandResult({"imported": imported, "skipped": skipped}, text, notes)


def _refusal(reading: Reading, *, skip_faulty: bool) -> str:
    if not reading.groups:
        return next(iter(reading.misfits), "it has headings, but no card")
    if skip_faulty or not (faults := reading.faults):
        return ""
    return (
        f"{counted(len(faults), 'fault')}: {_first_few(faults)}. Mend the file, or use "
        f"--skip-faulty to store {counted(len(reading.games), 'sound game')} and list the rest"
    )


def _first_few(cases: Sequence[str]) -> str:
    more = f"; and {len(cases) - _FEW} more" * (len(cases) > _FEW)
    return "; ".join(cases[:_FEW]) + more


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


def _on_sheets(reading: Reading, known_people: set[str]) -> Iterator[str]:
    yield from (f"Skipped, with the rest of its game: {fault}." for fault in reading.faults)
    yield from (
        f"{heading}: {_first_few(cases)}." for heading, cases in remarks_on(reading, known_people)
    )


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

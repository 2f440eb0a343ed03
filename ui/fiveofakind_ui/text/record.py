"""What became of the record, in words."""

from fiveofakind.storage.errors import (
    Busy,
    Damaged,
    DiskFull,
    Incomplete,
    Missing,
    NotMended,
    ReadOnly,
    StoreError,
    TooNew,
)
from fiveofakind.storage.repair.recovery import Recovery, SetApart
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.words import short_name


def cause(error: StoreError) -> str:
    if isinstance(error, NotMended):
        text = tr("{fault} It cannot be mended yet. {obstacle}")
        return text.format(fault=cause(error.fault), obstacle=cause(error.obstacle))
    return {
        Busy: tr("The record is busy, perhaps with an import."),
        DiskFull: tr("The disk is full."),
        ReadOnly: tr("The record’s folder cannot be written."),
        Damaged: tr("The record is damaged."),
        Missing: tr("The record has disappeared."),
        Incomplete: tr("The record lacks games that its backups hold."),
        TooNew: tr("The record is from a newer Five of a Kind, and is left untouched."),
    }.get(type(error), tr("The record cannot be read or written."))


def cannot_merge(old: str, new: str) -> str:
    text = tr("{old} and {new} have played in the same game, so they cannot be merged.")
    return text.format(old=short_name(old), new=short_name(new))


def recovery_report(recovery: Recovery | None) -> str:
    if recovery is None:
        return ""
    rescued = recovery.rescued
    if recovery.only_lacked_games:
        return tr(
            "The record had lost %Ln game(s). Its backups have supplied what was missing.",
            n=rescued,
        )
    if recovery.set_aside:
        lines = [tr("The record of your games was damaged.")]
    else:
        lines = [tr("The record of your games had disappeared.")]
    if recovery.backup_made:
        restored = tr("The backup of {date} has been restored.")
        lines.append(restored.format(date=date_and_time(recovery.backup_made)))
    else:
        lines.append(tr("There was no backup, so a new record has been started."))
    if rescued:
        lines.append(tr("%Ln more game(s) could be rescued.", n=rescued))
    if recovery.set_aside:
        lines.append(tr("The damaged file is kept as {path}").format(path=recovery.set_aside))
    return "\n\n".join(lines)


def set_apart_report(found: SetApart) -> str:
    text = tr(
        "%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. "
        "The moves are kept in {path}",
        n=found.games,
    )
    return text.format(path=found.path)

"""What became of the record, in words."""

from fiveofakind.storage.errors import Busy, Damaged, DiskFull, ReadOnly, StoreError, TooNew
from fiveofakind.storage.recovery import Recovery
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.words import short_name


def cause(error: StoreError) -> str:
    return {
        Busy: tr("The record is busy, perhaps with an import."),
        DiskFull: tr("The disk is full."),
        ReadOnly: tr("The record’s folder cannot be written."),
        Damaged: tr("The record is damaged."),
        TooNew: tr("The record is from a newer Five of a Kind, and is left untouched."),
    }.get(type(error), tr("The record cannot be read or written."))


def cannot_merge(old: str, new: str) -> str:
    text = tr("{old} and {new} have played in the same game, so they cannot be merged.")
    return text.format(old=short_name(old), new=short_name(new))


def recovery_report(recovery: Recovery | None) -> str:
    if recovery is None:
        return ""
    lines = [tr("The record of your games was damaged.")]
    if recovery.backup_made:
        restored = tr("The backup of {date} has been restored.")
        lines.append(restored.format(date=date_and_time(recovery.backup_made)))
    else:
        lines.append(tr("There was no backup, so a new record has been started."))
    if recovery.rescued:
        lines.append(tr("%Ln game(s) could be rescued from the damaged file.", n=recovery.rescued))
    lines.append(tr("The damaged file is kept as {path}").format(path=recovery.set_aside))
    return "\n\n".join(lines)

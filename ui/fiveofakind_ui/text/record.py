"""What became of the record, in words."""

from collections.abc import Iterator, Sequence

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
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.repair.recovery import Recovery
from fiveofakind.storage.repair.unplayable import SetApart
from fiveofakind_ui.text.language import date, date_and_time, number, tr
from fiveofakind_ui.text.words import short_name, with_figures

_GAMES_NAMED = 5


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


def game_title(game: RemovedGame) -> str:
    """Ann 212, Ben 180 · 20/12/2026"""
    return f"{scores_of(game)} · {date(game.started)}"


def scores_of(game: RemovedGame) -> str:
    return with_figures(zip(map(short_name, game.names), map(number, game.totals), strict=False))


def some_games(heading: str, games: Sequence[RemovedGame]) -> str:
    """A sentence, and below it the first few of the games that it is about."""
    more = ["…"] if len(games) > _GAMES_NAMED else []
    return "\n".join([heading, *map(game_title, games[:_GAMES_NAMED]), *more])


def copies_report(gave_way: Sequence[RemovedGame]) -> str:
    heading = tr(
        "%Ln game(s) had two different copies. The one that gave way is in Removed Games:",
        n=len(gave_way),
    )
    return some_games(heading, gave_way)


def recovery_report(recovery: Recovery | None) -> str:
    if recovery is None:
        return ""
    rescued, gave_way = recovery.rescued
    lines: list[str] = []
    if recovery.rebuilt:
        lines += _rebuilding(recovery)
    elif rescued:
        text = tr(
            "The record had lost %Ln game(s). Its backups have supplied what was missing.",
            n=rescued,
        )
        lines.append(text)
    if gave_way:
        lines.append(copies_report(gave_way))
    return "\n\n".join(lines)


def _rebuilding(recovery: Recovery) -> Iterator[str]:
    if recovery.set_aside:
        yield tr("The record of your games was damaged.")
    else:
        yield tr("The record of your games had disappeared.")
    if recovery.backup_made:
        yield tr(
            "The backup of {date} has been restored. Games that you deleted after that may be back."
        ).format(date=date_and_time(recovery.backup_made))
    else:
        yield tr("There was no backup, so a new record has been started.")
    if recovery.rescued.games:
        yield tr("%Ln more game(s) could be rescued.", n=recovery.rescued.games)
    if recovery.set_aside:
        yield tr("The damaged file is kept as {path}").format(path=recovery.set_aside)


def set_apart_report(found: SetApart) -> str:
    text = tr(
        "%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. "
        "The moves are kept in {path}",
        n=found.games,
    )
    return text.format(path=found.path)

"""Why something is refused, in English that the window can put into its own language."""

import errno
from typing import Self


class Reason(str):
    """English text that remembers its template. An error takes one in place of a plain message.

    The template must be a literal, for ``tools/translations.py`` to find. An argument that is
    itself a ``Reason`` is translated too.
    """

    template: str
    arguments: dict[str, object]

    def __new__(cls, template: str, /, **arguments: object) -> Self:
        reason = super().__new__(cls, template.format(**arguments))
        reason.template, reason.arguments = template, arguments
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.arguments


_BY_ERRNO: dict[int | None, Reason] = {
    errno.ENOENT: Reason("No such file or directory"),
    errno.EACCES: Reason("Permission denied"),
    errno.EPERM: Reason("Operation not permitted"),
    errno.EISDIR: Reason("Is a directory"),
    errno.ENOTDIR: Reason("Not a directory"),
    errno.ENOSPC: Reason("No space left on device"),
    errno.EDQUOT: Reason("Disk quota exceeded"),
    errno.EFBIG: Reason("File too large"),
    errno.EROFS: Reason("Read-only file system"),
    errno.ENAMETOOLONG: Reason("File name too long"),
    errno.ELOOP: Reason("Too many levels of symbolic links"),
    errno.EINVAL: Reason("Invalid argument"),
    errno.EIO: Reason("Input/output error"),
}


def reason_of(error: Exception) -> str:
    """The error's message, as a ``Reason`` wherever there is one."""
    if isinstance(error, OSError) and error.strerror:
        if isinstance(error.strerror, Reason):
            return error.strerror
        return _BY_ERRNO.get(error.errno, error.strerror)
    return error.args[0] if error.args and isinstance(error.args[0], Reason) else str(error)


def either(first: str, *others: str) -> str:
    return Reason("{one} or {other}", one=first, other=either(*others)) if others else first


def with_place(place: object, cause: Exception | Reason) -> Reason:
    """A cause with the place where it was met, such as a file, a game or a line."""
    reason = cause if isinstance(cause, Reason) else reason_of(cause)
    return Reason("{place}: {reason}", place=place, reason=reason)

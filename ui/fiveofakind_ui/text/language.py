"""The player's language: translated text, numbers and dates."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLibraryInfo, QLocale, QTranslator

from fiveofakind_resources import resource

CONTEXT = "fiveofakind"
LANGUAGES = ("en", *sorted(file.stem[-2:] for file in resource("translations").glob("*.qm")))
"""English, and each language that has a catalogue."""


def language_name(code: str) -> str:
    """A language's name for itself, without the country that Qt adds to some."""
    return "English" if code == "en" else QLocale(code).nativeLanguageName().split()[0].title()


def tr(text: str, comment: str | None = None, n: int = -1) -> str:
    """Translate a literal. With ``n``, write ``%Ln game(s)``; fill in the rest with ``format``."""
    translated = QCoreApplication.translate(CONTEXT, text, comment, n)
    return translated if n < 0 else translated.replace("(s)", "" if n == 1 else "s")


def set_language(app: QCoreApplication, language: str) -> None:
    """Use one of LANGUAGES or, given an empty string, the one that the system prefers.

    Numbers, dates and paper stay those of the region.
    """
    if not language:
        preferred = (name[:2] for name in QLocale.system().uiLanguages())
        language = next((code for code in preferred if code in LANGUAGES), "en")
    if QLocale().name() == "C":  # No region is set, and dates would read "18 09 2026".
        QLocale.setDefault(QLocale("en_GB" if language == "en" else language))
    app.setProperty("language", language)
    if language == "en":
        return
    catalogues = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        CONTEXT: str(resource("translations")),
    }
    for name, folder in catalogues.items():
        translator = QTranslator(app)
        if translator.load(f"{name}_{language}", folder):
            app.installTranslator(translator)


def spoken_locale() -> QLocale:
    """The locale for the names of days and months, which are words of the language."""
    app = QCoreApplication.instance()
    language = QLocale((app and app.property("language")) or "en").language()
    return (
        QLocale() if QLocale().language() is language else QLocale(language, QLocale().territory())
    )


def number(value: float, decimals: int = 0) -> str:
    rounded = round(value, decimals) + 0.0  # Adding turns a negative zero into a plain one.
    return QLocale().toString(rounded, "f", decimals).replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(fraction: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(100 * fraction, decimals))


def date(moment: datetime) -> str:
    return QLocale().toString(_local(moment).date(), _SHORT)


def written_day(day: QDate) -> str:
    """A day in the region's order with its whole year, as ``read_day`` takes it."""
    return QLocale().toString(day, _with_whole_year())


def read_day(text: str) -> QDate | None:
    """A day that was typed in the region's order, with any marks between its numbers."""
    numbers = re.findall(r"\d+", text)
    order = re.findall("d+|M+|y+", "yyyy-M-d" if text[:4].isdigit() else _with_whole_year())
    if len(numbers) != len(order) or any(len(digits) > 4 for digits in numbers):
        return None
    parts = {letters[0]: int(digits) for letters, digits in zip(order, numbers, strict=True)}
    day = QDate(parts["y"] + 2000 * (parts["y"] < 100), parts["M"], parts["d"])
    return day if day.isValid() else None


def _with_whole_year() -> str:
    return re.sub("y+", "yyyy", QLocale().dateFormat(_SHORT))


def date_and_time(moment: datetime) -> str:
    return QLocale().toString(_local(moment), _SHORT)


_SHORT = QLocale.FormatType.ShortFormat


def _local(moment: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))


def listed(items: Sequence[str]) -> str:
    """Ann, Ben and Earl."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])


def isolated(name: str) -> str:
    """A name for use in a sentence, whose order a right-to-left name must not upset."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "RLO", "RLE") for letter in name):
        return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name

"""The words that people write on score sheets, in all languages together.

Each language has a file in the resources' folder ``headings``.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from fiveofakind_resources import resource


class Vocabulary(NamedTuple):
    months: list[str]
    """For each month its names, with a space before each."""
    numbers: dict[str, str]
    """The digit for each word from one to six, and for each face of a die."""
    filler: frozenset[str]
    """Words that a pad prints round its headings."""
    words: dict[str, str]
    headings: dict[str, str]
    """These two hold patterns for text that has been ``squeezed``."""


@cache
def vocabulary() -> Vocabulary:
    files = sorted(resource("headings").glob("*.toml"))
    languages = [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]

    def patterns(section: str, known: dict[str, str]) -> dict[str, str]:
        spellings = defaultdict(list)
        for language in languages:
            for key, pattern in language[section].items():
                spellings[key].append(pattern)
        joined = {key: f"({'|'.join(each)})" for key, each in spellings.items()}
        return {key: pattern.format_map(known or joined) for key, pattern in joined.items()}

    numbers = {face: str(digit) for digit, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
    for language in languages:
        for digit, names in enumerate(language["numbers"], 1):
            numbers |= dict.fromkeys(names.split(), str(digit))
    return Vocabulary(
        ["".join(f" {language['months'][n]}" for language in languages) for n in range(12)],
        numbers,
        frozenset(word for language in languages for word in language["filler"].split()),
        words := patterns("words", {}),
        patterns("headings", words),
    )


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def squeezed(text: str, *, without_filler: bool = False) -> str:
    """Text in lower case, without accents, spaces or punctuation, and with numbers as digits."""
    known, words = vocabulary(), re.findall(r"[^\W_]+|[⚀-⚅]", unaccented(text))
    wanted = (word for word in words if not (without_filler and word in known.filler))
    return "".join(known.numbers.get(word, word) for word in wanted)


def is_word_for(kind: str, text: str) -> bool:
    """Whether a text is one of the vocabulary's ``words`` of this kind."""
    return bool(re.fullmatch(vocabulary().words[kind], squeezed(text)))

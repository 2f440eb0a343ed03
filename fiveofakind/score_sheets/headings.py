"""What the headings of a score sheet mean."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache

from fiveofakind.game.scoring import Row


class Field(StrEnum):
    """What a heading can stand for besides a row."""

    NAME = auto()
    GAME = auto()
    DATE = auto()
    DATE_DAY_FIRST = auto()
    DATE_MONTH_FIRST = auto()
    RULES = auto()
    UPPER_BONUS = auto()
    EXTRA_BONUS = auto()
    TOTAL = auto()


Meaning = Row | Field
DATES = (Field.DATE, Field.DATE_DAY_FIRST, Field.DATE_MONTH_FIRST)

_NUMBERS = {
    word: str(number)
    for number, words in enumerate(
        (
            "one ein eins uno un una \N{DIE FACE-1}",
            "two zwei dos doble dobles \N{DIE FACE-2}",
            "three drei tres \N{DIE FACE-3}",
            "four vier cuatro \N{DIE FACE-4}",
            "five funf fuenf cinco \N{DIE FACE-5}",
            "six sechs seis \N{DIE FACE-6}",
        ),
        1,
    )
    for word in words.split()
}
_ALIKE = (
    "(of?)?a?k(i?nd)?|o?ak|alike|same|x|(er)?p(asch)?|gl(eiche)?|igual(es)?|delmismo(tipo)?|lika"
)
_STRAIGHT = "s|st|str|strt|strght|stra(i(g(ht?)?)?)?|strasse|run|esc(alera)?|stege"
_SMALL = "s|sm|sml|small|little|short|low|kl|kleine?|menor|men|peq(uena)?|corta|chica|liten"
_LARGE = "l|lg|lge|lrg|large|big|long|high|gr|grosse?|mayor|may|gran(de)?|larga|stor"
_FIVE = f"5({_ALIKE})|fu?e?nferp(asch)?|ya?h?t?z+(ee?|y|i)|yacht|kniffel|generala|yams?|y|yz"
_FIVE += "|knubbel|quintilla|repoker"
_BONUS = "bonus(es)?|boni|bonos?|bonificacion|prima"
_TOTAL = "total|tot|score|points|pts|sum|summ[ae]|punkte|suma|puntos|puntuacion"

# Each is matched against a heading in lower case, without accents, spaces or punctuation.
_SPELLINGS: dict[Meaning, str] = {
    Row.ONES: "1(s|er|en)?|ones|aces?|einse?r|einer|einsen|unos|as(es)?|ettor",
    Row.TWOS: "2(s|er|en)?|twos|deuces|zweier|zweien|doses|tvaor",
    Row.THREES: "3(s|er|en)?|threes|treys|dreier|dreien|treses|treor",
    Row.FOURS: "4(s|er|en)?|fours|vierer|vieren|cuatros|fyror",
    Row.FIVES: "5(s|er|en)?|fives|fue?nfe[rn]|cincos|femmor",
    Row.SIXES: "6(s|er|en)?|sixes|sechse[rn]|seises|sexor",
    Row.ONE_PAIR: "(1|ett)?(pair|paar|par|pareja|pr)|1p",
    Row.TWO_PAIRS: "(2|tva)(pairs?|paare?|par(es)?|parejas?|prs?|p)",
    Row.THREE_OF_A_KIND: f"3({_ALIKE})|dreierp(asch)?|drilling|trio|trips|triples?|tretal|toa?k",
    Row.FOUR_OF_A_KIND: f"4({_ALIKE})|viererp(asch)?|vierling|quads?|fyrtal|4dice|carre"
    "|poker|poquer",
    Row.FULL_HOUSE: "f(ull)?h(ouse|se|aus)?|full?|house|volleshaus|casallena|kak",
    Row.SMALL_STRAIGHT: f"({_SMALL})({_STRAIGHT})|(e|{_STRAIGHT})({_SMALL})|small|sm",
    Row.LARGE_STRAIGHT: f"({_LARGE})({_STRAIGHT})|(e|{_STRAIGHT})({_LARGE})|large|lg",
    Row.FIVE_OF_A_KIND: _FIVE,
    Row.CHANCE: "c|ch|cha|chan|chnc|chance|choice|chans|azar|libre|suerte|oportunidad",
    Field.NAME: "(player|spieler)?s?names?|players?|who|person"
    "|spieler(in)?|wer|nombre|jugadora?|quien",
    Field.GAME: "(game|match|round|spiel|partie|runde|partida|juego|ronda)"
    "(n[or]?|num(ber|mer|ero)?|id)?",
    Field.DATE: "date(played|time)?|day|when|played(on)?|started(utc)?|datum|tag|wann|fecha|dia",
    Field.RULES: "rules?(set)?|regeln?|reglas",
    Field.UPPER_BONUS: f"(upper(section)?|top|oberer)?({_BONUS})"
    "(oben|superior|(if|bei|si|63|35).*)?",
    Field.EXTRA_BONUS: f"(extra|zusatz|weitere|{_BONUS})({_FIVE})s?|extras?|yb"
    f"|(extra|zusatz|x|{_FIVE})({_BONUS})|({_BONUS})(extra|de({_FIVE}))",
    Field.TOTAL: f"(grand|gran|final|total|end|gesamt|game)?({_TOTAL})(final|general|total)?"
    "|gesamt(punktzahl)?|(end)?ergebnis|final",
}
_SUMMARY = re.compile(
    f"({_TOTAL})s?|totales|gesamt|average|avg|mean|(durch)?schnitt|media|promedio"
)
_NUMBERED_GAME = re.compile(rf"({_SPELLINGS[Field.GAME]})\d+|\d+({_SPELLINGS[Field.GAME]})")
_LONGEST = 80


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _squeezed(text: str) -> str:
    words = re.findall(r"[^\W_]+|[\N{DIE FACE-1}-\N{DIE FACE-6}]", unaccented(text))
    return "".join(_NUMBERS.get(word, word) for word in words)


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<m{n}>{each})" for n, each in enumerate(_SPELLINGS.values())))


@lru_cache(maxsize=4096)
def recognise(heading: str) -> Meaning | None:
    if len(heading) > _LONGEST:
        return None
    # Pads explain their rows: "Full House (25)", "Aces = 1", "Chance: all dice", "Bonus 35 points".
    bare = re.split(r"(?<=\w)\W*?([(\[=:\n]|\s\d\d\b)", heading)[0]
    match = _pattern().fullmatch(_squeezed(heading)) or _pattern().fullmatch(_squeezed(bare))
    if not (match and match.lastgroup):
        return None
    meaning = list(_SPELLINGS)[int(match.lastgroup[1:])]
    if meaning is Field.DATE and (order := re.search(r"\b([dtm])\1?[/.-][dtm]", heading.lower())):
        return Field.DATE_MONTH_FIRST if order[1] == "m" else Field.DATE_DAY_FIRST
    return meaning


def guess(headings: Sequence[str]) -> list[Meaning | None]:
    """Where words repeat, as "Total" and "Bonus" do on a pad, their order tells them apart."""
    meanings = list(map(recognise, headings))
    rows = [index for index, meaning in enumerate(meanings) if isinstance(meaning, Row)]
    totals = [index for index, meaning in enumerate(meanings) if meaning is Field.TOTAL]
    outside = [index for index in totals if not (rows and rows[0] < index < rows[-1])]
    seen: set[Meaning | None] = set()
    for index, meaning in enumerate(meanings):
        if meaning is Field.TOTAL and [index] != outside[-1:]:
            meaning = None
        elif meaning is Field.UPPER_BONUS and meaning in seen and Row.FIVE_OF_A_KIND in seen:
            meaning = Field.EXTRA_BONUS
        meanings[index] = None if isinstance(meaning, Field) and meaning in seen else meaning
        seen.add(meaning)
    return meanings


def is_summary(label: str) -> bool:
    """Whether it heads sums or averages over the cards."""
    return bool(_SUMMARY.fullmatch(_squeezed(label)))


def is_numbered_game(label: str) -> bool:
    return bool(_NUMBERED_GAME.fullmatch(_squeezed(label)))

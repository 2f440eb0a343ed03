"""What there is to say about a comparison: a claim about the rival, and one about the best.

Each claim is made only where the figures bear it out, and between them they name the part of the
split that decides.
"""

from collections import Counter
from enum import Enum, auto
from itertools import combinations_with_replacement

from fiveofakind.coach.claims import Claim, Says
from fiveofakind.coach.comparison import Comparison, Outlook
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.game.moves import Keep, Score
from fiveofakind.game.scoring import UPPER_ROWS, Row

_NOTABLE = 1.0
"""In expected points."""
_NOTABLE_CHANCE = 0.025
_CERTAIN = 1 - 1e-6


class Part(Enum):
    NOW = auto()
    BONUS = auto()
    LATER = auto()


def deciding_part(comparison: Comparison) -> Part:
    lead = dict(zip(Part, comparison.split, strict=True))
    return max(lead, key=lead.__getitem__)


def argue(comparison: Comparison) -> list[Claim]:
    """One or two claims, for a rival that costs something."""
    return _Argument(comparison).claims()


class _Argument:
    def __init__(self, comparison: Comparison) -> None:
        self._card, self._dice, self._open = comparison.card, comparison.dice, comparison.open_rows
        self._best, self._rival = comparison.best, comparison.rival
        self._paid = self._card.legal_rows(self._dice)
        self._lead = dict(zip(Part, comparison.split, strict=True))
        self._deciding = deciding_part(comparison)

    def claims(self) -> list[Claim]:
        rival = self._rival.choice
        against: Claim | None
        if isinstance(rival, Score):
            against, told = self._against_row(rival)
        else:
            against, told = self._against_hold(rival)
        if free_try := self._free_try():
            return [against, free_try] if against and told is self._deciding else [free_try]
        # The second claim tells what the first left out, if that is worth telling.
        untold = [part for part in Part if part is not told and self._lead[part] >= _NOTABLE]
        part = self._deciding
        if told is part and untold:
            part = max(untold, key=self._lead.__getitem__)
        claim = self._for_best(part)
        if claim.says in _GENERAL:
            claim = self._for_best(self._deciding)
        if against is None:
            return [claim]
        if told is self._deciding and claim.says in _GENERAL:
            return [against]
        return [claim, against] if against.dice else [against, claim]

    def _free_try(self) -> Claim | None:
        """A hold that keeps the rival's points whatever comes."""
        best, rival = self._best.choice, self._rival.choice
        if not (isinstance(best, Keep) and isinstance(rival, Score) and self._paid[rival.row]):
            return None
        points = self._paid[rival.row]
        if self._least(best, rival.row) < points or self._best.rows[rival.row].written < 0.3:
            return None
        return Claim(Says.FREE_TRY, best, rival.row, points)

    def _against_row(self, rival: Score) -> tuple[Claim, Part | None]:
        """The claim, and the part of the split that it accounts for."""
        row, points = rival.row, self._paid[rival.row]
        says, told = self._against_points(row) if points else self._against_zero(row)
        return Claim(says, rival, row, points), told

    def _against_zero(self, row: Row) -> tuple[Says, Part | None]:
        if self._deciding is Part.BONUS and row in UPPER_ROWS:
            return Says.ZERO_HURTS_BONUS, Part.BONUS
        if self._deciding is not Part.LATER:
            return Says.WOULD_BE_ZERO, None
        return Says.ZERO_WASTES_ROW if self._best.now else Says.ZERO_EITHER_WAY, Part.LATER

    def _against_points(self, row: Row) -> tuple[Says, Part | None]:
        points = self._paid[row]
        decent = self._par(row) if row in UPPER_ROWS else 0.75 * self._most(row)
        poor = points < min(self._open[row].worth, decent)
        later = self._matters(Part.LATER) and self._best.rows[row].written < 0.5
        short = self._is_short(row) and self._matters(Part.BONUS)
        if short and (self._deciding is Part.BONUS or not later):
            return Says.PAYS_BUT_HURTS_BONUS, Part.BONUS
        if later and row is Row.CHANCE:
            return Says.PAYS_BUT_SAVES_A_TURN, Part.LATER
        if later and poor:
            return Says.PAYS_BUT_WORTH_MORE, Part.LATER
        if later and self._comes_again(row):
            return Says.PAYS_BUT_COMES_AGAIN, Part.LATER
        return Says.PAYS_ONLY if poor and self._lead[Part.NOW] > 0 else Says.PAYS, None

    def _against_hold(self, rival: Keep) -> tuple[Claim | None, Part | None]:
        best, outlook, own = self._best.choice, self._rival, _upper_row_of(rival.faces)
        if broken := self._broken_by_rival():
            return Claim(Says.BREAKS_UP, rival, broken), None
        if self._deciding is Part.LATER and (wasteful := self._wasteful(rival)):
            return wasteful, Part.LATER
        if self._lead[Part.NOW] <= -_NOTABLE:
            return Claim(Says.BRINGS_MORE, rival), None
        if isinstance(best, Keep):
            extra, lacking = _less(rival.faces, best.faces), _less(best.faces, rival.faces)
            if best.faces and not lacking:
                return Claim(Says.HOLDS_TOO_MANY, rival, dice=extra), None
            if rival.faces and not extra:
                return Claim(Says.THROWS_AWAY, rival, dice=lacking), None
            if own in self._card.rows and (self._builds_upper_row() or not best.faces):
                return Claim(Says.ROW_IS_FILLED, rival, own), None
        if outlook.zero_chance - self._best.zero_chance >= 0.15:
            return Claim(Says.RISKS_ZERO, rival, None, outlook.zero_chance), None
        if (row := self._aim(outlook)) and rival.faces and not own and _is_pattern(row):
            made, gain = outlook.rows[row].made, self._gain()
            likelier = gain is not None and self._best.rows[gain].made > made
            if likelier and self._best.rows[row].made < made < 0.35:
                return Claim(Says.SELDOM_MAKES, rival, row, made), None
        if isinstance(best, Score) and self._lead[Part.NOW] > 0:
            return Claim(Says.BRINGS_LESS, rival), Part.NOW
        return None, None

    def _for_best(self, part: Part) -> Claim:
        best = self._best.choice
        return self._for_row(best, part) if isinstance(best, Score) else self._for_hold(best, part)

    def _for_row(self, best: Score, part: Part) -> Claim:
        row, points = best.row, self._paid[best.row]
        earns = row in UPPER_ROWS and 0 < self._card.upper_to_go <= points
        if earns and self._lead[Part.BONUS] > 0:
            says = Says.EARNS_BONUS
        elif part is Part.BONUS:
            says = self._row_for_bonus(row)
        elif not points:
            says = Says.TAKE_THE_ZERO
        elif part is Part.LATER:
            says = self._row_for_later(row)
        elif points >= self._most(row) and isinstance(self._rival.choice, Keep):
            says = Says.FULL_MARKS
        elif isinstance(self._rival.choice, Keep):
            says = Says.PAYS_FOR_SURE
        else:
            says = Says.PAYS_MORE if self._rival.now else Says.PAYS
        return Claim(says, best, row, points, self._most(row))

    def _row_for_later(self, row: Row) -> Says:
        points, (worth, _) = self._paid[row], self._open[row]
        if row is Row.FIVE_OF_A_KIND and self._card.rules.extra_bonus:
            return Says.OPENS_EXTRA_BONUS
        if _is_pattern(row) and self._is_hard(row):
            return Says.HARD_TO_MAKE
        if row in UPPER_ROWS and points >= self._par(row):
            return Says.GOOD_FOR_ROW
        if row in UPPER_ROWS and self._most(row) <= self._best.later / self._turns_after:
            return Says.PAYS_LITTLE_ANYWAY
        return Says.GOOD_FOR_ROW if points >= worth else Says.LEAVES_BETTER_ROWS

    def _row_for_bonus(self, row: Row) -> Says:
        if not self._paid[row]:
            return Says.ZERO_SPARES_BONUS
        if row not in UPPER_ROWS:
            return Says.SPARES_BONUS
        if self._is_short(row):
            return Says.SHORT_HURTS_LESS
        return Says.ROW_ON_COURSE if self._best.bonus_chance >= 0.5 else Says.ROW_HELPS_BONUS

    def _for_hold(self, best: Keep, part: Part) -> Claim:
        rival = self._rival.choice
        own = _upper_row_of(best.faces) if self._builds_upper_row() else None
        on_course = own and sum(best.faces) >= self._par(own) and self._best.bonus_chance >= 0.5
        if part is Part.BONUS:
            says = Says.BUILDS_FOR_BONUS if own else Says.SPARES_BONUS
            return Claim(Says.HOLD_ON_COURSE if on_course else says, best, own)
        if isinstance(rival, Score):
            if _is_pattern(rival.row) and self._least(best, rival.row) and part is Part.NOW:
                return Claim(Says.KEEPS_PATTERN, best, rival.row)
            stays = on_course and self._card.upper_to_go and self._lead[Part.BONUS] >= 0
            if stays and part is Part.LATER and self._comes_again(rival.row):
                return Claim(Says.STAYS_ON_COURSE, best, own)
        row = self._gain()
        if row and (part is Part.NOW or self._is_hard(row)) and (odds := self._odds(best, row)):
            long_shot = odds.figure - odds.other < 0.05
            return Claim(Says.GOES_FOR, best, own) if own and long_shot else odds
        if part is Part.LATER:
            if own:
                return Claim(Says.GOES_FOR, best, own)
            cheap = self._cheap_row()
            return Claim(Says.CHEAP_MISS if cheap else Says.LEAVES_BETTER_ROWS, best, cheap)
        return self._for_this_turn(best, row, own)

    def _odds(self, best: Keep, row: Row) -> Claim | None:
        """How much likelier the hold is to make a pattern, if that is worth telling."""
        made, other = self._best.rows[row].made, self._rival.rows[row].made
        if not _is_pattern(row) or made - other < _NOTABLE_CHANCE or made >= _CERTAIN:
            return None
        if row in self._card.rows:
            return Claim(Says.MAKES_EXTRA_BONUS, best, row, made, other)
        says = Says.MAKES if isinstance(self._rival.choice, Score) else Says.MAKES_MORE_OFTEN
        return Claim(says, best, row, made, other)

    def _for_this_turn(self, best: Keep, gain: Row | None, own: Row | None) -> Claim:
        if gain is Row.CHANCE and best.faces:
            tries = [row for row in self._open if self._odds(best, row)]
            aim = max(tries, key=lambda row: self._best.rows[row].points, default=None)
            if aim and self._best.rows[aim].made >= 0.15:
                return Claim(Says.FALLS_BACK_ON_CHANCE, best, aim)
            return Claim(Says.HIGH_FOR_CHANCE, best)
        aimed_at = gain is self._aim(self._best) and not (best.faces and gain in UPPER_ROWS)
        if gain and (gain is own or aimed_at):
            return Claim(Says.BUILDS, best, gain)
        return Claim(Says.GOES_FOR, best, own) if own else Claim(Says.SCORES_MORE, best)

    def _least(self, hold: Keep, row: Row) -> int:
        """What the row pays after a hold, at worst."""
        thrown = combinations_with_replacement(FACES, DICE_COUNT - len(hold.faces))
        return min(self._card.rules.points(hold.faces + more)[row] for more in thrown)

    @property
    def _turns_after(self) -> int:
        return max(1, len(self._card.open_rows) - 1)

    def _matters(self, part: Part) -> bool:
        return part is self._deciding or self._lead[part] >= _NOTABLE

    def _most(self, row: Row) -> int:
        return self._card.rules.possible_points[row][-1]

    def _par(self, row: Row) -> float:
        """An upper row's share of the bonus's target."""
        return (UPPER_ROWS.index(row) + 1) * self._card.rules.upper_target / sum(FACES)

    def _is_short(self, row: Row) -> bool:
        """Whether the dice give an upper row less than its share of what is still to go."""
        if row not in UPPER_ROWS:
            return False
        faces = sum(face for face, each in enumerate(UPPER_ROWS, 1) if each not in self._card.rows)
        share = (UPPER_ROWS.index(row) + 1) * self._card.upper_to_go / faces
        return self._paid[row] < min(share, self._par(row))

    def _is_hard(self, row: Row) -> bool:
        return row not in self._open or self._open[row].chance < 0.5

    def _comes_again(self, row: Row) -> bool:
        """Whether the later turns both can make the pattern and are expected to."""
        if not _is_pattern(row):
            return False
        worth, chance = self._open[row]
        likely = (1 - chance) ** self._turns_after <= 0.1
        return likely and worth >= 0.5 * self._card.rules.possible_points[row][1]

    def _builds_upper_row(self) -> bool:
        best = self._best.choice
        row = _upper_row_of(best.faces) if isinstance(best, Keep) else None
        return row is not None and self._best.rows[row].written >= 0.2

    def _aim(self, outlook: Outlook) -> Row | None:
        """The row that brings most of a hold's points."""
        row = max(outlook.rows, key=lambda row: outlook.rows[row].points)
        return row if outlook.rows[row].points else None

    def _gain(self) -> Row | None:
        """The row in which the best choice scores most beyond the rival."""
        best, rival = self._best.rows, self._rival.rows
        row = max(best, key=lambda row: best[row].points - rival[row].points)
        return row if best[row].points > rival[row].points else None

    def _broken_by_rival(self) -> Row | None:
        """A pattern that lies on the table, which the best choice keeps and the rival may lose."""
        kept = [
            row
            for row, points in self._paid.items()
            if points and _is_pattern(row) and self._best.rows[row].written >= 0.3
            if self._best.rows[row].made >= _CERTAIN > self._rival.rows[row].made
        ]
        return max(kept, key=self._paid.__getitem__, default=None)

    def _more_often(self, outlook: Outlook, other: Outlook) -> list[Row]:
        rows = outlook.rows
        return [row for row in self._open if rows[row].written - other.rows[row].written >= 0.1]

    def _wasteful(self, rival: Keep) -> Claim | None:
        """A row that the rival tends to fill, though it could well wait."""
        rows = self._rival.rows
        for row in sorted(self._more_often(self._rival, self._best), key=lambda r: -rows[r].points):
            if isinstance(self._card.rules.scoring[row].pays, int):
                if self._comes_again(row) and rows[row].made > self._best.rows[row].made:
                    return Claim(Says.MAKES_WHAT_COMES_AGAIN, rival, row)
            elif rows[row].points < self._open[row].worth * rows[row].written:
                held_for_it = row not in UPPER_ROWS or UPPER_ROWS.index(row) + 1 in rival.faces
                if rival.faces and held_for_it:
                    return Claim(Says.USES_UP, rival, row)
        return None

    def _cheap_row(self) -> Row | None:
        """The least valuable open row, if it is an upper one that the best hold tends to end in."""
        row = min(self._open, key=lambda row: self._open[row].worth)
        often = row in self._more_often(self._best, self._rival)
        return row if often and row in UPPER_ROWS[:3] else None


_GENERAL = {Says.LEAVES_BETTER_ROWS, Says.SCORES_MORE}
"""These add nothing once the deciding part has been told."""


def _is_pattern(row: Row) -> bool:
    return row not in UPPER_ROWS and row is not Row.CHANCE


def _upper_row_of(faces: Dice) -> Row | None:
    """The row of dice that are all alike."""
    return UPPER_ROWS[faces[0] - 1] if len(set(faces)) == 1 else None


def _less(dice: Dice, others: Dice) -> Dice:
    return tuple((Counter(dice) - Counter(others)).elements())

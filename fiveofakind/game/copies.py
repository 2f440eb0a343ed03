"""Two copies of one game, as an import or a restored backup brings them together."""

from fiveofakind.game.game import Game


def repeats(game: Game, other: Game) -> bool:
    """Whether both have the same moves, whatever the names and the dice's order."""
    return _steps(game) == _steps(other)


def supersedes(game: Game, other: Game) -> bool:
    """Whether this copy is the better one: revised later, played further, or with more dice."""
    if _has_the_dice_for(game, other):
        return True
    if game.revision != other.revision:
        return game.revision > other.revision
    ours, theirs = _steps(game), _steps(other)
    if ours == theirs:
        return _given_up(game) > _given_up(other)
    return ours[: len(theirs)] == theirs


def _has_the_dice_for(game: Game, other: Game) -> bool:
    return _paper_turns(game) < _paper_turns(other) and game.cards == other.cards


def _paper_turns(game: Game) -> int:
    return sum(turn.paper is not None for turn in game.turns)


def _given_up(game: Game) -> tuple[bool, int]:
    return game.abandoned, sum(seat.left is not None for seat in game.seats)


def _steps(game: Game) -> list[object]:
    steps: list[object] = [game.rules, [seat.computer for seat in game.seats]]
    for turn in game.all_turns:
        steps += zip(((), *turn.holds), map(sorted, turn.rolls), strict=False)
        if turn.row:
            steps.append(turn.paper or turn.row)
    return steps

"""What Earl says when he gives up points to win."""

from fiveofakind.game.moves import Choice, Keep
from fiveofakind.opponents.motives import Motive, Sacrifice
from fiveofakind_ui.text.coach.reasons import chance
from fiveofakind_ui.text.language import tr


def tell_sacrifice(sacrifice: Sacrifice, choice: Choice) -> str:
    if sacrifice.motive is Motive.CERTAIN_WIN:
        return tr("This wins for certain. Playing for more points would only add risk.")
    if sacrifice.motive is Motive.ONLY_FIVE_ALIKE:
        why = tr("Only five of a kind can save me.")
    elif sacrifice.motive is Motive.AHEAD:
        why = tr("I expect to finish ahead, so I play safe.")
    elif isinstance(choice, Keep):
        why = tr("I am heading for defeat, and need a big roll.")
    else:
        why = tr("I am heading for defeat, so I bet on the other rows.")
    this, other = chance(sacrifice.chance), chance(sacrifice.chance_for_points)
    if this == other:
        return f"{why} {tr('It costs points, but helps my chances.')}"
    gain = tr("It costs points, but wins {this} of the time, not {other}.")
    return f"{why} {gain.format(this=this, other=other)}"

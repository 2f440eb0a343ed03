"""Correcting a written cell, at the table or in the history."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from fiveofakind.game.amendments import Correct, Empty, allows, amend
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.paper import card_before, correctable_turn, on_paper, rewritten
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.points_chooser import PointsChooser
from fiveofakind_ui.text.amendments import no_correction
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name, short_name
from fiveofakind_ui.widgets.card.view import CardView


def offer_correction(
    game: Game,
    view: CardView,
    cell: QModelIndex,
    host: QWidget,
    then: Callable[[Correct | Empty], object],
) -> PointsChooser | None:
    """Opens the chooser if real dice wrote this cell. ``then`` gets only a legal correction."""
    seat, row = cell.column(), view.cards.lines[cell.row()]
    if not isinstance(row, Row) or (index := correctable_turn(game, seat, row)) is None:
        return None
    card = card_before(game, index)
    written = on_paper(card, game.turns[index])

    def correction(score: PaperScore) -> Correct:
        return Correct(index, rewritten(game, index, score))

    def refusal(score: PaperScore) -> str:
        try:
            amend(game, correction(score))
        except IllegalMove as fault:
            return no_correction(fault, game)
        return ""

    title = tr("Correct {row} for {name}")
    title = title.format(row=row_name(row), name=short_name(game.seats[seat].name))
    others = [each for each in game.cards[seat].open_rows if each in card.next_rows]
    chooser = PointsChooser(
        host, title, card, [row, *others], written, refusal, can_empty=allows(game, Empty(index))
    )
    chooser.emptied.connect(lambda: then(Empty(index)))
    chooser.chosen.connect(lambda score: score == written or then(correction(score)))
    chooser.open_at(view, cell)
    return chooser

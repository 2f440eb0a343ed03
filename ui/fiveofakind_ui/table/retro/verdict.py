"""The 1990 table's last word: each player's average per row, with a comment."""

from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import name_of


def average(card: Card) -> float:
    return round(card.total / len(card.rules.rows), 1)


def comment(per_row: float) -> str:
    up_to = {
        4: tr("RETIRE!"),
        8: tr("Have you tried checkers?"),
        11: tr("Keep the day job."),
        14: tr("Not bad at all."),
        17: tr("Nice rolling!"),
        21: tr("Totally excellent!"),
    }
    return next((text for most, text in up_to.items() if per_row <= most), tr("LEGENDARY!"))


def verdicts(game: Game) -> list[str]:
    return [
        tr("{name} averaged {average} a row. {comment}").format(
            name=name_of(seat), average=number(average(card), 1), comment=comment(average(card))
        )
        for seat, card in zip(game.seats, game.cards, strict=True)
    ]

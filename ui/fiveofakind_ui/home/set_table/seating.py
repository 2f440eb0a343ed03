"""Who the settings say is playing: on the tiles, and at the table that was set."""

from collections.abc import Sequence

from fiveofakind.game.seats import Computer, Seat, computer_seat, person_key
from fiveofakind_ui.services.settings import DEFAULT_NAMES, NOBODY, PERSON, Choices, Settings


def seats_of(now: Choices) -> list[Seat | None]:
    """One for each place. Release 1.0 could store a person with an empty name."""
    seats: list[Seat | None] = []
    for index, who in enumerate(now.seats):
        if who == PERSON:
            name = now.names[index].strip() or DEFAULT_NAMES[index]
            seats.append(Seat(name, real_dice=now.real_dice[index]))
        else:
            seats.append(None if who == NOBODY else computer_seat(Computer(who), now.levels[index]))
    return seats


def remember_seats(settings: Settings, seats: Sequence[Seat | None]) -> None:
    now = settings.now
    places = list(zip(seats, now.names, now.levels, strict=True))
    settings.change(
        seats=tuple((seat.computer or PERSON) if seat else NOBODY for seat in seats),
        names=tuple(seat.name if seat and not seat.computer else old for seat, old, _ in places),
        levels=tuple(seat.difficulty if seat and seat.computer else old for seat, _, old in places),
        real_dice=tuple(bool(seat and seat.real_dice) for seat in seats),
    )


def person_and_partner(now: Choices) -> tuple[str, str]:
    """The two people of the tiles. Until chosen there, they are the first two at the table."""
    seated = [seat.name for seat in seats_of(now) if seat and not seat.computer]
    spare = [name.strip() for name in (*seated, *now.names, *DEFAULT_NAMES) if name.strip()]
    person = now.person.strip() or spare[0]
    partners = (now.partner.strip(), *spare)
    return person, next(
        name for name in partners if person_key(name) not in ("", person_key(person))
    )


def choose_person(settings: Settings, name: str) -> None:
    """Make someone the person who is playing today.

    They also take the first seat from Player 1. A partner changes places with the person.
    """
    now = settings.now
    person, partner = person_and_partner(now)
    changes_sides = person_key(name) == person_key(partner)
    unseated = person_key(name) not in map(person_key, now.names)
    takes_seat = unseated and now.names[0] == DEFAULT_NAMES[0]
    settings.change(
        person=name,
        partner=person if changes_sides else partner,
        names=(name, *now.names[1:]) if takes_seat else now.names,
    )

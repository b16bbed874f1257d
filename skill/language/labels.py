"""What seats are called. A name is only ever a label: everything is kept by seat ID."""

from skill.games.question import SeatId
from skill.language.language import Language
from skill.party.party import Party, Seat


def labels(party: Party, language: Language) -> dict[SeatId, str]:
    return {seat.id: label(seat, party, language) for seat in party.seats}


def guest_name(party: Party, language: Language) -> str:
    """The first of its names that nobody at the table has."""
    taken = [name.casefold() for name in party.people]
    names = language.terms["guest"]["guest"]
    return next((name for name in names if name.casefold() not in taken), names[0])


def label(seat: Seat, party: Party, language: Language) -> str:
    if len(seat.people) > 1:
        return str(language.shared["labels"]["team"].format(name=seat.people[0]))
    return seat.people[0] if seat.people else guest_name(party, language)

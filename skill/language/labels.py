"""What seats are called. A name is only ever a label: everything is kept by seat ID."""

from skill.games.question import SeatId
from skill.language.language import Language
from skill.party.party import Party


def labels(party: Party, language: Language) -> dict[SeatId, str]:
    """A team goes by the name of whoever is up."""
    return {s.id: s.people[0] if s.people else language.names["guest"] for s in party.seats}

"""For the end of a game: who knows whom, and the best moments."""

from collections.abc import Iterator

from skill.language.phrasing.voice import Voice
from skill.party.party import Party
from skill.party.remarks import Remark
from skill.views.model import BestMoment, Bond, Recap

MOMENTS_SHOWN = 4
_BEST_FIRST = ("rally", "fooled", "streak", "answer", "agree", "token", "lone")


def recap(party: Party, voice: Voice) -> Recap:
    bonds = sorted(_bonds(party, voice), key=lambda b: (b.tried - 2 * b.right, -b.right, b.person))
    return Recap(tuple(bonds), tuple(_moments(party, voice))[:MOMENTS_SHOWN])


def _bonds(party: Party, voice: Voice) -> Iterator[Bond]:
    seats = {name: seat.id for seat in party.seats for name in seat.people}
    for person, seat in seats.items():
        for about, (right, tried) in sorted(party.tally.reads.get(person, {}).items()):
            if about in seats:
                fact = Remark(
                    "bond", text=person, other_text=about, number=right, other_number=tried
                )
                yield Bond(seat, person, seats[about], about, right, tried, voice.caption(fact))


def _moments(party: Party, voice: Voice) -> Iterator[BestMoment]:
    for kind in _BEST_FIRST:
        best = party.story.highlights.get(kind)
        if best and set(best.seats) <= set(party.seat_ids):
            fact = Remark(f"best_{kind}", players=best.seats, text=best.person, number=best.number)
            yield BestMoment(kind, best.seats, voice.caption(fact), best.question, best.answer)

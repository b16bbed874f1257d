"""The guest: a player whom Alexa plays. It has a character, and learns everyone else's."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from skill.cards.card import TRAITS, Card, Trait
from skill.games.events import Event, GuestPredicted
from skill.games.question import SeatId, Term
from skill.party import tastes
from skill.party.party import Party
from skill.party.remarks import Remark

# Its introduction tells the strong leanings. The weak ones are there to be found out.
_LEANINGS: dict[Trait, int] = {
    **{"bold": 9, "silly": 9, "messy": 9},
    **{"sociable": 1, "energetic": 1, "generous": 1},
}
CHARACTER = tuple(_LEANINGS.get(trait, 0) for trait in TRAITS)
ONE_REASON_IN = 3


@dataclass
class Guest:
    """It is shown the party as it stood before the card was drawn, so it has no answer to copy."""

    party: Party

    def choose(self, card: Card, about: SeatId) -> int:
        name = self.party.speakers.get(about)
        best = favourites(card, self.party.tastes_of(name) if name else CHARACTER)
        digest = blake2b(
            f"{self.party.dealer.seed}:{card.question}".encode(), digest_size=2
        ).digest()
        return best[int.from_bytes(digest) % len(best)]

    def has_a_view_on(self, card: Card) -> bool:
        return bool(card.traits) and len(favourites(card, CHARACTER)) == 1


def favourites(card: Card, known: tastes.Tastes) -> Sequence[int]:
    """The options that appeal most to someone of these tastes."""
    appeals = [tastes.appeal(option, known) for option in card.traits or [()] * len(card.options)]
    return [index for index, appeal in enumerate(appeals) if appeal == max(appeals)]


def reasons_for(event: Event, party: Party) -> list[Event]:
    """Now and then the guest says why it predicted as it did. It always admits to a guess."""
    if not (isinstance(event, GuestPredicted) and party.state):
        return []
    if not event.card.traits:
        return [Remark("guest_guessed", player=event.player)]
    name = party.speakers[event.subject]
    known = party.tastes_of(name)
    traits = event.card.traits[event.option.index]
    trait = max(traits, key=lambda each: tastes.leaning(known, each), default=None)
    if party.state.step % ONE_REASON_IN or not trait or tastes.leaning(known, trait) < 0.4:
        return []
    times = known[TRAITS.index(trait)]
    return [Remark("guest_reason", player=event.player, text=name, term=Term(trait), number=times)]

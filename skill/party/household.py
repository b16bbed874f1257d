"""The household: the one document that is saved, holding the party and all that is around it."""

from typing import NamedTuple

from skill.cards.card import Deck
from skill.games.frozen import Frozen
from skill.games.question import SeatId, Term
from skill.party.history import History
from skill.party.moves import Command, Value
from skill.party.party import Party

ROOM_SECONDS = 6 * 3600
# Runs of words, each with the seconds into a reply at which it begins.
Captions = tuple[tuple[float, str], ...]


class Aside(Frozen):
    """A side question, asked on top of the party's own without losing it."""

    what: str
    # The command that was interrupted, and the field of it that the answer fills.
    command: Command | None = None
    fills: str = ""
    choices: tuple[Term, ...] = ()
    # For "Was that Sean?": the best guess, and how to say it.
    value: Value | None = None
    text: str = ""
    # For a name in doubt: the names to seat after a no, and after a yes.
    names: tuple[tuple[str, ...], ...] = ()
    # Steps of undo made while it has been open. Undo takes those back before closing it.
    steps_since: int = 0


class OwnDeck(Frozen):
    name: str
    # Never reused; the deck's seen cards are kept under it.
    number: int
    # Names the items that hold the cards. It changes whenever they do, so they can be cached.
    edition: str
    counts: dict[Deck, int]
    pages: int
    expires: int

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def page_keys(self) -> list[str]:
        return [f"deck#{self.edition}#{page}" for page in range(self.pages)]


class Claim(NamedTuple):
    """A phone asks for a seat that another holds."""

    seat: SeatId
    token_hash: str
    expires: int
    is_told: bool = False


class PhoneRoom(Frozen):
    code: str
    expires: int
    # seat -> hash of the token that their phone holds
    seats: dict[SeatId, str] = {}
    # seat -> the card that was in play when their phone took the seat
    seated_on: dict[SeatId, str] = {}
    # Until then Alexa is still telling a result, and phones must not run ahead of her.
    held_until: int = 0
    # The table's page spoke last, rather than an Echo, and so will end that wait itself.
    is_told_by_a_page: bool = False
    # Alexa's last reply, and when it began.
    captions: Captions = ()
    captions_from: int = 0
    claim: Claim | None = None
    # No new phone may come in, to play or to watch.
    is_locked: bool = False
    # The question that an undo has opened again, from which screens do not move on unasked.
    reopened: str = ""
    # A closed room is kept until it expires, so that it can say so, and be undone.
    is_closed: bool = False

    def caught_up(self, now: float) -> "PhoneRoom":
        """End the wait, and bring the captions forward by as much."""
        early = max(0, self.held_until - int(now) - 1)
        return self.but(held_until=0, captions_from=self.captions_from - early)

    def without(self, player: SeatId) -> "PhoneRoom":
        return self.but(seats={seat: held for seat, held in self.seats.items() if seat != player})

    def moved(self, old: SeatId, new: SeatId) -> "PhoneRoom":
        """The phone that held one seat holds another."""
        seats, seated_on = (
            {new if seat == old else seat: value for seat, value in each.items() if seat != new}
            for each in (self.seats, self.seated_on)
        )
        return self.but(seats=seats, seated_on=seated_on)

    @property
    def key(self) -> str:
        return room_key(self.code)


def room_key(code: str) -> str:
    return f"room#{code}"


class Household(Frozen):
    seed: str
    party: Party = Party.model_construct()
    history: History = ()
    aside: Aside | None = None
    # The locale that it last spoke in, which its phones follow.
    locale: str = "en-US"
    # Percent of Alexa's usual rate.
    speech_rate: int = 100
    # False after "less chat".
    is_chatty: bool = True
    misses: int = 0
    last_spoke: int = 0
    # Short hashes of the latest requests, so that one delivered twice is applied once.
    requests: tuple[str, ...] = ()
    # How often each line has been said: rules taper off, and wordings take turns.
    times_said: dict[str, int] = {}
    own_decks: tuple[OwnDeck, ...] = ()
    decks_ever_added: int = 0
    room: PhoneRoom | None = None

    @property
    def attached(self) -> tuple[str, ...]:
        pages = (key for deck in self.own_decks for key in deck.page_keys)
        return (*pages, *([self.room.key] if self.room else []))

    def open_room(self, now: float) -> PhoneRoom | None:
        room = self.room
        return room if room and room.expires >= now and not room.is_closed else None

    def phones(self, now: float) -> frozenset[SeatId]:
        """The seats that answer on a phone."""
        room = self.open_room(now)
        return frozenset(room.seats).intersection(self.party.seat_ids) if room else frozenset()

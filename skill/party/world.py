"""What the party needs from outside the household's document. The host supplies it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from skill.cards.card import Card
from skill.cards.shelf import Shelf
from skill.games.events import Refused
from skill.party.household import Household, PhoneRoom
from skill.party.party import Party
from skill.party.remarks import Remark


class Likeness(Protocol):
    """Whether words are alike is a matter of language."""

    def is_same_name(self, first: str, second: str) -> bool: ...

    def sound_alike(self, first: str, second: str) -> bool: ...

    def is_same_answer(self, first: str, second: str) -> bool: ...

    def is_accepted(self, guess: str, accepted: Sequence[str]) -> bool: ...


def _keep_nothing(household: Household, card: Card) -> Household:
    raise Refused(Remark("card_not_kept"))


@dataclass(frozen=True)
class World:
    now: float
    likeness: Likeness
    shelf: Callable[[Household], Shelf]
    guest_name: Callable[[Party], str]
    # None where phones are not switched on.
    open_room: Callable[[], PhoneRoom] | None = None
    seed: int | None = None
    # Whether the device may caption what Alexa whispers.
    has_captions: bool = False
    # The table's page, rather than an Echo.
    is_a_page: bool = False
    # The household with one more card of its own. Raises Refused.
    keep_card: Callable[[Household, Card], Household] = _keep_nothing
    # And without it again, by its question.
    drop_card: Callable[[Household, str], Household] = lambda household, question: household

"""One action being worked out: the state so far, and the events that led to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, Protocol, TypeVar

from skill.cards.card import Card, Deck
from skill.cards.shelf import Shelf
from skill.games.dealer import Dealer
from skill.games.events import (
    CoffeeSpilled,
    CoffeeSpilledLevel,
    Counted,
    Event,
    Moved,
    Noted,
    Traded,
    Won,
)
from skill.games.naming import can_be_named, named
from skill.games.question import SeatId, Seats
from skill.games.race import Race, without

State = TypeVar("State", bound=Race)
Item = TypeVar("Item")
_PATIENCE = 12


class Guest(Protocol):
    """A player that Alexa plays."""

    def choose(self, card: Card, about: SeatId) -> int: ...

    def has_a_view_on(self, card: Card) -> bool:
        """Whether its character says what it would answer."""


@dataclass(frozen=True)
class Company:
    """What the rules need to know of the world outside the game."""

    dealer: Dealer
    shelf: Shelf
    # The seats that answer on a phone. The rest answer aloud, or are played by Alexa.
    phones: frozenset[SeatId] = frozenset()
    guests: Mapping[SeatId, Guest] = field(default_factory=dict)
    # The names to write on cards: each seat's people, the one who is up first.
    people: Mapping[SeatId, Sequence[str]] = field(default_factory=dict)
    # Comparing words is a matter of language, so the host supplies these.
    is_accepted: Callable[[str, Sequence[str]], bool] = lambda guess, words: guess in words
    is_same: Callable[[str, str], bool] = str.__eq__


class Play(Generic[State]):
    """States stay immutable: each change here replaces `state` with a new one."""

    def __init__(self, state: State, company: Company) -> None:
        self.state = state
        self.company = company
        self.dealer = company.dealer
        self.finish = state.finish
        self.told: list[tuple[Event, State]] = []

    def set(self, **changes: Any) -> None:
        self.state = self.state.but(**changes)

    def tell(self, *events: Event) -> None:
        """Screens show the state as it is now while these are told. So change, and then tell."""
        self.told.extend((event, self.state) for event in events)

    def take_back_telling(self, since: int) -> None:
        """For steps that are better told as their result. What is only noted stays."""
        self.told[since:] = [each for each in self.told[since:] if isinstance(each[0], Noted)]

    def roll(self, sides: int) -> int:
        rolled, self.dealer = self.dealer.roll(sides)
        return rolled

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        left = list(items)
        return tuple(left.pop(self.roll(len(left))) for _ in items)

    def draw(
        self,
        deck: Deck,
        about: SeatId,
        suits: Callable[[Card], bool] = lambda card: True,
        is_playable: Callable[[Card], bool] = lambda card: True,
    ) -> Card:
        """A playable card for this seat: one that `suits`, unless there seem to be none left."""
        people = self.company.people
        others = [name for seat in self.state.others(about) for name in people.get(seat, ())]
        for attempt in count():
            card, dealer = self.dealer.draw(deck, self.company.shelf)
            is_fussy = attempt < _PATIENCE
            if can_be_named(card, others) and is_playable(card) and (suits(card) or not is_fussy):
                break
            # A card that is passed over stays unseen, for another table.
            self.dealer = self.dealer.but(rolls=dealer.rolls) if is_fussy else dealer
        self.dealer = dealer
        self.set(step=self.state.step + 1)
        return named(card, people[about][0], self.shuffled(others)) if card.about_players else card

    def move(self, player: SeatId, spaces: int, why: str = "", other: SeatId | None = None) -> int:
        """Move without passing Start or Finish, and return the space reached."""
        space = max(0, min(self.finish, self.state.spaces[player] + spaces))
        self.tell(Moved(player, space - self.state.spaces[player], why, other))
        self.set(spaces={**self.state.spaces, player: space})
        return space

    def trade(self, player: SeatId, other: SeatId, why: str = "trade") -> None:
        spaces = self.state.spaces
        self.move(player, spaces[other] - spaces[player], why, other)
        self.move(other, spaces[player] - spaces[other], f"{why}_partner", player)
        self.tell(Traded(player, other, spaces[other], spaces[player]))

    def seat(self, player: SeatId) -> None:
        self.set(seats=(*self.state.seats, player), spaces={**self.state.spaces, player: 0})

    def unseat(self, player: SeatId) -> None:
        seats = without(self.state.seats, player)
        self.set(seats=seats, spaces={seat: self.state.spaces[seat] for seat in seats}, reveal=None)

    def win(self, winners: Seats) -> None:
        self.set(over=True, winners=winners)
        self.tell(Won(winners), *(Counted(winner, "wins") for winner in winners))

    def spill(self) -> None:
        self.set(over=True)
        state = self.state
        level = state.front == state.back
        self.tell(
            CoffeeSpilledLevel() if level else CoffeeSpilled(state.on(state.front), state.front)
        )

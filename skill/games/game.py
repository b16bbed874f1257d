"""All that the host knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from skill.cards.card import Card
from skill.games.actions import Action
from skill.games.art import Look
from skill.games.dealer import Dealer
from skill.games.events import Event
from skill.games.play import Company, Play, State
from skill.games.question import Question, SeatId, Seats, Term
from skill.games.race import Board, Length

Roles = Mapping[str, SeatId]


def board_from(layout: str, legend: Mapping[str, str]) -> Board:
    """Turn a row of symbols, one a space, into a board with Start and Finish at its ends."""
    spaces = ("start", *(legend[symbol] for symbol in layout), "finish")
    return tuple(Term(space) for space in spaces)


@dataclass(frozen=True)
class View:
    """What one viewer may see: the table, or one seat on its phone."""

    turn: SeatId
    activity: Term | None = None
    card: str = ""
    options: tuple[str, ...] = ()
    # Words pinned to the card that are not options: answers to match, or guesses so far.
    notes: tuple[str, ...] = ()
    predictions: Mapping[SeatId, int] = field(default_factory=dict)
    locked_in: Seats = ()
    boss: SeatId | None = None
    # Who has the game's one token, if it has one.
    holder: SeatId | None = None
    # What the card has turned out to be. Never sent to phones, which may run ahead of Alexa.
    stamp: Term | None = None
    secret: str = ""
    # A secret card that is being guessed, for giving a hint. It never reaches a screen.
    to_guess: Card | None = None
    # The viewer's private question, and the answer that they have given to it.
    question: Question | None = None
    answer: str | int | bool | None = None


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    dealer: Dealer
    # Each event, with the state that screens show while it is told.
    told: tuple[tuple[Event, State], ...]

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for event, _ in self.told)


@dataclass(frozen=True)
class Game(Generic[State]):
    key: Term
    # Its `en/` and the like, if it has any, are laid over the language's own folder.
    folder: Path
    state_type: type[State]
    fewest: int
    most: int
    # The board for a length of game and a number of players.
    board_for: Callable[[Length, int], Board]
    pieces: tuple[Term, ...]
    # By kind of space, and "token".
    art: Mapping[str, Look]
    # What set-up must find out, such as who is shortest.
    roles: tuple[str, ...]

    set_out: Callable[[Seats, Roles, Board], State]
    begin: Callable[[Play[State]], None]
    act: Callable[[Play[State], Action], None]
    # What is asked aloud. A tap never changes it, so a phone cannot make a spoken answer stale.
    question: Callable[[State], Question]
    # What someone who has just walked in needs to hear before that question. Never a secret.
    scene: Callable[[State], Sequence[Event]]
    view: Callable[[State, SeatId | None], View]
    # Whether a seat that Alexa plays can take part.
    takes_guests: bool = False
    # How near to Finish is one card from winning.
    reach: int = 0

    def start(self, seats: Seats, roles: Roles, length: Length, company: Company) -> Outcome[State]:
        state = self.set_out(seats, roles, self.board_for(length, len(seats)))
        return self._work_out(state, company, self.begin)

    def apply(self, state: State, action: Action, company: Company) -> Outcome[State]:
        """The state after an action, and what happened. Raises `Refused`."""
        return self._work_out(state, company, lambda play: self.act(play, action))

    def _work_out(
        self, state: State, company: Company, rule: Callable[[Play[State]], None]
    ) -> Outcome[State]:
        play = Play(state, company)
        rule(play)
        # With its last event, everything has been told.
        last = [(event, play.state) for event, _ in play.told[-1:]]
        return Outcome(play.state, play.dealer, (*play.told[:-1], *last))

"""All that the host knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from skill.games.actions import Action
from skill.games.dealer import Dealer
from skill.games.events import Event
from skill.games.play import Play, Room, State
from skill.games.question import Question, SeatId, Seats, Term
from skill.games.race import Board, Length

Roles = Mapping[str, SeatId]


def board_from(layout: str, legend: Mapping[str, str]) -> Board:
    """Turn a row of symbols, one a space, into a board with Start and Finish at its ends."""
    spaces = ("start", *(legend[symbol] for symbol in layout), "finish")
    return tuple(Term(space) for space in spaces)


@dataclass(frozen=True)
class View:
    """What one viewer may see: the room, or a single player on a phone."""

    turn: SeatId
    activity: Term | None = None
    card: str = ""
    options: tuple[str, ...] = ()
    predictions: Mapping[SeatId, int] = field(default_factory=dict)
    locked_in: Seats = ()
    boss: SeatId | None = None
    cheese: SeatId | None = None
    secret: str = ""
    # The viewer's private question, and the answer that they have given to it.
    question: Question | None = None
    answer: str | int | bool | None = None


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    dealer: Dealer
    events: tuple[Event, ...]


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
    # Whether the game only awaits a `Proceed`, the phones all being in.
    all_in: Callable[[State, frozenset[SeatId]], bool]

    def start(self, seats: Seats, roles: Roles, length: Length, room: Room) -> Outcome[State]:
        state = self.set_out(seats, roles, self.board_for(length, len(seats)))
        return self._work_out(state, room, self.begin)

    def apply(self, state: State, action: Action, room: Room) -> Outcome[State]:
        """The state after an action, and what happened. Raises `Refused`."""
        return self._work_out(state, room, lambda play: self.act(play, action))

    def _work_out(
        self, state: State, room: Room, rule: Callable[[Play[State]], None]
    ) -> Outcome[State]:
        play = Play(state, room)
        rule(play)
        return Outcome(play.state, play.dealer, tuple(play.events))

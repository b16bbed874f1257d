"""What every game here has: players seated in a ring, racing along a board."""

from typing import Literal

from skill.games.frozen import Frozen
from skill.games.question import SeatId, Seats, Term

Length = Literal["quick", "normal", "long"]
Board = tuple[Term, ...]


class Reveal(Frozen):
    """The latest result, kept for screens to show."""

    step: int
    question: str
    player: SeatId
    answer: str = ""
    said: dict[SeatId, str] = {}
    right: Seats = ()


class Race(Frozen):
    game: str
    # Saved with the game, so that a later release can redraw its boards.
    board: Board
    seats: Seats
    spaces: dict[SeatId, int]
    # Counts the cards drawn, so that an answer to one card is never taken for the next.
    step: int = 0
    reveal: Reveal | None = None
    over: bool = False
    winners: Seats = ()

    def others(self, player: SeatId) -> Seats:
        """Everyone else, starting on the player's left."""
        seat = self.seats.index(player)
        return self.seats[seat + 1 :] + self.seats[:seat]

    def left_of(self, player: SeatId) -> SeatId:
        return self.others(player)[0]

    def right_of(self, player: SeatId) -> SeatId:
        return self.others(player)[-1]

    def on(self, space: int) -> Seats:
        return tuple(player for player in self.seats if self.spaces[player] == space)

    def space_under(self, player: SeatId) -> Term:
        return self.board[self.spaces[player]]

    @property
    def finish(self) -> int:
        return len(self.board) - 1

    @property
    def front(self) -> int:
        return max(self.spaces.values())

    @property
    def back(self) -> int:
        return min(self.spaces.values())


def without(players: Seats, *gone: SeatId) -> Seats:
    return tuple(player for player in players if player not in gone)

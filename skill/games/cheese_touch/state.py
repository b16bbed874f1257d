"""The boards, and where a game stands."""

from typing import Literal

from skill.cards.card import Card
from skill.games.frozen import Frozen
from skill.games.game import board_from
from skill.games.question import SeatId, Seats, Term
from skill.games.race import Board, Length, Race

_LEGEND = {
    "W": "who_said_what",
    "D": "do_it_like_this",
    "Y": "yes_or_no",
    "G": "great_minds",
    "?": "randomness",
}
# Yes or No is rare, because guessing a whole table right is, and a player stays until they do.
_TRACK = "WGD?WDY?GDW?GWD?WGDW?YDGW?D"
# More players mean fewer turns each, so Finish comes sooner and a game still takes as long.
_FINISH: dict[Length, dict[int, int]] = {
    "quick": {3: 12, 4: 12, 5: 10, 6: 10},
    "normal": {3: 19, 4: 19, 5: 16, 6: 15},
    "long": {3: 28, 4: 26, 5: 23, 6: 21},
}
MOVERS = tuple(Term(f"mover_{number}") for number in range(1, 7))


def board_for(length: Length, players: int) -> Board:
    return board_from(_TRACK[: _FINISH[length][players] - 1], _LEGEND)


class Round(Frozen):
    """The challenge or the Randomness card in hand."""

    kind: Term
    player: SeatId
    phase: str
    card: Card | None = None
    # Who takes part besides the player, starting on the player's left.
    others: Seats = ()
    # Who answers next, acts next, or is the partner.
    other: SeatId | None = None
    # Hidden answers: typed, tapped or said behind covered ears.
    answers: dict[SeatId, str] = {}
    # The player's guesses so far: adverbs, authors, or yes and no.
    guesses: tuple[str, ...] = ()
    # Who Said What?: the authors, in the order that their answers are read out.
    shuffled: Seats = ()

    @property
    def question(self) -> str:
        return self.card.question if self.card else ""


class Due(Frozen):
    """Something owed before play passes on."""

    what: Literal["draw", "turn"]
    player: SeatId


class CheeseState(Race):
    cheese: SeatId | None
    # Whose ordinary turn comes next, once everything in `due` is done.
    next_up: SeatId
    due: tuple[Due, ...] = ()
    missed_turns: dict[SeatId, int] = {}
    round: Round

    def has_finished(self, player: SeatId) -> bool:
        return self.space_under(player) == "finish"

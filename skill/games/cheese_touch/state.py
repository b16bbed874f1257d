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
# The spaces between Start and Finish, by the number of players. Each size of table has its own,
# since a won challenge moves further at a larger one. A player stays on Yes or No until they
# guess the whole table right, so it stands where most games reach it and few linger.
# `make boards` shows what a change does to the length, the stays and each challenge's share.
_TRACKS: dict[Length, dict[int, str]] = {
    "quick": {3: "DWY?WG?GWYD", 4: "DWDGW?GY?Y", 5: "DWG?YW?WD?G", 6: "WDW?GY?DYW"},
    "normal": {
        3: "DWD?WYGWG?DWGWG?Y",
        4: "WDW?WDYG?GWY?YWY",
        5: "DWD?WGWG?WGYW?Y",
        6: "WDWG?DWY?GYDWY",
    },
    "long": {
        3: "DGWYDW?WG?DWDGWGW?GWDYD?Y",
        4: "WDW?DWGW?GWD?YGD?WGYGD",
        5: "DWD?DGDW?WGWG?YGYG?DW",
        6: "WDW?WDGW?GYG?GYDGD?D",
    },
}
MOVERS = tuple(Term(f"mover_{number}") for number in range(1, 7))


def board_for(length: Length, players: int) -> Board:
    return board_from(_TRACKS[length][players], _LEGEND)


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

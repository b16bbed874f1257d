"""The boards, and where a game stands."""

from typing import Literal

from skill.cards.card import Card
from skill.games.game import board_from
from skill.games.question import SeatId, Seats, Term
from skill.games.race import Board, Length, Race

_LEGEND = {".": "plain", "A": "ask_again", ">": "switch_forward", "<": "switch_back"}
_LAYOUTS: dict[Length, str] = {
    "quick": "....A.>...<..A.",
    "normal": "....A..>...<..A..>...<.A.",
    "long": "....A..>...<...A...>....<..A....>...<..A..",
}
COLOURS = tuple(map(Term, ["red", "blue", "green", "yellow", "purple", "orange", "pink", "teal"]))


def board_for(length: Length, players: int) -> Board:
    return board_from(_LAYOUTS[length], _LEGEND)


class FunnyState(Race):
    boss: SeatId
    reader: SeatId
    subject: SeatId
    card: Card
    phase: Literal["choosing", "phones", "laughed", "tie"] = "choosing"

    # The options chosen on this card (None is a pass), and whose the room has heard.
    choices: dict[SeatId, int | None] = {}
    spoken: Seats = ()
    asked: SeatId | None = None
    # While predictions are collected by option: the one being called, and who is yet to be named.
    called: int | None = None
    uncalled: Seats = ()
    # False once the table has said "ready": any phone still out is then asked aloud.
    awaiting_phones: bool = True

    # Who has landed on a Switch that is not settled yet, and what follows once they all are.
    switching: Seats = ()
    then: Literal["next_subject", "ask_again", "same_subject"] = "next_subject"

    @property
    def predictors(self) -> Seats:
        """In reveal order."""
        return self.others(self.subject)

    def switch_partners(self, player: SeatId) -> Seats:
        """Who holds the place that this player's Switch leads to, if not the player too."""
        forward = self.space_under(player) == "switch_forward"
        holders = self.on(self.front if forward else self.back)
        return () if player in holders else holders

"""Funny You Should Ask, for 2 to 8 players.

A card asks about the subject. Everyone else predicts the subject's choice; the subject reveals
last. Each correct predictor moves as many spaces as the card has options, and the subject moves
one for each of them. Then the subject reads a card for the player on their left. Ask Again keeps
a subject for another card, a Switch trades its player with first or last place, and a Just
Kidding card earns the reader a space if the subject laughs. The first to reach Finish wins.
"""

from pathlib import Path

from skill.games.funny_you_should_ask import art, asking, rules
from skill.games.funny_you_should_ask.state import COLOURS, FunnyState, board_for
from skill.games.game import Game
from skill.games.question import Term

GAME = Game(
    key=Term("funny_you_should_ask"),
    folder=Path(__file__).parent,
    state_type=FunnyState,
    fewest=2,
    most=8,
    board_for=board_for,
    pieces=COLOURS,
    art=art.ART,
    reach=3,
    roles=("shortest",),
    set_out=rules.set_out,
    begin=rules.begin,
    act=rules.act,
    question=asking.question,
    scene=asking.scene,
    view=asking.view,
    takes_guests=True,
)

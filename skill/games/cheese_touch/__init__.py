"""Cheese Touch, for 3 to 6 players.

The die only takes a player off Start. From then on, the space that a player stands on names a
challenge: winning it moves them forward, and losing it gives them the one cheese. Landing on
Randomness draws a card that is obeyed at once. The first player on Finish without the cheese
wins; one who arrives with it must win a last challenge, or wait for someone else to get it.
"""

from pathlib import Path

from skill.games.cheese_touch import art, asking, rules
from skill.games.cheese_touch.state import MOVERS, CheeseState, board_for
from skill.games.game import Game
from skill.games.question import Term

GAME = Game(
    key=Term("cheese_touch"),
    folder=Path(__file__).parent,
    state_type=CheeseState,
    fewest=3,
    most=6,
    board_for=board_for,
    pieces=MOVERS,
    art=art.ART,
    reach=2,
    roles=("youngest", "oldest"),
    set_out=rules.set_out,
    begin=rules.begin,
    act=rules.act,
    question=asking.question,
    scene=asking.scene,
    view=asking.view,
)

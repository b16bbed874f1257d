"""What winning or losing a challenge does: moves, the cheese, and the end of the game."""

from typing import Any

from skill.games.cheese_touch import events
from skill.games.cheese_touch.state import CheeseState, Due
from skill.games.events import Counted
from skill.games.play import Play
from skill.games.question import SeatId
from skill.games.race import Reveal

DONE = "done"


def update_round(play: Play[CheeseState], **changes: Any) -> None:
    play.set(round=play.state.round.but(**changes))


def reveal(play: Play[CheeseState], **result: Any) -> None:
    round_ = play.state.round
    shown = {"question": round_.question, **result}
    play.set(reveal=Reveal(step=play.state.step, player=round_.player, **shown))


def succeed(play: Play[CheeseState], spaces: int, partner: SeatId | None = None) -> None:
    player = play.state.round.player
    play.tell(Counted(player, "triumphs"))
    if play.state.has_finished(player):
        play.set(cheese=None)
        play.tell(events.CheeseGone(player))
    movers = [p for p in (player, partner) if p and not play.state.has_finished(p)]
    for mover in movers:
        advance(play, mover, spaces)
    drawing = (p for p in movers if play.state.space_under(p) == "randomness")
    play.set(due=(*(Due(what="draw", player=p) for p in drawing), *play.state.due))
    end_round(play)


def fail(play: Play[CheeseState]) -> None:
    give_cheese(play, play.state.round.player)
    end_round(play)


def advance(play: Play[CheeseState], player: SeatId, spaces: int) -> None:
    space = play.move(player, spaces)
    if space < play.finish:
        play.tell(events.Advanced(player, spaces, space))
    elif play.state.cheese == player:
        play.tell(events.StuckOnFinish(player))
    else:
        play.tell(events.ReachedFinish(player))


def give_cheese(play: Play[CheeseState], player: SeatId) -> None:
    if play.state.cheese == player:
        play.tell(events.KeptCheese(player))
    else:
        holder = play.state.cheese
        play.set(cheese=player)
        play.tell(events.GotCheese(player), Counted(player, "cheesed"))
        if holder and play.state.has_finished(holder):
            play.tell(events.CheeseGone(holder))


def end_round(play: Play[CheeseState]) -> None:
    update_round(play, phase=DONE)
    check_for_winners(play)


def check_for_winners(play: Play[CheeseState]) -> None:
    if winners := tuple(p for p in play.state.on(play.finish) if p != play.state.cheese):
        play.win(winners)

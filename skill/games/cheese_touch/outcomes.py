"""What winning or losing a challenge does: moves, the cheese, and the end of the game."""

from dataclasses import replace
from typing import Any

from skill.games.cheese_touch import events
from skill.games.cheese_touch.state import CheeseState, Due, Round
from skill.games.events import Counted, Settled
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
    play.tell(Counted(player, "triumphs"), _settled(play.state.round, spaces))
    if play.state.has_finished(player):
        play.set(cheese=None)
        play.tell(events.CheeseGone(player))
    movers = [p for p in (player, partner) if p and not play.state.has_finished(p)]
    for mover in movers:
        advance(play, mover, spaces, "challenge")
    drawing = (p for p in movers if play.state.space_under(p) == "randomness")
    play.set(due=(*(Due(what="draw", player=p) for p in drawing), *play.state.due))
    end_round(play)


def fail(play: Play[CheeseState]) -> None:
    play.tell(_settled(play.state.round, 0))
    give_cheese(play, play.state.round.player)
    end_round(play)


def _settled(round_: Round, spaces: int) -> Settled:
    player, partner = round_.player, round_.other
    settled = Settled(player, won=(player,) if spaces else (), is_a_challenge=True)
    if round_.kind == "who_said_what":
        return replace(settled, hits=spaces, guesses=len(round_.others))
    if round_.kind == "great_minds" and partner:
        return replace(settled, sides=((player, partner),) if spaces else ((player,), (partner,)))
    return settled


def advance(play: Play[CheeseState], player: SeatId, spaces: int, why: str) -> None:
    space = play.move(player, spaces, why)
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

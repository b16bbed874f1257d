"""Whose turn it is, and how a turn begins."""

from skill.games.cheese_touch import (
    do_it_like_this,
    events,
    great_minds,
    randomness,
    who_said_what,
    yes_or_no,
)
from skill.games.cheese_touch.challenge import Challenge
from skill.games.cheese_touch.outcomes import DONE
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.play import Play
from skill.games.question import SeatId, Term

CHALLENGES: dict[str, Challenge] = {
    "who_said_what": who_said_what.CHALLENGE,
    "do_it_like_this": do_it_like_this.CHALLENGE,
    "yes_or_no": yes_or_no.CHALLENGE,
    "great_minds": great_minds.CHALLENGE,
}
DIE_SIDES = 3


def play_on(play: Play[CheeseState]) -> None:
    """Do whatever needs nobody's answer, until the game has a question or a winner."""
    while play.state.round.phase == DONE and not play.state.over:
        state = play.state
        if state.due:
            due = state.due[0]
            play.set(due=state.due[1:])
            (randomness.draw if due.what == "draw" else _take_turn)(play, due.player)
            continue
        player = state.next_up
        play.set(next_up=state.left_of(player))
        if missed := state.missed_turns.get(player):
            play.set(missed_turns={**state.missed_turns, player: missed - 1})
            play.tell(events.TurnMissed(player))
        else:
            _take_turn(play, player)


def _take_turn(play: Play[CheeseState], player: SeatId) -> None:
    if play.state.step:
        play.tell(events.TableReacted())
    match play.state.space_under(player):
        case "finish":
            choosing = Round(kind=Term("finish"), player=player, phase="challenge")
            play.set(round=choosing, step=play.state.step + 1)
            play.tell(events.LastChallengeDue(player))
            return
        case "start":
            play.tell(events.Rolled(player, play.move(player, 1 + play.roll(DIE_SIDES), "die")))
        case "randomness":
            play.move(player, 1, "stepped_up")
            play.tell(events.SteppedUp(player))
    begin_challenge(play, player, play.state.space_under(player))


def begin_challenge(play: Play[CheeseState], player: SeatId, kind: Term) -> None:
    challenge = CHALLENGES[kind]
    card = play.draw(challenge.deck, player)
    others = play.state.others(player)
    play.set(round=Round(kind=kind, player=player, phase="", others=others))
    play.tell(events.Challenged(player, kind))
    play.set(round=play.state.round.but(card=card))
    challenge.begin(play)

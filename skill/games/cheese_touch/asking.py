"""What the game is waiting for, and what each viewer may know meanwhile."""

from dataclasses import replace

from skill.games.cheese_touch import events
from skill.games.cheese_touch.challenge import ask
from skill.games.cheese_touch.randomness import effect_of
from skill.games.cheese_touch.state import CheeseState
from skill.games.cheese_touch.turns import CHALLENGES
from skill.games.events import Event
from skill.games.game import View
from skill.games.question import Form, Question, SeatId, Term


def question(state: CheeseState) -> Question:
    round_ = state.round
    if round_.kind == "finish":
        choices, surprise = tuple(CHALLENGES), ("surprise_me",)
        asked = ask(
            round_, "challenge", Form.TERM, round_.player, choices=choices, shortcuts=surprise
        )
    elif round_.kind == "randomness":
        effect = Term(effect_of(round_)[0])
        asked = ask(
            round_, "target", Form.PLAYER, round_.player, choices=round_.others, term=effect
        )
    else:
        asked = CHALLENGES[round_.kind].question(round_)
    return _at_this_step(asked, state)


def _at_this_step(asked: Question, state: CheeseState) -> Question:
    return replace(asked, step=str(state.step))


def scene(state: CheeseState) -> list[Event]:
    round_ = state.round
    if round_.kind == "finish":
        return [events.LastChallengeDue(round_.player)]
    if round_.kind == "randomness":
        return [events.RandomnessDrawn(round_.player, round_.question)]
    return [events.Challenged(round_.player, round_.kind), *CHALLENGES[round_.kind].scene(round_)]


def view(state: CheeseState, viewer: SeatId | None) -> View:
    round_ = state.round
    if challenge := CHALLENGES.get(round_.kind):
        seen = challenge.view(round_, viewer)
    else:
        seen = View(turn=round_.player, card=round_.question)
    private = seen.question and _at_this_step(seen.question, state)
    activity = round_.kind if state.step else None
    return replace(seen, activity=activity, holder=state.cheese, question=private)

"""Undo, and taking the last answer back to give another."""

from collections.abc import Callable

from skill.games.actions import Shortcut
from skill.games.events import Refused
from skill.host import phones, playing
from skill.host.questions import party_question
from skill.host.remarks import Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command


def undo(turn: Turn, command: Command) -> None:
    if turn.household.aside and turn.household.aside.what == "check":
        turn.update(aside=None)
        return
    if not turn.household.history:
        raise Refused(Remark("nothing_to_undo"))
    scene_was = turn.party.live and turn.party.rules.scene(turn.party.state)
    turn.step_back()
    turn.say("undone")
    if scene_was != (turn.party.live and turn.party.rules.scene(turn.party.state)):
        turn.set_scene()


def take_shortcut(turn: Turn, name: str) -> bool:
    """False if the party's question does not offer it."""
    if name not in party_question(turn.party).shortcuts:
        return False
    turn.update(aside=None)
    playing.apply(turn, Shortcut(name))
    turn.keep("answer")
    return True


def redo_last_answer(turn: Turn, answer_again: Callable[[], bool]) -> bool:
    """Take back the last spoken answer and give another. Taps made since then are kept."""
    household, said = turn.household, list(turn.said)
    spoken = [step for step in household.history if step.kind != "tap"]
    if not spoken or spoken[-1].kind != "answer":
        return False
    taps = []
    while tapped := turn.step_back().tap:
        taps.append(tapped)
    turn.say("corrected")
    try:
        answered = answer_again()
    finally:
        # If this correction is refused, the next one is still for the last answer.
        turn.missed = False
    if not answered:
        turn.go_back_to(household)
        turn.said = said
        return False
    for tapped in reversed(taps):
        phones.tap(turn, tapped)
    return True

"""Answering the host's own questions: checks, confirmations and a command's missing slots."""

from skill.games.question import Form
from skill.host import answers, listening, setup
from skill.host.commands import COMMANDS
from skill.host.commands.slots import MustAsk
from skill.host.household import Aside, Value
from skill.host.turn import Turn
from skill.language.hearing.commands import Command
from skill.language.hearing.result import Sure

# Marks a question put to people who are back from a break, and have not heard the card again.
_JUST_BACK = "just_back"


def run_command(turn: Turn, command: Command) -> None:
    """Raises NotThat or Refused."""
    party, aside = turn.party, turn.household.aside
    try:
        COMMANDS[command.name](turn, command)
    except MustAsk as must:
        turn.update(aside=must.aside)
    if turn.party is not party and turn.household.aside is aside:
        turn.update(aside=None)


def answer_aside(turn: Turn, words: str) -> bool:
    """False if the words are no answer to it."""
    heard = listening.hear(words, turn.question, turn.party, turn.language)
    if isinstance(heard, Sure):
        give(turn, heard.value)
    return isinstance(heard, Sure)


def give(turn: Turn, value: Value) -> None:
    aside, question = turn.household.aside, turn.question
    assert aside
    turn.update(aside=None)
    if aside.command and (value or question.form is not Form.YES_NO):
        filled = listening.described(value, question, turn.party, turn.language)
        run_command(turn, Command(aside.command, {**aside.slots, aside.fills: filled}))
    elif value:
        _yes(turn, aside)
    else:
        _no(turn, aside)


def _yes(turn: Turn, aside: Aside) -> None:
    if aside.what == "carry_on":
        turn.set_scene()
    elif aside.what == "rematch":
        setup.rematch(turn)
    elif aside.value is not None:
        answers.give(turn, aside.value)


def _no(turn: Turn, aside: Aside) -> None:
    if aside.what == "carry_on":
        run_command(turn, Command("change_game", {_JUST_BACK: "yes"}))
    elif aside.what == "rematch":
        setup.back_to_the_start(turn)
    elif aside.what == "check":
        turn.say("check_refused")
        turn.missed = True
    else:
        drop(turn, aside)


def drop(turn: Turn, aside: Aside) -> None:
    turn.update(aside=None)
    turn.say("never_mind")
    if aside.what == "carry_on" or _JUST_BACK in aside.slots:
        turn.set_scene()

"""A bare "Sam" or "B" that Alexa has handed to the wrong intent.

A command that was really said arrives with its verb: see `alexa.intents`. One that has only a slot
is more likely an answer, and is never obeyed unchecked.
"""

from skill.language.language import Language
from skill.language.understanding import slots
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent, in_a_sample
from skill.party.commands import COMMANDS
from skill.party.moves import Command, Missed, Move, Noticed, Unsure


def needs_its_verb(command: str, language: Language) -> bool:
    """Whether a slot alone would mean something else, as "B" is not "everyone says B"."""
    return language.commands[command].get("answers") is not True


def is_bare(intent: Intent, language: Language) -> bool:
    return len(intent.slots) == 1 and needs_its_verb(intent.name, language)


def of_a_bare_slot(intent: Intent, as_words: Move | None, at: Situation) -> Move:
    """`as_words` is what the slot would mean if nothing else had been said."""
    command = slots.command_in(intent, at) if intent.name in COMMANDS else None
    if isinstance(command, Command) and command.name == "play" and command.game:
        # A game's name means the same with or without its verb.
        return command
    if as_words and not isinstance(as_words, Missed | Noticed):
        return as_words
    if isinstance(command, Command):
        return Unsure(command, in_a_sample(intent, at.language))
    return as_words or command or Missed()

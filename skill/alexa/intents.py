"""How the language's commands are named as Alexa's intents."""

from collections.abc import Mapping
from functools import cache

from skill.language.language import Language
from skill.language.understanding.templates import Intent
from skill.language.understanding.utterances import Words
from skill.party.moves import Missed

# The intent whose one slot takes any words, and is elicited for a free answer.
FREE_INTENT = "AnswerIntent"
FREE_SLOT = "answer"
# How the names of the slots that hold a command's verb end.
VERB_SLOTS = ("_before", "_after")
# The slots that hold all that was said, but for a "please".
_WHOLE_SLOTS = (FREE_SLOT, "request")


def intent_for(command: str, language: Language) -> str:
    named: str | None = language.commands[command].get("intent")
    return named or f"{command.title().replace('_', '')}Intent"


@cache
def commands_by_intent(language: Language) -> dict[str, str]:
    return {intent_for(command, language): command for command in language.commands}


def slots_round(command: str) -> tuple[str, str]:
    """The slots for the words before and after a command's only slot.

    Alexa does not send a sample's fixed words, and may hand a bare "Sam" to "remove {player}".
    With "remove" in a slot of its own, the two can be told apart.
    """
    return command + VERB_SLOTS[0], command + VERB_SLOTS[1]


def input_for(intent: str, slots: Mapping[str, str], language: Language) -> Words | Intent | Missed:
    """A Fallback has no words at all."""
    command, known = commands_by_intent(language).get(intent), language.shared["slots"]
    if command is None or not slots.keys().isdisjoint(_WHOLE_SLOTS):
        return Words(" ".join(slots.values())) if slots else Missed()
    filled = {slot: slots[slot] for slot in known if slot in slots}
    before, after = (slots.get(slot, "") for slot in slots_round(command))
    if before or after:
        return Words(" ".join([before, *filled.values(), after]).strip())
    return Intent(command, filled)

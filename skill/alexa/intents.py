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
# The slots that hold all that was said, but for a "please".
_WHOLE_SLOTS = (FREE_SLOT, "request")


def intent_for(command: str, language: Language) -> str:
    named: str | None = language.commands[command].get("intent")
    return named or f"{command.title().replace('_', '')}Intent"


@cache
def commands_by_intent(language: Language) -> dict[str, str]:
    return {intent_for(command, language): command for command in language.commands}


def input_for(intent: str, slots: Mapping[str, str], language: Language) -> Words | Intent | Missed:
    """A Fallback has no words at all."""
    command, known = commands_by_intent(language).get(intent), language.shared["slots"]
    if command is None or not slots.keys().isdisjoint(_WHOLE_SLOTS):
        return Words(" ".join(slots.values())) if slots else Missed()
    return Intent(command, {slot: slots[slot] for slot in known if slot in slots})

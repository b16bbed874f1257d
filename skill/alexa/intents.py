"""How the wording's commands are named as Alexa's intents."""

from functools import cache

from skill.language.language import Language

# The intent whose one slot takes any words, and is elicited for a free answer.
FREE_INTENT = "AnswerIntent"
FREE_SLOT = "answer"


def intent_for(command: str, language: Language) -> str:
    named: str | None = language.commands[command].get("intent")
    return named or f"{command.title().replace('_', '')}Intent"


@cache
def commands_by_intent(language: Language) -> dict[str, str]:
    return {intent_for(command, language): command for command in language.commands}

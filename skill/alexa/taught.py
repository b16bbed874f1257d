"""The phrases that Alexa tells people to say, which the wording puts in curly quotes."""

import re
from collections.abc import Iterator
from typing import Any

from skill.alexa.intents import FREE_INTENT, intent_for
from skill.language.language import Language
from skill.language.understanding.templates import intents_in

_QUOTED = re.compile(r"“(?:Alexa, )?([^”]+)”")
# Stands in where a phrase leaves a gap: “my guess is …”.
ANY_WORD = "sam"


def taught_phrases(language: Language) -> dict[str, str]:
    """Each phrase that is said within the skill, and the intent that it should reach."""
    taught = {}
    quoted = {
        found.lower().replace("…", ANY_WORD)
        for found in _quoted([language.shared, *language.games.values()])
    }
    for phrase in sorted(quoted):
        if language.shared["invocation"]["name"] not in phrase:
            commands = intents_in(phrase, language, answers_too=True)
            taught[phrase] = intent_for(commands[0].name, language) if commands else FREE_INTENT
    return taught


def _quoted(wording: Any) -> Iterator[str]:
    if isinstance(wording, str):
        yield from _QUOTED.findall(wording)
    elif isinstance(wording, dict | list):
        for part in wording.values() if isinstance(wording, dict) else wording:
            yield from _quoted(part)

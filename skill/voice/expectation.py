"""What the recogniser is told about the open question. It is all known to the whole room."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from skill.language.language import Language

_FORMS_WITH_NAMES = ("option", "player")
_SHORTEST_TELLING_WORD = 4


class Expectation(NamedTuple):
    language_code: str
    prompt: str
    # The words that would settle the question, and so must be heard clearly.
    answers: frozenset[str]
    # Transcripts that mean that nobody spoke.
    noise: frozenset[str]


def expectation(
    form: str, options: Sequence[str], names: Sequence[str], language: Language
) -> Expectation:
    """`form` names one of the prompts in the language's voice/recogniser.toml."""
    wording = language.data("voice/recogniser")
    prompt = wording["prompts"][form].format(options=", ".join(options), names=", ".join(names))
    named = names if form in _FORMS_WITH_NAMES else ()
    offered = {plain(phrase) for phrase in (*wording["answers"].get(form, ()), *options, *named)}
    return Expectation(
        language.code[:2],
        prompt.lstrip(". "),
        frozenset(word for phrase in offered for word in _telling_words(phrase)),
        frozenset(map(plain, wording["noise"]["phrases"])) - offered,
    )


def _telling_words(phrase: str) -> list[str]:
    """It does not matter how well the "the" of "the fridge" was heard."""
    words = phrase.split()
    return [word for word in words if len(word) >= _SHORTEST_TELLING_WORD] or words


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))

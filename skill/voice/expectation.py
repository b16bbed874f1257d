"""What the recogniser is told. It comes from the table's view, which holds no secret."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from skill.cards.card import YES_NO
from skill.language.language import Language
from skill.views.asking import in_words
from skill.views.model import TableView

_ANSWERED_WITH_NAMES = ("option", "player")
# Not a count or a yes: after their prompts, any grunt fits one of those answers.
_CHOSEN_IN_WORDS = ("option", "player", "term")
_SHORTEST_TELLING_WORD = 4
# Neither "I'd" nor "c'est" names a letter.
_ELIDED = re.compile(r"['\u2019]\w\b(?!['\u2019])|\b\w['\u2019](?=\w\w)")


class Expectation(NamedTuple):
    language_code: str
    prompt: str
    # The words that would settle the question, and so must be heard clearly.
    answers: frozenset[str]
    # Transcripts that mean that nobody spoke.
    noise: frozenset[str]
    # Other spellings of answers, such as "see" for "c".
    alike: Mapping[str, str]
    # The names or options, spelt as in the prompt, to try against a sound that was not made out.
    choices: tuple[str, ...] = ()

    def reading(self, text: str) -> str:
        word = plain(text)
        return self.alike.get(word, word)

    def is_answered_by(self, text: str) -> bool:
        return not self.answers.isdisjoint(self.reading(text).split())


def expectation(view: TableView, language: Language) -> Expectation:
    wording, asking = language.data("voice/recogniser"), view.asking
    options = tuple(button.label for button in asking.buttons) if asking else ()
    names = dict.fromkeys(name for each in view.players for name in (each.name, *each.members))
    form = asking.form if asking else "text"
    if form == "option" and options == in_words(YES_NO, language):
        form = "yes_no"
    prompt = wording["prompts"][form].format(options=", ".join(options), names=", ".join(names))
    named = names if form in _ANSWERED_WITH_NAMES else ()
    offered = {plain(phrase) for phrase in (*wording["answers"].get(form, ()), *options, *named)}
    return Expectation(
        language.code,
        prompt.lstrip(". "),
        frozenset(word for phrase in offered for word in _telling_words(phrase)),
        frozenset(map(plain, wording["noise"]["phrases"])) - offered,
        wording.get("alike", {}).get(form, {}),
        options if form in _CHOSEN_IN_WORDS else (),
    )


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", _ELIDED.sub(" ", text.casefold())))


def _telling_words(phrase: str) -> list[str]:
    """It does not matter how well the "the" of "the fridge" was heard."""
    words = phrase.split()
    return [word for word in words if len(word) >= _SHORTEST_TELLING_WORD] or words

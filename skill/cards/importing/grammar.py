"""What kind of sentence a text is, going by how one language opens its questions."""

import re
from functools import cache
from typing import Literal

from skill.cards.importing.errors import MAX_QUESTION
from skill.cards.importing.phrases import whole_words
from skill.cards.importing.rows import is_finished
from skill.language.language import Language

# An "unclear" text has a question mark and no other clue. A "fragment" has not even that.
Kind = Literal["yes_or_no", "open", "statement", "unclear", "fragment"]

_CLAUSE_BREAK = re.compile(r"[,.:;!…–—]|\s-\s")
_BLANK = "___"
_CLAUSES_TRIED = 8


class Grammar:
    """Each `key` names a list under [sentences] in the language's importing/words.toml."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._kinds: dict[str, Kind] = {}

    def pattern(self, key: str) -> re.Pattern[str]:
        return _pattern(self._language, key)

    def opens(self, key: str, text: str) -> bool:
        return bool(self.pattern(key).match(_from_first_word(text)))

    def is_only(self, key: str, text: str) -> bool:
        return bool(self.pattern(key).fullmatch(_from_first_word(text).rstrip(" .…:?!_")))

    def has(self, key: str, text: str) -> bool:
        return bool(self.pattern(key).search(text[:MAX_QUESTION]))

    def familiarity(self, text: str) -> int:
        return len(self.pattern("common_words").findall(text[:MAX_QUESTION]))

    @property
    def question_for_choices(self) -> str:
        return str(self._language.data("importing/words")["written"]["question_for_choices"])

    def kind(self, text: str) -> Kind:
        if text not in self._kinds:
            self._kinds[text] = self._kind(text)
        return self._kinds[text]

    def _kind(self, text: str) -> Kind:
        asked, mark, _ = text[:MAX_QUESTION].partition("?")
        if mark:
            asked = re.split(r"(?<=\w{4})[.!] |¿", asked)[-1]
        first, *others = _CLAUSE_BREAK.split(asked)
        # In "Your aunt, who is 90, calls: do you answer?" the question comes last.
        for clause in (first, *reversed(others[-_CLAUSES_TRIED:])):
            if self.opens("open", clause):
                return "open"
            if self.opens("yes_or_no", clause) or (mark and self.opens("verbs", clause)):
                return "yes_or_no"
        if self.has("open_anywhere", asked) or self.opens("topic", asked) or _BLANK in text:
            return "open"
        if self.opens("statement", asked) or (not mark and self._is_whole_sentence(text)):
            return "statement"
        if not mark:
            return "fragment"
        return "yes_or_no" if self.has("yes_or_no", asked) else "unclear"

    def _is_whole_sentence(self, text: str) -> bool:
        is_stopped = is_finished(text) and not text.endswith(":")
        is_claim = self.has("claims", text.partition(" ")[2])
        lacks_start = _from_first_word(text)[:1].islower() or self.opens("fragment", text)
        return is_stopped and is_claim and not lacks_start


@cache
def _pattern(language: Language, key: str) -> re.Pattern[str]:
    return whole_words(language.data("importing/words").get("sentences", {}).get(key, ()))


def _from_first_word(text: str) -> str:
    return re.sub(r"^[\W_]+", "", text[:MAX_QUESTION])

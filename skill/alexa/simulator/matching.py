"""Words to an intent and its slots, knowing only the interaction model and what the skill sent."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from skill.alexa.intents import VERB_SLOTS

# Gives a number that is said in words as Alexa would send it, and anything else as it is.
InDigits = Callable[[str], str]

FALLBACK = "AMAZON.FallbackIntent"
# Alexa keeps these inside a word ("r&b", "o'neil", "jean-luc") and nowhere else.
_LOOSE_JOINER = re.compile(r"(?<!\w)['&-]+|['&-]+(?!\w)")
# Signs that are spoken, and so would be transcribed somehow: "1.5", "-5", "A+".
_WITH_SIGNS = re.compile(r"((?<![\w-])-?\d+[.,]\d+|(?<![\w-])-\d+|(?<![\w'-])[a-z][-+#](?![\w-]))")
# Longer utterances than anyone could say are passed on whole, without a search for their shape.
_LONGEST_MATCHED = 40


def as_transcribed(text: str) -> str:
    """Lower case, with no punctuation or emoji: all that speech recognition would give."""
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'").replace(" & ", " and ")
    parts = _WITH_SIGNS.split(text)
    parts[::2] = map(_without_signs, parts[::2])
    return " ".join("".join(parts).split())


def _without_signs(text: str) -> str:
    kept = (c if unicodedata.category(c)[0] in "LNM" or c in "'&-" else " " for c in text)
    return _LOOSE_JOINER.sub(" ", "".join(kept).replace("\ufe0f", ""))


@dataclass(frozen=True)
class Match:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Sample:
    intent: str
    tokens: tuple[str, ...]
    literals: frozenset[str]
    verbs: Mapping[str, str]


class LanguageModel:
    def __init__(self, model: Mapping[str, Any], in_digits: InDigits = str) -> None:
        self._in_digits = in_digits
        language = model["interactionModel"]["languageModel"]
        self.invocation: str = language["invocationName"]
        self.slot_types: dict[str, dict[str, str]] = {
            intent["name"]: {slot["name"]: slot["type"] for slot in intent.get("slots", ())}
            for intent in language["intents"]
        }
        self.dialog_intents = {i["name"] for i in model["interactionModel"]["dialog"]["intents"]}
        self.values = {each["name"]: values_of(each) for each in language["types"]}
        self._plain: dict[str, str] = {}
        self._slotted: list[_Sample] = []
        for intent in language["intents"]:
            for sample in intent["samples"]:
                tokens = tuple(t if t[0] == "{" else as_transcribed(t) for t in sample.split())
                if "{" in sample:
                    self._slotted += self._with_each_verb(intent["name"], tokens)
                else:
                    self._plain[" ".join(tokens)] = intent["name"]

    def match(self, text: str, dynamic: Mapping[str, set[str]], strict: bool) -> Match:
        """Listed values fit best, then the most fixed words. If `strict`, nothing else fits."""
        if text in self._plain:
            return Match(self._plain[text])
        words = text.split() if text.count(" ") < _LONGEST_MATCHED else [text]
        present = set(words)
        best, best_score = Match(FALLBACK), (False, -1, -1)
        for sample in (sample for sample in self._slotted if sample.literals <= present):
            types = self.slot_types[sample.intent]
            for slots in _fillings(sample.tokens, words, types, self._in_digits):
                known = [self._knows(types[slot], said, dynamic) for slot, said in slots.items()]
                score = (all(known), len(sample.tokens) - len(slots), sum(known))
                if score > best_score and (all(known) or not strict):
                    best, best_score = Match(sample.intent, {**slots, **sample.verbs}), score
        return best

    def _with_each_verb(self, intent: str, tokens: Sequence[str]) -> Iterator[_Sample]:
        """A verb's slot takes only its listed values, which count as fixed words."""
        types = self.slot_types[intent]
        slots = [token[1:-1] for token in tokens if token[:-1].endswith(VERB_SLOTS)]
        for said in product(*(sorted(self.values[types[slot]]) for slot in slots)):
            verbs = dict(zip(slots, said, strict=True))
            words = tuple(w for token in tokens for w in verbs.get(token[1:-1], token).split())
            yield _Sample(intent, words, frozenset(w for w in words if w[0] != "{"), verbs)

    def _knows(self, slot_type: str, said: str, dynamic: Mapping[str, set[str]]) -> bool:
        if slot_type == "AMAZON.NUMBER":
            return True
        known = self.values[slot_type], dynamic.get(slot_type, ())
        return any(said in values or said.removesuffix("'s") in values for values in known)


def values_of(slot_type: Mapping[str, Any]) -> set[str]:
    names = (value["name"] for value in slot_type["values"])
    return {as_transcribed(v) for name in names for v in (name["value"], *name.get("synonyms", ()))}


def _fillings(
    tokens: Sequence[str], words: Sequence[str], types: Mapping[str, str], in_digits: InDigits
) -> Iterator[dict[str, str]]:
    """Every way that the words fit the sample."""
    if not tokens or not words:
        if not tokens and not words:
            yield {}
    elif tokens[0][0] != "{":
        if tokens[0] == words[0]:
            yield from _fillings(tokens[1:], words[1:], types, in_digits)
    else:
        slot = tokens[0][1:-1]
        for end in range(1, len(words) - len(tokens) + 2):
            said = " ".join(words[:end])
            if types[slot] == "AMAZON.NUMBER":
                said = in_digits(said)
                if not said.isdecimal():
                    return
            for rest in _fillings(tokens[1:], words[end:], types, in_digits):
                yield {slot: said, **rest}

"""Builds the interaction model from the wording. `make model` writes it to interaction_model/.

Lambda never imports this module, so hassil stays out of its package.
"""

import json
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from hassil import parse_sentence
from hassil.sample import sample_sentence

from skill.alexa.intents import FREE_INTENT, FREE_SLOT, intent_for, slots_round
from skill.language.catalogue import language_for, locales
from skill.language.language import Language
from skill.language.understanding.bare_slots import needs_its_verb
from skill.language.understanding.templates import SLOT

_WORDLESS_INTENTS = ("AMAZON.FallbackIntent", "AMAZON.NavigateHomeIntent")
_PROMPT_ID = "Elicit.answer"

Json = dict[str, Any]


def build_model(language: Language) -> Json:
    """It uses only what every locale has: no multiple-value slots or fallback sensitivity."""
    built = [_intent(command, language) for command in language.commands]
    intents = [intent for intent, _ in built]
    intents += [{"name": name, "samples": []} for name in _WORDLESS_INTENTS]
    types = [_slot_type(name, language) for name in language.shared["slot_types"]]
    types += [each for _, its_own in built for each in its_own]
    prompt = {"type": "PlainText", "value": language.entry("questions", "try_again", None)["say"]}
    return {
        "interactionModel": {
            "languageModel": {
                "invocationName": language.shared["invocation"]["name"],
                "intents": intents,
                "types": types,
            },
            "dialog": {"intents": [_free_dialog(language)], "delegationStrategy": "SKILL_RESPONSE"},
            "prompts": [{"id": _PROMPT_ID, "variations": [prompt]}],
        }
    }


def model_text(locale: str) -> str:
    return json.dumps(build_model(language_for(locale)), indent=1, ensure_ascii=False) + "\n"


def _intent(command: str, language: Language) -> tuple[Json, list[Json]]:
    """The intent, and the slot types for its verbs."""
    name = intent_for(command, language)
    samples = _expanded(language.commands[command]["samples"])
    verbs: dict[str, list[str]] = {}
    if needs_its_verb(command, language):
        samples, verbs = _with_verbs_in_slots(command, samples)
    slots: list[Json] = [
        {"name": slot, "type": slot.upper() if slot in verbs else language.shared["slots"][slot]}
        for slot in dict.fromkeys(SLOT.findall(" ".join(samples)))
    ]
    if name == FREE_INTENT:
        slots[0]["samples"] = [f"{{{FREE_SLOT}}}"]
    types = [{"name": slot.upper(), "values": _values(said)} for slot, said in verbs.items()]
    return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}, types


def _with_verbs_in_slots(
    command: str, samples: list[str]
) -> tuple[list[str], dict[str, list[str]]]:
    """ "remove {player}" becomes "{remove_player_before} {player}", which lists "remove"."""
    verbs: dict[str, list[str]] = {}

    def as_slot(slot: str, words: str) -> str:
        if not words.strip():
            return ""
        verbs.setdefault(slot, []).append(words.strip())
        return f"{{{slot}}}"

    def reshaped(sample: str) -> str:
        # The store's example, "play {game}", must be a sample word for word.
        if len(SLOT.findall(sample)) != 1 or (command == "play" and "{game}" in sample):
            return sample
        (first, last), (before, slot, after) = slots_round(command), SLOT.split(sample)
        return f"{as_slot(first, before)} {{{slot}}} {as_slot(last, after)}".strip()

    return list(dict.fromkeys(map(reshaped, samples))), verbs


def _free_dialog(language: Language) -> Json:
    slot = {
        "name": FREE_SLOT,
        "type": language.shared["slots"][FREE_SLOT],
        "confirmationRequired": False,
        "elicitationRequired": True,
        "prompts": {"elicitation": _PROMPT_ID},
    }
    return {"name": FREE_INTENT, "confirmationRequired": False, "prompts": {}, "slots": [slot]}


def _slot_type(name: str, language: Language) -> Json:
    entries = language.shared["slot_types"]
    included = (entries[each] for each in (name, *entries[name].get("also", ())))
    said = _expanded(template for entry in included for template in entry.get("values", ()))
    terms = {
        first.lower(): [other.lower() for other in others]
        for group in entries[name].get("names", ())
        for first, *others in language.terms[group].values()
    }
    named = (
        {"name": {"value": term, **({"synonyms": others} if others else {})}}
        for term, others in terms.items()
    )
    return {"name": name, "values": [*_values(each for each in said if each not in terms), *named]}


def _values(phrases: Iterable[str]) -> list[Json]:
    return [{"name": {"value": phrase}} for phrase in dict.fromkeys(phrases)]


def _expanded(templates: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(sample for template in templates for sample in _samples(template)))


@cache
def _samples(template: str) -> list[str]:
    sentences = sample_sentence(parse_sentence(template), expand_lists=False)
    return [" ".join(sentence.split()) for sentence in sentences]


if __name__ == "__main__":
    for each in locales():
        Path(sys.argv[1], f"{each}.json").write_text(model_text(each), encoding="utf-8")

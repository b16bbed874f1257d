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

from skill.alexa.intents import FREE_INTENT, FREE_SLOT, intent_for
from skill.language.catalogue import language_for
from skill.language.language import Data, Language
from skill.language.understanding.templates import SLOT

LOCALES = ("en-US", "en-GB", "en-CA", "en-AU", "en-IN")
_WORDLESS_INTENTS = ("AMAZON.FallbackIntent", "AMAZON.NavigateHomeIntent")
_PROMPT_ID = "Elicit.answer"

Json = dict[str, Any]


def build_model(language: Language) -> Json:
    intents = [_intent(command, language) for command in language.commands]
    intents += [{"name": name, "samples": []} for name in _WORDLESS_INTENTS]
    types = [
        _slot_type(name, entry, language) for name, entry in language.shared["slot_types"].items()
    ]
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


def _intent(command: str, language: Language) -> Json:
    name = intent_for(command, language)
    samples = _expanded(language.commands[command]["samples"])
    slots: list[Json] = [
        {"name": slot, "type": language.shared["slots"][slot]}
        for slot in dict.fromkeys(SLOT.findall(" ".join(samples)))
    ]
    if name == FREE_INTENT:
        slots[0]["samples"] = [f"{{{FREE_SLOT}}}"]
    return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}


def _free_dialog(language: Language) -> Json:
    slot = {
        "name": FREE_SLOT,
        "type": language.shared["slots"][FREE_SLOT],
        "confirmationRequired": False,
        "elicitationRequired": True,
        "prompts": {"elicitation": _PROMPT_ID},
    }
    return {"name": FREE_INTENT, "confirmationRequired": False, "prompts": {}, "slots": [slot]}


def _slot_type(name: str, entry: Data, language: Language) -> Json:
    values: list[Json] = [{"name": {"value": v}} for v in _expanded(entry.get("values", ()))]
    for group in entry.get("names", ()):
        for first, *others in language.terms[group].values():
            synonyms = {"synonyms": [other.lower() for other in others]} if others else {}
            values.append({"name": {"value": first.lower(), **synonyms}})
    return {"name": name, "values": values}


def _expanded(templates: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(sample for template in templates for sample in _samples(template)))


@cache
def _samples(template: str) -> list[str]:
    sentences = sample_sentence(parse_sentence(template), expand_lists=False)
    return [" ".join(sentence.split()) for sentence in sentences]


if __name__ == "__main__":
    for each in LOCALES:
        Path(sys.argv[1], f"{each}.json").write_text(model_text(each), encoding="utf-8")

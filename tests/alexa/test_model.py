"""The shipped interaction models are fresh, and obey the rules that Amazon's build enforces."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from skill.alexa.model import LOCALES, build_model, model_text
from skill.alexa.simulator.matching import LanguageModel, as_transcribed
from skill.alexa.taught import ANY_WORD, taught_phrases
from skill.language.catalogue import language_for
from tests.support.english import ENGLISH

FOLDER = Path(__file__).parents[2] / "interaction_model"
SLOT = re.compile(r"\{(\w+)\}")
REQUIRED = {
    f"AMAZON.{name}Intent" for name in ("Stop", "Cancel", "Help", "NavigateHome", "Fallback")
}
BUILT_IN = REQUIRED | {f"AMAZON.{name}Intent" for name in ("Yes", "No", "Repeat", "StartOver")}


def shipped(locale):
    return (FOLDER / f"{locale}.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=[*LOCALES, "own names"])
def model(request):
    built = request.param == "own names" and build_model(language_for("en-US", own_names=True))
    return (built or json.loads(shipped(request.param)))["interactionModel"]


@pytest.fixture
def intents(model):
    return model["languageModel"]["intents"]


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def has_bare_letter(text):
    return re.search(r"(?<!\S)[b-hj-z](?!\S)", text)


def test_five_locales_are_shipped():
    assert {path.stem for path in FOLDER.iterdir()} == {*LOCALES}
    assert {*LOCALES} == {"en-US", "en-GB", "en-CA", "en-AU", "en-IN"}


@pytest.mark.parametrize("locale", LOCALES)
def test_the_file_is_fresh(locale):
    is_fresh = shipped(locale) == model_text(locale)
    assert is_fresh, "run: make model"


def test_intents(model, intents):
    names = [intent["name"] for intent in intents]
    assert re.fullmatch("[a-z]+( [a-z]+)+", model["languageModel"]["invocationName"])
    assert not repeated(names)
    assert REQUIRED <= {name for name in names if name.startswith("AMAZON.")} <= BUILT_IN
    for intent in intents:
        if intent["name"] in BUILT_IN:
            assert not intent.get("slots"), intent["name"]
        else:
            assert re.fullmatch("[A-Za-z_]+", intent["name"])
            assert intent["samples"], intent["name"]


def test_samples(intents):
    samples = [sample for intent in intents for sample in intent["samples"]]
    for sample in samples:
        assert re.fullmatch(r"([a-z.'-]+|\{\w+\})( ([a-z.'-]+|\{\w+\}))*", sample), sample
        assert not repeated(SLOT.findall(sample)), sample
        assert not has_bare_letter(sample), sample
    assert not repeated(samples)
    assert len([sample for sample in samples if SLOT.fullmatch(sample)]) == 1


def test_no_two_intents_share_a_sample_that_differs_only_in_its_slots_names(intents):
    def shape(sample, intent):
        types = {slot["name"]: slot["type"] for slot in intent.get("slots", ())}
        return SLOT.sub(lambda slot: types[slot[1]], sample)

    assert not repeated(s for i in intents for s in {shape(each, i) for each in i["samples"]})


def test_slots(model, intents):
    slots = [slot for intent in intents for slot in intent.get("slots", ())]
    custom = {each["name"] for each in model["languageModel"]["types"]}
    assert not repeated(name for name, _ in {(slot["name"], slot["type"]) for slot in slots})
    assert not {slot["name"].lower() for slot in slots} & {i["name"].lower() for i in intents}
    # AMAZON.SearchQuery would bring rules of its own, and en-IN has no multiple-value slots.
    assert {slot["type"] for slot in slots} == custom | {"AMAZON.NUMBER"}
    assert not any("multipleValues" in slot for slot in slots)
    for intent in intents:
        declared = [slot["name"] for slot in intent.get("slots", ())]
        assert sorted(declared) == sorted({*SLOT.findall(" ".join(intent["samples"]))})


def test_slot_values(model):
    for slot_type in model["languageModel"]["types"]:
        names = [value["name"] for value in slot_type["values"]]
        assert names
        assert not repeated(name["value"] for name in names), slot_type["name"]
        for said in (v for name in names for v in (name["value"], *name.get("synonyms", ()))):
            assert 0 < len(said) <= 140
            assert not has_bare_letter(said), said


def test_the_dialog_model_lets_the_skill_elicit_free_text(model, intents):
    assert model["dialog"]["delegationStrategy"] == "SKILL_RESPONSE"
    (dialog,) = model["dialog"]["intents"]
    (intent,) = (each for each in intents if each["name"] == dialog["name"])
    (slot,), (elicited,) = intent["slots"], dialog["slots"]
    assert (slot["name"], slot["type"]) == (elicited["name"], elicited["type"])
    assert slot["samples"] == [f"{{{slot['name']}}}"]
    assert elicited["prompts"]["elicitation"] in {prompt["id"] for prompt in model["prompts"]}


@pytest.mark.parametrize("locale", LOCALES)
def test_every_phrase_that_alexa_teaches_reaches_its_intent_even_in_strict_mode(locale):
    model, taught = LanguageModel(json.loads(shipped(locale))), taught_phrases(ENGLISH)
    assert {"forget us", "undo"} <= set(taught)
    entities = {"ANSWER": {ANY_WORD}}
    reached = {p: model.match(as_transcribed(p), entities, strict=True).intent for p in taught}
    assert reached == taught

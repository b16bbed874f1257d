"""The shipped interaction models are fresh, and obey the rules that Amazon's build enforces."""

import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from skill.alexa.model import build_model, model_text
from skill.alexa.simulator.matching import LanguageModel, as_transcribed
from skill.alexa.taught import ANY_WORD, taught_phrases
from skill.cards.built_in import built_in_cards
from skill.language.catalogue import language_for, locales
from tests.support.english import ENGLISH
from tests.support.languages import DISTINCT_LOCALES

FOLDER = Path(__file__).parents[2] / "interaction_model"
SLOT = re.compile(r"\{(\w+)\}")
WORD = r"(?:[^\W\d_]|[.'-])+"
LAUNCH_WORDS = {
    "en": "open launch ask tell load begin enable start play",
    "de": "öffne starte frage sage lade spiele",
    "es": "abre lanza empieza inicia pregunta pide dile",
    "fr": "ouvre lance démarre commence demande dis",
}
# Articles and prepositions.
LITTLE_WORDS = {
    "en": "the a an for to of about up by at off with",
    "de": "der die das ein eine für zu von mit an auf",
    "es": "el la los las un una de a en con para por",
    "fr": "le la les un une des de du à en avec pour par",
}
REQUIRED = {
    f"AMAZON.{name}Intent" for name in ("Stop", "Cancel", "Help", "NavigateHome", "Fallback")
}
BUILT_IN = REQUIRED | {f"AMAZON.{name}Intent" for name in ("Yes", "No", "Repeat", "StartOver")}


def shipped(locale):
    return (FOLDER / f"{locale}.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=list(product(DISTINCT_LOCALES, (False, True))), ids=str)
def model(request):
    """For each locale, with the usual names and with our own."""
    return build_model(language_for(*request.param))["interactionModel"]


@pytest.fixture
def intents(model):
    return model["languageModel"]["intents"]


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def has_bare_letter(text):
    """A vowel or a "y" may be a word."""
    return re.search(r"(?<!\S)[b-df-hj-np-tv-xz](?!\S)", text)


def test_every_locale_is_shipped():
    assert {path.stem for path in FOLDER.iterdir()} == {*locales()}
    assert {*locales()} >= {"en-US", "en-GB", "en-CA", "en-AU", "en-IN"}


@pytest.mark.parametrize("locale", DISTINCT_LOCALES)
def test_the_invocation_name_obeys_amazons_rules(locale):
    name = json.loads(shipped(locale))["interactionModel"]["languageModel"]["invocationName"]
    words = name.split()
    assert name.islower()
    assert all(re.fullmatch(WORD, word) for word in words)
    assert len(words) >= (1 if locale == "de-DE" else 2)
    assert not {*words} & {"alexa", "amazon", "echo", "computer", "ziggy", "skill", "app"}
    assert not {*words} & {*LAUNCH_WORDS.get(locale[:2], "").split()}
    assert len(words) > 2 or not {*words} & {*LITTLE_WORDS.get(locale[:2], "").split()}


def test_nothing_is_used_that_some_locales_lack(model):
    assert set(model["languageModel"]) == {"invocationName", "intents", "types"}


@pytest.mark.parametrize("locale", locales())
def test_the_file_is_fresh(locale):
    is_fresh = shipped(locale) == model_text(locale)
    assert is_fresh, "run: make model"


def test_intents(intents):
    names = [intent["name"] for intent in intents]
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
        assert all(re.fullmatch(rf"{WORD}|{SLOT.pattern}", w) for w in sample.split(" ")), sample
        assert sample == sample.lower()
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


@pytest.mark.parametrize("locale", DISTINCT_LOCALES)
def test_every_phrase_that_alexa_teaches_reaches_its_intent_even_in_strict_mode(locale):
    model, taught = LanguageModel(json.loads(shipped(locale))), taught_phrases(language_for(locale))
    assert {"ForgetUsIntent", "UndoIntent"} <= set(taught.values())
    entities = {"ANSWER": {ANY_WORD}}
    reached = {p: model.match(as_transcribed(p), entities, strict=True).intent for p in taught}
    assert reached == taught


@pytest.mark.parametrize("locale", DISTINCT_LOCALES)
def test_the_elicited_slot_lists_names_lists_of_names_and_whole_sentences(locale):
    listed = LanguageModel(json.loads(shipped(locale))).values
    assert listed["ANSWER"] >= listed["NAME"] | listed["PLAYER"]
    assert max(len(value.split()) for value in listed["NAME"]) >= 5
    assert sum(len(value.split()) >= 6 for value in listed["ANSWER"] - listed["NAME"]) >= 5


def test_the_elicited_slot_lists_adverbs():
    listed = LanguageModel(json.loads(shipped("en-US"))).values["ANSWER"]
    assert len(listed & {card.question for card in built_in_cards("adverbs", ENGLISH).values()}) > 9

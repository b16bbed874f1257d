"""`make skill-package` writes what the ASK CLI uploads and certification asks for."""

import json
import re
import struct
from functools import partial
from pathlib import Path

import pytest
from jsonschema import Draft4Validator

from deploy.manifest import Edition, build_manifest
from skill.alexa.model import build_model
from skill.games.registry import GAMES
from skill.language.catalogue import language_for, locales
from tests.deploy.stand_ins import FUNCTION_ARN

SMAPI = Path(__file__).parents[2] / "node_modules/ask-smapi-model/spec.json"
PACKAGE = Path("ask-project/skill-package")
ARN = FUNCTION_ARN.format("us-east-1")
TRADEMARKS = "funny.you.should.ask|cheese.touch|wimpy|heffley|rodrick|rowley|fregley"


@pytest.fixture
def make(make):
    """Ships every language there is."""
    return partial(make, LOCALES=",".join(locales()))


def read(name):
    return json.loads((PACKAGE / name).read_text("utf-8"))


def manifest():
    return read("skill.json")["manifest"]


def amazons_schema(name):
    """Amazon's own definition, made strict so that a misspelt key is an error."""
    definitions = json.loads(SMAPI.read_text("utf-8"))["definitions"]
    for definition in definitions.values():
        if "properties" in definition and "discriminator" not in definition:
            definition.setdefault("additionalProperties", False)
    return Draft4Validator({"$ref": f"#/definitions/{name}", "definitions": definitions})


@pytest.mark.parametrize("endpoint", ["", ARN, "https://party.example.com/"])
def test_the_manifest_fits_amazons_schema(make, endpoint):
    make("skill-package", ENDPOINT=endpoint, PRIVACY_URL="https://example.com/privacy")
    amazons_schema("v1.skill.Manifest.SkillManifest").validate(manifest())
    [screens] = manifest()["apis"]["custom"]["interfaces"]
    assert screens["type"] == "ALEXA_PRESENTATION_APL"
    for viewport in screens["supportedViewports"]:
        amazons_schema("v1.skill.Manifest.ViewportSpecification").validate(viewport)


@pytest.mark.parametrize(
    ("mode", "width", "height"),
    [
        *(("HUB", *size) for size in [(480, 480), (960, 480), (1024, 600), (1280, 800)]),
        *(("HUB", *size) for size in [(2560, 1080), (1080, 1920)]),
        *(("MOBILE", *size) for size in [(600, 400), (1024, 600), (1280, 800)]),
        ("TV", 960, 540),
    ],
)
def test_each_kind_of_screen_is_declared(mode, width, height):
    [screens] = build_manifest(Edition(("en-US",)))["manifest"]["apis"]["custom"]["interfaces"]
    assert any(
        each["mode"] == mode
        and each["minWidth"] <= width <= each["maxWidth"]
        and each["minHeight"] <= height <= each["maxHeight"]
        for each in screens["supportedViewports"]
    )


@pytest.mark.parametrize("own_names", [False, True])
def test_every_listing_is_whole_and_fits_the_store(own_names):
    store = build_manifest(Edition(tuple(locales()), own_names))["manifest"][
        "publishingInformation"
    ]
    assert len(store["testingInstructions"]) <= 4000
    for locale, page in store["locales"].items():
        assert 2 <= len(page["name"]) <= 50
        assert 0 < len(page["summary"]) <= 160
        assert len(page["description"]) <= 4000
        assert 0 < len(page["keywords"]) <= 30
        assert "{" not in "".join(map(str, page.values()))
        for game in GAMES:
            assert language_for(locale, own_names).names[game] in page["description"]


def test_a_new_skill_has_no_endpoint_and_no_events(make):
    make("skill-package")
    assert "endpoint" not in manifest()["apis"]["custom"]
    assert "events" not in manifest()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"ENDPOINT": ARN}, {"uri": ARN}),
        (
            {"ENDPOINT": "https://a.example/", "CERTIFICATE": "wildcard"},
            {"uri": "https://a.example/", "sslCertificateType": "Wildcard"},
        ),
    ],
)
def test_the_endpoint_also_hears_when_the_skill_is_disabled(make, settings, expected):
    make("skill-package", **settings)
    assert manifest()["apis"]["custom"]["endpoint"] == expected
    subscriptions = [{"eventName": "SKILL_DISABLED"}]
    assert manifest()["events"] == {"endpoint": expected, "subscriptions": subscriptions}


def test_a_deployed_skills_endpoint_is_never_stripped(make):
    make("deploy")
    result = make("skill-package")
    assert result.exit_code == 1
    assert "ENDPOINT=" in result.output
    assert manifest()["apis"]["custom"]["endpoint"] == {"uri": ARN}


def test_every_locale_has_its_model_and_both_icons(make):
    make("skill-package")
    pages = manifest()["publishingInformation"]["locales"]
    assert list(pages) == list(locales())
    for locale, page in pages.items():
        assert read(f"interactionModels/custom/{locale}.json") == build_model(language_for(locale))
        for key, pixels in (("smallIconUri", 108), ("largeIconUri", 512)):
            png = (PACKAGE / page[key].removeprefix("file://")).read_bytes()
            assert png[1:4] == b"PNG"
            assert struct.unpack(">II", png[16:24]) == (pixels, pixels)


def sentences_with_at_most_one_slot(model):
    values = {
        kind["name"]: [
            name.lower()
            for value in kind["values"]
            for name in (value["name"]["value"], *value["name"].get("synonyms", []))
        ]
        for kind in model["types"]
    }
    for intent in model["intents"]:
        yield from intent.get("samples", [])
        for slot in intent.get("slots", []):
            for sample in intent["samples"]:
                for value in values.get(slot["type"], []):
                    yield sample.replace(f"{{{slot['name']}}}", value)


@pytest.mark.parametrize("own_names", ["false", "true"])
def test_the_three_example_phrases_come_from_the_model(make, own_names):
    make("skill-package", OWN_NAMES=own_names)
    for locale, page in manifest()["publishingInformation"]["locales"].items():
        model = read(f"interactionModels/custom/{locale}.json")["interactionModel"]["languageModel"]
        opening, *others = page["examplePhrases"]
        assert model["invocationName"] in opening
        ask = language_for(locale).data("store/listing")["examples"]["ask"]
        before, after = ask.format(invocation=model["invocationName"], request="|").split("|")
        assert model["invocationName"] in before + after
        requests = {phrase.removeprefix(before).removesuffix(after).lower() for phrase in others}
        assert len(requests) == 2
        assert requests <= set(sentences_with_at_most_one_slot(model))


def test_own_names_leaves_no_trademark_anywhere(make):
    def trademarks():
        files = [path for path in Path("ask-project").rglob("*") if path.is_file()]
        text = b"".join(path.read_bytes() for path in files).decode("latin-1")
        return set(re.findall(TRADEMARKS, text.lower()))

    make("skill-package")
    assert {"funny you should ask", "cheese touch", "fregley"} <= trademarks()
    make("skill-package", OWN_NAMES="true")
    assert trademarks() == set()


def test_the_privacy_policy_is_a_page_and_the_manifest_agrees_with_it(make):
    make("skill-package", PRIVACY_URL="https://example.com/privacy")
    page = Path("ask-project/privacy.html").read_text("utf-8")
    assert "<h1>Prediction Party privacy policy</h1>" in page
    assert "<table>" in page
    declared = manifest()["privacyAndCompliance"]
    assert (declared["usesPersonalInfo"], declared["isChildDirected"]) == (True, False)
    policy = {"privacyPolicyUrl": "https://example.com/privacy"}
    assert declared["locales"] == dict.fromkeys(locales(), policy)

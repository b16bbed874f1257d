"""Whatever Alexa sends, now or in ten years, gets a valid reply."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.alexa.simulator.device import language_model
from skill.alexa.simulator.limits import faults_in
from skill.alexa.simulator.playback import plain_text
from skill.app import WrongSkill
from skill.language.understanding.utterances import MAX_UTTERANCE_LENGTH
from tests.support.english import ENGLISH
from tests.support.table import Table

MODEL = language_model(ENGLISH)
GONE = object()


@cache
def prepared(moment="prediction"):
    """A table at some question, and the request for the words "sam says b"."""
    table = Table()
    match moment:
        case "players":
            table.opens()
            table.says("cheese touch")
        case "prediction":
            table.starts_funny()
        case _:
            table.starts_cheese().plays_until(moment)
    events, spy = [], table.copy()
    spy.echo.send = lambda event: (events.append(event), spy.app.handle(event))[1]
    spy.says("sam says b")
    return table, events[0]


def reply_to(changes, moment="prediction"):
    """Alexa's words, and the table afterwards. `changes` maps dotted paths to new values."""
    table, event = prepared(moment)
    table, event = table.copy(), json.loads(json.dumps(event))
    for path, value in changes.items():
        *parents, last = path.split(".")
        holder = event
        for step in parents:
            holder = holder.get(step) if isinstance(holder, dict) else None
        if isinstance(holder, dict):
            holder.pop(last, None) if value is GONE else holder.update({last: value})
    response = json.loads(json.dumps(table.app.handle(event), allow_nan=False))
    assert response["version"] == "1.0"
    assert not list(faults_in(response, MODEL, has_screen=True))
    speech = plain_text(response["response"].get("outputSpeech", {}).get("ssml", ""))
    assert "went wrong" not in speech
    assert table.asking[0] != "unreadable"
    return speech, table


@pytest.mark.parametrize(
    "changes",
    [
        {"request.dialogState": "DAYDREAMING"},
        {"request.intent.confirmationStatus": "MAYBE"},
        {"request.intent.slots.choice.resolutions": {"resolutionsPerAuthority": [{"status": 7}]}},
        {"context.Viewport": {"shape": "HEXAGON", "mode": "FRIDGE"}},
        {"context.Viewports": [{"type": "HOLOGRAM"}]},
        {"context.System.device.supportedInterfaces": {"Alexa.Smell": {}}},
        *({"request.locale": locale} for locale in ["de-DE", "tlh", "", "../..", GONE]),
        *({"request.timestamp": time} for time in [1700000000000, "0001-01-01T00:00:00Z", GONE]),
        {"request.requestId": GONE},
        {"session": GONE},
        {"session.attributes": None},
        {"context": GONE},
        {"request.intent.slots.choice": {"slotValue": {"type": "Simple", "value": "b."}}},
        {"request.intent.name": "FromAnotherModelIntent"},
    ],
    ids=lambda changes: str(changes)[:60].split("<object")[0],
)
def test_what_does_not_matter_does_not_stop_the_answer(changes):
    assert reply_to(changes)[1].predictions == {"Sam": "B"}


@pytest.mark.parametrize(
    "kind", ["System.ExceptionEncountered", "CanFulfillIntentRequest", "Dream.Started", GONE]
)
def test_an_unknown_type_of_request_gets_an_empty_reply(kind):
    speech, table = reply_to({"request.type": kind})
    assert (speech, table.store.calls) == ("", ["read"])


@pytest.mark.parametrize("moment", ["players", "prediction", "word"])
@pytest.mark.parametrize("slots", [GONE, {}, "?"], ids=["no slots", "no values", "question marks"])
def test_every_intent_copes_without_its_slots(moment, slots):
    for intent, names in MODEL.slot_types.items():
        filled = slots if slots is GONE else {n: {"name": n, "value": slots or None} for n in names}
        changes = {"request.intent.name": intent, "request.intent.slots": filled}
        assert reply_to(changes, moment)[0], intent


@pytest.mark.parametrize("moment", ["players", "prediction", "word"])
@pytest.mark.parametrize("length", [MAX_UTTERANCE_LENGTH + 1, 1_000_000])
def test_too_long_an_utterance_is_refused_politely(moment, length):
    intent = {
        "name": "AnswerIntent",
        "slots": {"answer": {"value": ("b " * length)[: length - 1] + "b"}},
    }
    speech, table = reply_to({"request.intent": intent}, moment)
    assert "more than I can take in" in speech
    assert table.party == prepared(moment)[0].party


def paths_in(data):
    for key, value in data.items():
        yield key
        if isinstance(value, dict):
            yield from (f"{key}.{path}" for path in paths_in(value))


AWKWARD = ["<speak>", "&", "\ud800", "\x00", "²", "٣", "-1", "9" * 30, "{player}", "ß" * 140, "'s"]
TEXT = st.text(max_size=20) | st.sampled_from([*AWKWARD, "sam", "b", "x" * 30_000])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
KINDS = ["IntentRequest", "LaunchRequest", "Alexa.Presentation.APL.UserEvent"]


@settings(max_examples=300)
@given(st.data(), st.sampled_from(KINDS))
def test_junk_in_any_field(data, kind):
    paths = [*paths_in(prepared()[1]), "request.arguments", "session.attributes.unsaved"]
    junk = data.draw(st.dictionaries(st.sampled_from(paths), JUNK | st.just(GONE), max_size=4))
    try:
        reply_to({"request.type": kind} | junk)
    except WrongSkill:
        assert any(path.startswith("context") for path in junk)


@settings(max_examples=400)
@given(st.data(), st.sampled_from(["players", "prediction", "word"]))
def test_any_text_in_any_slot(data, moment):
    intent = data.draw(st.sampled_from([name for name, s in MODEL.slot_types.items() if s]))
    slots = {name: {"value": data.draw(TEXT)} for name in MODEL.slot_types[intent]}
    assert reply_to({"request.intent": {"name": intent, "slots": slots}}, moment)[0]


@pytest.mark.parametrize("event", [None, [], "open", 7, {}])
def test_what_is_not_a_request_at_all_is_refused(table, event):
    with pytest.raises(WrongSkill):
        table.app.handle(event)

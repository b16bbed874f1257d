"""The reasons for which Alexa rejects a response."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from skill.alexa.simulator.matching import LanguageModel
from skill.alexa.simulator.playback import parts_of

MAX_CHARACTERS = 8000
MAX_CLIPS = 5
MAX_BREAK_SECONDS = 10
MAX_AUDIO_SECONDS = {"speech": 240, "reprompt": 90}
MAX_ENTITIES = 100
MAX_VALUE_LENGTH = 140
MAX_BYTES = 24_000
MAX_BYTES_WITH_APL = 120_000

Json = Mapping[str, Any]


def faults_in(envelope: Json, model: LanguageModel, has_screen: bool) -> Iterator[str]:
    response = envelope["response"]
    directives = response.get("directives", [])
    has_apl = any(each["type"].startswith("Alexa.Presentation.APL.") for each in directives)
    if has_apl and not has_screen:
        yield "APL was sent to a device with no screen"
    if len(json.dumps(envelope).encode()) > (MAX_BYTES_WITH_APL if has_apl else MAX_BYTES):
        yield "the response is too large"
    card = response.get("card", {})
    if len(card.get("title", "") + card.get("content", "")) > MAX_CHARACTERS:
        yield "the home card is too long"
    for part, holder in (("speech", response), ("reprompt", response.get("reprompt", {}))):
        if "outputSpeech" in holder:
            yield from _speech_faults(holder["outputSpeech"]["ssml"], part)
    dialog = [each for each in directives if each["type"].startswith("Dialog.")]
    if len(dialog) > 1:
        yield "there is more than one Dialog directive"
    for directive in dialog:
        if directive["type"] == "Dialog.ElicitSlot":
            yield from _elicit_faults(directive, response, model)
        else:
            yield from _entity_faults(directive, model)


def _speech_faults(ssml: str, part: str) -> Iterator[str]:
    if len(ssml) > MAX_CHARACTERS:
        yield f"the {part} is too long"
    try:
        parts = parts_of(ssml)
    except ValueError as error:
        yield str(error)
        return
    clips = [each.seconds for each in parts if each.kind == "sound"]
    if len(clips) > MAX_CLIPS or sum(clips) > MAX_AUDIO_SECONDS[part]:
        yield f"the {part} has too much audio"
    if any(each.kind == "pause" and each.seconds > MAX_BREAK_SECONDS for each in parts):
        yield f"the {part} has too long a break"


def _elicit_faults(directive: Json, response: Json, model: LanguageModel) -> Iterator[str]:
    intent = directive.get("updatedIntent", {})
    slots = model.slot_types.get(intent.get("name", ""), {})
    if intent.get("name") not in model.dialog_intents or directive["slotToElicit"] not in slots:
        yield "the elicited slot is not in the dialog model"
    elif set(intent.get("slots", ())) != set(slots):
        yield "updatedIntent does not list every slot"
    if response.get("shouldEndSession") is not False:
        yield "a slot is elicited with the microphone closed"


def _entity_faults(directive: Json, model: LanguageModel) -> Iterator[str]:
    types = directive.get("types", ())
    names = [value["name"] for each in types for value in each["values"]]
    values = [value for name in names for value in (name["value"], *name.get("synonyms", ()))]
    if len(values) > MAX_ENTITIES or any(len(value) > MAX_VALUE_LENGTH for value in values):
        yield "the dynamic entities are too many or too long"
    if any(each["name"] not in model.values for each in types):
        yield "dynamic entities name an unknown slot type"

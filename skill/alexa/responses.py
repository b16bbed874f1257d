"""Turns a worded reply into Alexa's response, with the directives that help her hear the next."""

import json
from collections.abc import Iterable
from enum import Enum
from typing import Any

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.utils import get_request_type, get_supported_interfaces
from ask_sdk_model import Directive, Intent, IntentConfirmationStatus, Response, Slot
from ask_sdk_model import SlotConfirmationStatus as SlotStatus
from ask_sdk_model.dialog import DynamicEntitiesDirective, ElicitSlotDirective
from ask_sdk_model.er.dynamic import Entity, EntityListItem, EntityValueAndSynonyms, UpdateBehavior

from skill.alexa.intents import FREE_INTENT, FREE_SLOT
from skill.alexa.visit import ASKED
from skill.cards.card import YES_NO
from skill.games.question import Form, Question
from skill.host.turn import Reply
from skill.language.phrasing.voice import Speech


def response_for(
    handler_input: HandlerInput, reply: Reply, speech: Speech, asked: str | None, names: list[str]
) -> Response:
    """`asked` is the ID that the next answer from this device will carry."""
    builder = handler_input.response_builder.speak(speech.text)
    if reply.question is None:
        return builder.set_should_end_session(True).response
    handler_input.attributes_manager.session_attributes = {ASKED: asked} if asked else {}
    builder.ask(speech.reprompt)
    if _was_touched(handler_input):
        return builder.response
    # A response may hold only one Dialog directive.
    if reply.wants_words:
        builder.add_directive(_elicit_free_answer())
    elif names:
        builder.add_directive(_dynamic_entities(names, reply.question))
    return builder.response


def as_json(model: object) -> Any:
    """What the SDK's serializer gives, but sooner: `json` walks the plain values, in C."""
    return json.loads(json.dumps(model, default=_fields))


def _fields(model: Any) -> Any:
    if isinstance(model, Enum):
        return model.value
    values = ((key, getattr(model, name)) for name, key in model.attribute_map.items())
    return {key: value for key, value in values if value is not None}


def _was_touched(handler_input: HandlerInput) -> bool:
    """Nothing confirms that a screen's event may be answered with a Dialog directive. Going
    without may cost a repeated answer; a rejected response would end the session."""
    has_screen = get_supported_interfaces(handler_input).alexa_presentation_apl is not None
    return has_screen and get_request_type(handler_input) == "Alexa.Presentation.APL.UserEvent"


def _elicit_free_answer() -> Directive:
    intent = Intent(
        name=FREE_INTENT,
        confirmation_status=IntentConfirmationStatus.NONE,
        slots={FREE_SLOT: Slot(name=FREE_SLOT, confirmation_status=SlotStatus.NONE)},
    )
    return ElicitSlotDirective(updated_intent=intent, slot_to_elicit=FREE_SLOT)


def _dynamic_entities(names: list[str], question: Question) -> Directive:
    """Names and options bias Alexa's ear. A secret word is never among them."""
    has_options = question.form is Form.OPTION and question.choices != YES_NO
    answers = [*names, *(question.choices if has_options else ())]
    return DynamicEntitiesDirective(
        update_behavior=UpdateBehavior.REPLACE,
        types=[_entities("PLAYER", names), _entities("ANSWER", answers)],
    )


def _entities(slot_type: str, values: Iterable[str]) -> EntityListItem:
    entities = [
        Entity(id=f"{slot_type}_{number}", name=EntityValueAndSynonyms(value=value))
        for number, value in enumerate(dict.fromkeys(values))
    ]
    return EntityListItem(name=slot_type, values=entities)

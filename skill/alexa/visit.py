"""Who a request comes from, and on what."""

from dataclasses import dataclass
from typing import Any

from ask_sdk_core.handler_input import HandlerInput

from skill.host.households import household_key
from skill.language.catalogue import language_for
from skill.language.language import Language

# A session attribute: the ID of the question that this device last asked.
ASKED = "question"
# The other: marks of the requests just before this one whose saving failed, but may have landed.
UNSAVED = "unsaved"


@dataclass(frozen=True)
class Visit:
    household: str
    request_id: str
    # By Alexa's clock, in seconds.
    at: int
    language: Language
    has_screen: bool
    is_round: bool
    # The screen's width over its height.
    aspect: float
    is_new_session: bool
    answering: str | None
    unsaved: tuple[str, ...]


def visit_of(handler_input: HandlerInput, own_names: bool, now: float) -> Visit:
    # The SDK types every field as optional; `envelope_from` has filled in all of these.
    envelope: Any = handler_input.request_envelope
    request, system = envelope.request, envelope.context.system
    viewport = envelope.context.viewport
    asked = envelope.session.attributes.get(ASKED)
    return Visit(
        household=household_key(system.user.user_id),
        request_id=request.request_id,
        at=int(request.timestamp.timestamp() if request.timestamp else now),
        language=language_for(request.locale, own_names),
        has_screen=system.device.supported_interfaces.alexa_presentation_apl is not None,
        is_round=viewport.shape.value == "ROUND",
        aspect=viewport.pixel_width / viewport.pixel_height,
        is_new_session=envelope.session.new,
        answering=asked,
        unsaved=tuple(envelope.session.attributes.get(UNSAVED, "").split()),
    )

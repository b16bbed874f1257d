"""Who a request comes from, and on what."""

from dataclasses import dataclass
from typing import Any

from ask_sdk_core.handler_input import HandlerInput

from skill.host.host import Caller, Host
from skill.host.households import household_key

TOUCH = "Alexa.Presentation.APL.UserEvent"
# The session's attributes, which hold `Caller.answering` and `Caller.unsaved`.
ASKED = "question"
UNSAVED = "unsaved"


@dataclass(frozen=True)
class Visit:
    handler_input: HandlerInput
    household: str
    caller: Caller
    has_screen: bool
    is_round: bool
    # The screen's width over its height.
    aspect: float
    is_new_session: bool


def visit_of(handler_input: HandlerInput, host: Host) -> Visit:
    # The SDK types every field as optional; `envelope_from` has filled in all of these.
    envelope: Any = handler_input.request_envelope
    request, system, viewport = envelope.request, envelope.context.system, envelope.context.viewport
    has_screen = system.device.supported_interfaces.alexa_presentation_apl is not None
    return Visit(
        handler_input,
        household=household_key(system.user.user_id),
        caller=Caller(
            host.language(request.locale),
            answering=envelope.session.attributes.get(ASKED),
            request_id=request.request_id,
            unsaved=tuple(envelope.session.attributes.get(UNSAVED, "").split()),
            at=int(request.timestamp.timestamp()) if request.timestamp else None,
            has_captions=has_screen,
        ),
        has_screen=has_screen,
        is_round=viewport.shape.value == "ROUND",
        aspect=viewport.pixel_width / viewport.pixel_height,
        is_new_session=envelope.session.new,
    )

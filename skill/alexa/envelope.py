"""Cuts a request down to what the skill reads.

The SDK raises on any request type, enum value or viewport that is newer than itself, before a
handler can run. What it is never shown cannot trouble it, and takes no time to parse.
"""

import re
from datetime import UTC, datetime
from importlib import import_module
from types import ModuleType
from typing import Any

from ask_sdk_model import (
    Context,
    Device,
    Intent,
    IntentRequest,
    LaunchRequest,
    Request,
    RequestEnvelope,
    Session,
    SessionEndedError,
    SessionEndedRequest,
    Slot,
    SupportedInterfaces,
    User,
)
from ask_sdk_model.events.skillevents import SkillDisabledRequest
from ask_sdk_model.interfaces.system import SystemState
from ask_sdk_model.interfaces.viewport import Shape, ViewportState

from skill.alexa.visit import ASKED, UNSAVED

_LONGEST_ATTRIBUTE = 400
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def skill_id_in(event: Any) -> str:
    return _text(event, "context", "System", "application", "applicationId") or _text(
        event, "session", "application", "applicationId"
    )


def envelope_from(event: Any) -> RequestEnvelope | None:
    """None for a request that the skill has no use for."""
    request = _request(_at(event, "request"))
    user_id = _text(event, "context", "System", "user", "userId") or _text(
        event, "session", "user", "userId"
    )
    if request is None or not user_id:
        return None
    interfaces = _at(event, "context", "System", "device", "supportedInterfaces")
    has_screen = isinstance(interfaces, dict) and "Alexa.Presentation.APL" in interfaces
    apl = _apl().AlexaPresentationAplInterface() if has_screen else None
    device = Device(supported_interfaces=SupportedInterfaces(alexa_presentation_apl=apl))
    return RequestEnvelope(
        session=Session(
            new=_at(event, "session", "new") is True,
            attributes=_attributes(_at(event, "session", "attributes")),
        ),
        context=Context(
            system=SystemState(user=User(user_id=user_id), device=device),
            viewport=_viewport(_at(event, "context", "Viewport")),
        ),
        request=request,
    )


def _apl() -> ModuleType:
    """A hundred classes, which a speaker never waits for."""
    return import_module("ask_sdk_model.interfaces.alexa.presentation.apl")


def _viewport(raw: Any) -> ViewportState:
    """A screen that does not give its size is taken for the smallest Echo Show."""
    width, height = _at(raw, "pixelWidth"), _at(raw, "pixelHeight")
    if not all(isinstance(side, int | float) and 1 <= side < 100_000 for side in (width, height)):
        width, height = 960, 480
    shape = Shape.ROUND if _at(raw, "shape") == "ROUND" else Shape.RECTANGLE
    return ViewportState(shape=shape, pixel_width=width, pixel_height=height)


def _attributes(raw: Any) -> dict[str, object]:
    """Only what the skill could have put there, since attributes are sent back in the response."""
    found = {name: _at(raw, name) for name in (ASKED, UNSAVED)}
    return {
        name: value
        for name, value in found.items()
        if isinstance(value, str) and len(value) <= _LONGEST_ATTRIBUTE
    }


def _request(raw: Any) -> Request | None:
    common: dict[str, Any] = {
        "request_id": _text(raw, "requestId"),
        "timestamp": _time(_text(raw, "timestamp")),
        "locale": _text(raw, "locale"),
    }
    match _text(raw, "type"):
        case "LaunchRequest":
            return LaunchRequest(**common)
        case "IntentRequest":
            return IntentRequest(**common, intent=_intent(_at(raw, "intent")))
        case "SessionEndedRequest":
            return SessionEndedRequest(**common, error=_error(raw))
        case "Alexa.Presentation.APL.UserEvent":
            arguments = _at(raw, "arguments")
            listed = arguments if isinstance(arguments, list) else []
            event: Request = _apl().UserEvent(**common, arguments=listed)
            return event
        case "AlexaSkillEvent.SkillDisabled":
            return SkillDisabledRequest(**common)
    return None


def _error(raw: Any) -> SessionEndedError | None:
    """Its type stands for its message, which may quote the reply, names and all."""
    if _at(raw, "reason") != "ERROR":
        return None
    kind = _text(raw, "error", "type")
    return SessionEndedError(message=kind if re.fullmatch("[A-Z_]{1,60}", kind) else "UNKNOWN")


def _intent(raw: Any) -> Intent:
    slots = _at(raw, "slots")
    filled = {name: _value(slots[name]) for name in slots} if isinstance(slots, dict) else {}
    return Intent(
        name=_text(raw, "name"),
        slots={name: Slot(name=name, value=value) for name, value in filled.items() if value},
    )


def _value(slot: Any) -> str:
    several = _at(slot, "slotValue", "values")
    listed = (
        ", ".join(_text(each, "value") for each in several) if isinstance(several, list) else ""
    )
    value = _text(slot, "value") or listed or _text(slot, "slotValue", "value")
    # Alexa sends a question mark for a number that she could not make out.
    return "" if value == "?" else _UNPRINTABLE.sub(" ", value).strip()


def _time(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _at(data: Any, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _text(data: Any, *path: str) -> str:
    found = _at(data, *path)
    return str(found) if isinstance(found, str | int) else ""

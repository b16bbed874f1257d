"""The request handlers. Each makes an input, hands it to the host, and renders the outcome."""

import traceback
from dataclasses import replace
from typing import Any

from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.skill import CustomSkill
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_core.utils import get_request_type
from ask_sdk_model import Response

from skill.alexa.intents import input_for
from skill.alexa.responses import apology, response_for
from skill.alexa.visit import TOUCH, Visit, visit_of
from skill.host.document import Unreadable
from skill.host.failures import log_failure
from skill.host.host import Host, Input, apart
from skill.host.households import REQUESTS_KEPT, request_mark
from skill.language.understanding.utterances import commands_named
from skill.party import moves
from skill.store.items import StoreError


def build_skill(host: Host) -> CustomSkill:
    builder = SkillBuilder()
    for handler in (Launch, GameIntent, Touch, SessionEnded, SkillDisabled):
        builder.add_request_handler(handler(host))
    builder.add_exception_handler(Apology(host))
    return builder.create()


class Handler(AbstractRequestHandler):
    request_type: str

    def __init__(self, host: Host) -> None:
        self.host = host

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return get_request_type(handler_input) == self.request_type

    def hand_over(self, visit: Visit, given: Input) -> Response:
        caller = visit.caller
        try:
            outcome = self.host.handle(visit.household, caller, given)
        except (StoreError, Unreadable) as error:
            log_failure("store", error)
            if isinstance(given, moves.Poll):
                return Response()
            if "stop" in commands_named(given, caller.language):
                return response_for(visit, apart(caller.language, "goodbye"))
            if isinstance(error, StoreError) and error.cause != "unavailable":
                return apology(visit, f"store_{error.cause}", caller.unsaved)
            if visit.is_new_session:
                return response_for(visit, apart(caller.language, "could_not_load"))
            unsaved = (*caller.unsaved, request_mark(caller.request_id or ""))
            return apology(visit, "could_not_save", unsaved[-REQUESTS_KEPT:])
        return response_for(visit, outcome, self.host.settings.phones_url)


class Launch(Handler):
    request_type = "LaunchRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        return self.hand_over(visit_of(handler_input, self.host), moves.Opened())


class GameIntent(Handler):
    """Every intent is one of the language's commands. What it means depends on the question."""

    request_type = "IntentRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        visit = visit_of(handler_input, self.host)
        request: Any = handler_input.request_envelope.request
        intent, language = request.intent, visit.caller.language
        given = input_for(
            intent.name, {n: slot.value for n, slot in intent.slots.items()}, language
        )
        is_stopping = visit.caller.unsaved and "stop" in commands_named(given, language)
        if is_stopping or intent.name in ("AMAZON.StopIntent", "AMAZON.NavigateHomeIntent"):
            # Everything is saved already, so stopping works even when the store does not.
            return response_for(visit, apart(language, "goodbye"))
        return self.hand_over(visit, given)


class Touch(Handler):
    """A screen's event: the question's ID, then the button's place if one was pressed."""

    request_type = TOUCH

    def handle(self, handler_input: HandlerInput) -> Response:
        request: Any = handler_input.request_envelope.request
        answering, place, *_ = (*map(str, request.arguments), "", "")
        # APL has one type of number, so 1 may arrive as 1.0.
        place = place.removesuffix(".0")
        given = moves.Press(int(place)) if place.isdecimal() and len(place) < 4 else moves.Poll()
        visit = visit_of(handler_input, self.host)
        return self.hand_over(
            replace(visit, caller=replace(visit.caller, answering=answering)), given
        )


class SessionEnded(Handler):
    """An error here is the only sign that Alexa rejected a reply, or gave up waiting for it."""

    request_type = "SessionEndedRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        request: Any = handler_input.request_envelope.request
        if request.error:
            log_failure("reply", request.error.message)
        return Response()


class SkillDisabled(Handler):
    request_type = "AlexaSkillEvent.SkillDisabled"

    def handle(self, handler_input: HandlerInput) -> Response:
        self.host.households.forget(visit_of(handler_input, self.host).household)
        return Response()


class Apology(AbstractExceptionHandler):
    def __init__(self, host: Host) -> None:
        self.host = host

    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        # An exception's message may quote a name or an answer, so only its place is logged.
        frames = traceback.extract_tb(exception.__traceback__)
        places = " < ".join(f"{frame.name}:{frame.lineno}" for frame in reversed(frames))
        log_failure(type(exception).__name__, places)
        if get_request_type(handler_input) == SkillDisabled.request_type:
            # Failing lets Alexa deliver the event again, so that the data does get deleted.
            raise exception
        return apology(visit_of(handler_input, self.host), "went_wrong")

"""The request handlers. Each says what happened, and leaves the rest to the host."""

import traceback
from typing import Any

from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.skill import CustomSkill
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_core.utils import get_request_type
from ask_sdk_model import Response

from skill.alexa.intents import FREE_SLOT, commands_by_intent
from skill.alexa.turns import ERROR_MARK, Turns, log
from skill.host import conversation
from skill.host.understanding import Utterance
from skill.language.hearing.commands import Command


def build_skill(turns: Turns) -> CustomSkill:
    builder = SkillBuilder()
    for handler in (Launch, GameIntent, Touch, SessionEnded, SkillDisabled):
        builder.add_request_handler(handler(turns))
    builder.add_exception_handler(Apology(turns))
    return builder.create()


class Handler(AbstractRequestHandler):
    request_type: str

    def __init__(self, turns: Turns) -> None:
        self.turns = turns

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return get_request_type(handler_input) == self.request_type


class Launch(Handler):
    request_type = "LaunchRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        visit = self.turns.visit(handler_input)
        return self.turns.take(handler_input, visit, conversation.opened(visit.at))


class GameIntent(Handler):
    """Every intent is a command of the wording's. What it means depends on the open question."""

    request_type = "IntentRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        visit = self.turns.visit(handler_input)
        request: Any = handler_input.request_envelope.request
        intent = request.intent
        if intent.name in ("AMAZON.StopIntent", "AMAZON.NavigateHomeIntent"):
            # Every turn is saved already, so stopping works even when the store does not.
            return self.turns.say(handler_input, visit, "goodbye")
        slots = {name: slot.value for name, slot in intent.slots.items()}
        command = None
        if name := commands_by_intent(visit.language).get(intent.name):
            command = Command(
                name, {s: slots[s] for s in visit.language.shared["slots"] if s in slots}
            )
        elif slots:
            command = Command("answer", {FREE_SLOT: " ".join(slots.values())})
        happening = conversation.said(Utterance(command, visit.answering))
        return self.turns.take(handler_input, visit, happening, command)


class Touch(Handler):
    """A screen's event: the question's ID, then the button's place if one was pressed."""

    request_type = "Alexa.Presentation.APL.UserEvent"

    def handle(self, handler_input: HandlerInput) -> Response:
        request: Any = handler_input.request_envelope.request
        answering, place, *_ = (*map(str, request.arguments), "", "")
        # APL has one type of number, so 1 may arrive as 1.0.
        place = place.removesuffix(".0")
        index = int(place) if place.isdecimal() and len(place) < 4 else None
        visit = self.turns.visit(handler_input)
        if index is None and visit.has_screen:
            return self.turns.poll(handler_input, visit, answering)
        return self.turns.take(handler_input, visit, conversation.touched(answering, index))


class SessionEnded(Handler):
    request_type = "SessionEndedRequest"

    def handle(self, handler_input: HandlerInput) -> Response:
        return Response()


class SkillDisabled(Handler):
    request_type = "AlexaSkillEvent.SkillDisabled"

    def handle(self, handler_input: HandlerInput) -> Response:
        self.turns.households.forget(self.turns.visit(handler_input).household)
        return Response()


class Apology(AbstractExceptionHandler):
    def __init__(self, turns: Turns) -> None:
        self.turns = turns

    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        # An exception's message may quote a name or an answer, so only its place is logged.
        frames = traceback.extract_tb(exception.__traceback__)
        places = " < ".join(f"{frame.name}:{frame.lineno}" for frame in reversed(frames))
        log.error("%s %s in %s", ERROR_MARK, type(exception).__name__, places)
        if get_request_type(handler_input) == SkillDisabled.request_type:
            # Failing lets Alexa deliver the event again, so that the data does get deleted.
            raise exception
        visit = self.turns.visit(handler_input)
        return self.turns.say(handler_input, visit, "went_wrong", "try_again", visit.answering)

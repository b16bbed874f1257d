"""Turns an outcome into Alexa's response, with the directives that help her hear the next."""

import json
from collections.abc import Iterable
from enum import Enum
from typing import Any

from ask_sdk_core.utils import get_request_type
from ask_sdk_model import Directive, Intent, IntentConfirmationStatus, Response, Slot
from ask_sdk_model import SlotConfirmationStatus as SlotStatus
from ask_sdk_model.dialog import DynamicEntitiesDirective, ElicitSlotDirective
from ask_sdk_model.er.dynamic import UpdateBehavior
from ask_sdk_model.ui import SimpleCard

from skill.alexa.intents import FREE_INTENT, FREE_SLOT
from skill.alexa.ssml import at_rate, ssml_of
from skill.alexa.visit import ASKED, TOUCH, UNSAVED, Visit
from skill.cards.card import YES_NO
from skill.games.question import Form, Question
from skill.host.failures import log_failure
from skill.host.host import apart
from skill.host.outcome import Outcome
from skill.language.labels import labels
from skill.language.understanding.templates import intents_in
from skill.party.questions import question_id
from skill.party.remarks import RoomOpened

_SPOKEN_FREELY = (Form.PLAYER, Form.COUNT, Form.GUESS, Form.TEXT, Form.NAME, Form.NAMES)


def response_for(visit: Visit, outcome: Outcome, phones_url: str = "") -> Response:
    script, question = outcome.script, outcome.question
    if not script.lines:
        # A poll that found nothing to do is silent, and leaves the session as it is.
        return Response(directives=_drawn(visit, outcome, phones_url) or None)
    whispers = outcome.language.shared["language"].get("whispers", True)
    rate = outcome.household.speech_rate
    speech, reprompt = (
        at_rate(ssml_of(p, whispers), rate) for p in (script.parts, script.reprompt)
    )
    builder = visit.handler_input.response_builder.speak(speech)
    if question is None:
        return builder.set_should_end_session(True).response
    visit.handler_input.attributes_manager.session_attributes = {ASKED: question_id(question)}
    for opened in (line.event for line in script.lines if isinstance(line.event, RoomOpened)):
        words, link = (
            outcome.language.shared["cards"],
            f"{phones_url.rstrip('/')}/join/{opened.code}",
        )
        content = words["room_text"].format(link=link, code=opened.code)
        builder.set_card(SimpleCard(words["room_title"], content))
    response = builder.ask(reprompt).response
    drawn, hearing = _drawn(visit, outcome, phones_url), _for_hearing(visit, outcome, question)
    if any(isinstance(each, ElicitSlotDirective) for each in hearing):
        # Only the document is known to work beside it, so the screen keeps to its own clock.
        drawn = drawn[:1]
    response.directives = [*drawn, *hearing] or None
    return response


def apology(visit: Visit, line: str, unsaved: tuple[str, ...] = ()) -> Response:
    """It asks for the same answer again, so the session keeps its question."""
    outcome = apart(visit.caller.language, line, Question("try_again", Form.TEXT))
    response = response_for(visit, outcome)
    kept = {ASKED: visit.caller.answering, UNSAVED: " ".join(unsaved)}
    visit.handler_input.attributes_manager.session_attributes = {k: v for k, v in kept.items() if v}
    return response


def as_json(model: object) -> Any:
    """What the SDK's serializer gives, but sooner: `json` walks the plain values, in C."""
    return json.loads(json.dumps(model, default=_fields))


def _fields(model: Any) -> Any:
    if isinstance(model, Enum):
        return model.value
    values = ((key, getattr(model, name)) for name, key in model.attribute_map.items())
    return {key: value for key, value in values if value is not None}


def _drawn(visit: Visit, outcome: Outcome, phones_url: str) -> list[Directive]:
    if not visit.has_screen or outcome.is_apart:
        return []
    # Imported here, so that a speaker never waits for it.
    from skill.alexa.screen.directives import directives_for

    try:
        return directives_for(visit, outcome, phones_url)
    except Exception as error:
        # The move is saved, so it must be told even if it cannot be drawn.
        log_failure("screen", type(error).__name__)
        return []


def _for_hearing(visit: Visit, outcome: Outcome, question: Question) -> list[Directive]:
    """A response may hold only one Dialog directive."""
    # Nothing confirms that a screen's event may be answered with one. Going without may cost a
    # repeated answer; a rejected response would end the session.
    if visit.has_screen and get_request_type(visit.handler_input) == TOUCH:
        return []
    options = (
        question.choices if question.form is Form.OPTION and question.choices != YES_NO else ()
    )
    # Alexa would turn an option such as "start again" into an intent, and its words would be lost.
    has_commands = any(intents_in(option, outcome.language) for option in options)
    # "Is that everyone?" is the one chance to send new names before a question about a player.
    is_free = question.form in _SPOKEN_FREELY and question.choices != YES_NO
    if outcome.missed or is_free or question.calling or has_commands:
        return [_elicit_free_answer()]
    party = outcome.household.party
    # At most 24 people and 8 seats, listed twice: within Alexa's 100 values.
    names = [*party.people, *labels(party, outcome.language).values()]
    return [_dynamic_entities(names, options)] if names else []


def _elicit_free_answer() -> Directive:
    intent = Intent(
        name=FREE_INTENT,
        confirmation_status=IntentConfirmationStatus.NONE,
        slots={FREE_SLOT: Slot(name=FREE_SLOT, confirmation_status=SlotStatus.NONE)},
    )
    return ElicitSlotDirective(updated_intent=intent, slot_to_elicit=FREE_SLOT)


def _dynamic_entities(names: list[str], options: tuple[str, ...]) -> Directive:
    """Names and options bias Alexa's ear. A secret word is never among them."""
    return DynamicEntitiesDirective(
        update_behavior=UpdateBehavior.REPLACE,
        types=[_entities("PLAYER", names), _entities("ANSWER", [*names, *options])],
    )


def _entities(slot_type: str, values: Iterable[str]) -> Any:
    """As plain JSON: the SDK's two objects for each value are slow to make and to serialise."""
    entities = [
        {"id": f"{slot_type}_{number}", "name": {"value": value}}
        for number, value in enumerate(dict.fromkeys(values))
    ]
    return {"name": slot_type, "values": entities}

"""One turn, one way: load, host, word, save, and only then respond."""

import logging
from dataclasses import dataclass
from functools import partial

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Directive, Response
from ask_sdk_model.ui import SimpleCard

from skill.alexa.responses import response_for
from skill.alexa.visit import UNSAVED, Visit, visit_of
from skill.games.question import Form, Question
from skill.host import conversation, phones
from skill.host.document import TooNew, Unreadable
from skill.host.household import Household
from skill.host.households import REQUESTS_KEPT, Households, request_mark
from skill.host.own_decks import OwnDecks
from skill.host.questions import open_question, question_id
from skill.host.remarks import Remark, RoomOpened
from skill.host.turn import Reply, World
from skill.language.hearing.commands import Command, commands_in, words_for
from skill.language.phrasing.suspense import seconds_of_suspense
from skill.language.phrasing.voice import Speech, speak
from skill.store.deadline import within
from skill.store.items import StoreError

log = logging.getLogger("skill")
# template.yaml's alarm counts the log lines that hold this word.
ERROR_MARK = "SKILL_ERROR"
_ASKED_TO_FORGET = "forget-unreadable"


@dataclass(frozen=True)
class Settings:
    own_names: bool = False
    seed: int | None = None
    # Where phones join; empty where they are not switched on.
    phones_url: str = ""


@dataclass(frozen=True)
class Hosted:
    household: Household
    reply: Reply
    speech: Speech
    # As it was, for a screen to show until Alexa has told what changed.
    before: Household | None = None


class Turns:
    def __init__(self, households: Households, own_decks: OwnDecks, settings: Settings) -> None:
        self.households = households
        self.own_decks = own_decks
        self.settings = settings

    def visit(self, handler_input: HandlerInput) -> Visit:
        return visit_of(handler_input, self.settings.own_names, self.households.clock())

    def take(
        self,
        handler_input: HandlerInput,
        visit: Visit,
        happening: conversation.Happening,
        command: Command | None = None,
    ) -> Response:
        if visit.unsaved and "stop" in _names_of(command, visit):
            return self.say(handler_input, visit, "goodbye")
        try:
            with within(self.households.budget):
                try:
                    hosted = self._host_and_save(visit, happening)
                except Unreadable as error:
                    return self._offer_to_forget(handler_input, visit, command, error)
                if hosted.reply.forget:
                    self.households.forget(visit.household)
        except StoreError as error:
            log.error("%s store: %s", ERROR_MARK, error)
            if "stop" in _names_of(command, visit):
                return self.say(handler_input, visit, "goodbye")
            if visit.is_new_session:
                return self.say(handler_input, visit, "could_not_load")
            apology = self.say(handler_input, visit, "could_not_save", "try_again", visit.answering)
            unsaved = " ".join((*visit.unsaved, request_mark(visit.request_id))[-REQUESTS_KEPT:])
            attributes = handler_input.attributes_manager
            attributes.session_attributes = (attributes.session_attributes or {}) | {
                UNSAVED: unsaved
            }
            return apology
        return self._respond(handler_input, visit, hosted)

    def poll(self, handler_input: HandlerInput, visit: Visit, answering: str) -> Response:
        """Unless the phones are all in, this is silent and leaves the session as it is."""
        from skill.alexa.screen.directives import for_poll

        try:
            with within(self.households.budget):
                hosted = self._host_and_save(visit, conversation.polled(answering))
        except conversation.StillWaiting as waiting:
            ticks = for_poll(visit, waiting.household, answering, self.households.clock())
            return Response(directives=[ticks])
        except (StoreError, Unreadable) as error:
            log.error("%s poll: %s", ERROR_MARK, type(error).__name__)
            return Response()
        return self._respond(handler_input, visit, hosted)

    def say(
        self,
        handler_input: HandlerInput,
        visit: Visit,
        line: str | None,
        then_ask: str | None = None,
        asked: str | None = None,
    ) -> Response:
        """A reply that needs no household. With no question, it ends the session."""
        question = Question(then_ask, Form.TEXT) if then_ask else None
        reply = Reply((Remark(line),) if line else (), question, wants_words=True)
        return response_for(handler_input, reply, speak(reply, visit.language, {}), asked, [])

    def _host_and_save(self, visit: Visit, happening: conversation.Happening) -> Hosted:
        store, now = self.households.store, self.households.clock()
        open_room = partial(phones.open_room, store, visit.household, now)
        world = World(
            visit.language,
            now,
            self.own_decks.shelf,
            open_room if self.settings.phones_url else None,
            self.settings.seed,
            visit.has_screen,
        )

        def host(household: Household, happening: conversation.Happening) -> Hosted:
            before = household
            household, reply = conversation.respond(household, world, happening, visit.at)
            speech = speak(reply, visit.language, household.times_said)
            household = phones.held(household, now, seconds_of_suspense(speech.text))
            return Hosted(household.but(times_said=speech.times_said), reply, speech, before)

        def change(household: Household) -> tuple[Household, Hosted]:
            has_landed = any(mark in household.requests for mark in visit.unsaved)
            renewed = self.own_decks.renewed(household)
            hosted = host(renewed, conversation.saved_after_all if has_landed else happening)
            return household if hosted.reply.forget else hosted.household, hosted

        if_repeated = partial(host, happening=conversation.repeated)
        return self.households.change(visit.household, change, visit.request_id, if_repeated)

    def _respond(self, handler_input: HandlerInput, visit: Visit, hosted: Hosted) -> Response:
        reply = hosted.reply
        for opened in (event for event in reply.said if isinstance(event, RoomOpened)):
            text = visit.language.shared["cards"]
            link = f"{self.settings.phones_url.rstrip('/')}/join/{opened.code}"
            content = text["room_text"].format(link=link, code=opened.code)
            handler_input.response_builder.set_card(SimpleCard(text["room_title"], content))
        asked = question_id(reply.question) if reply.question else None
        names = list(hosted.household.party.names.values())
        response = response_for(handler_input, reply, hosted.speech, asked, names)
        if visit.has_screen and reply.question:
            response.directives = [*self._drawn(visit, hosted), *(response.directives or ())]
        return response

    def _drawn(self, visit: Visit, hosted: Hosted) -> list[Directive]:
        # Imported here, so that a speaker never waits for it.
        from skill.alexa.screen.directives import for_reply

        households = hosted.before or hosted.household, hosted.household
        url, now = self.settings.phones_url, self.households.clock()
        try:
            return for_reply(visit, *households, hosted.reply, hosted.speech.text, url, now)
        except Exception as error:
            # The turn is saved, so it must be told even if it cannot be drawn.
            log.error("%s screen: %s", ERROR_MARK, type(error).__name__)
            return []

    def _offer_to_forget(
        self,
        handler_input: HandlerInput,
        visit: Visit,
        command: Command | None,
        error: Unreadable,
    ) -> Response:
        """The document cannot be written, so here alone the session remembers the question."""
        said = _names_of(command, visit)
        if visit.answering == _ASKED_TO_FORGET and said & {"yes", "forget_us"}:
            self.households.forget(visit.household)
            blank = Household(seed="")
            reply = Reply((Remark("forgotten"),), open_question(blank))
            hosted = Hosted(blank, reply, speak(reply, visit.language, {}))
            return self._respond(handler_input, visit, hosted)
        if "forget_us" in said:
            return self.say(handler_input, visit, None, "confirm_forget", _ASKED_TO_FORGET)
        if said & {"stop", "cancel"}:
            return self.say(handler_input, visit, "thanks_for_playing")
        log.error("%s document: %s", ERROR_MARK, type(error).__name__)
        line = "too_new" if isinstance(error, TooNew) else "damaged"
        return self.say(handler_input, visit, line, "unreadable")


def _names_of(command: Command | None, visit: Visit) -> set[str]:
    if command is None:
        return set()
    words = words_for(command, visit.language)[: conversation.MAX_UTTERANCE_LENGTH]
    return {command.name, *(found.name for found in commands_in(words, visit.language))}

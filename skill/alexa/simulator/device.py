"""An Echo: it turns what is said into Alexa's requests, and keeps the session as she does."""

import random
import re
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from skill.alexa.intents import FREE_INTENT
from skill.alexa.model import build_model
from skill.alexa.simulator.limits import faults_in
from skill.alexa.simulator.matching import LanguageModel, Match, as_transcribed, values_of
from skill.alexa.simulator.playback import plain_text
from skill.alexa.visit import ASKED
from skill.app import LOCAL_SKILL_ID, LOCAL_USER_ID
from skill.language.catalogue import FOLDER, language_for
from skill.language.hearing.utterance import Utterance
from skill.language.language import Language

Json = dict[str, Any]


@dataclass(frozen=True)
class Played:
    """What came out of the speaker."""

    listening: bool
    # The intent or the type of request that the skill was sent, if it was sent anything.
    intent: str | None = None
    ssml: str = "<speak></speak>"
    reprompt_ssml: str = ""
    response: Mapping[str, Any] = field(default_factory=dict)
    # Why Alexa would have rejected the response.
    faults: tuple[str, ...] = ()

    @property
    def speech(self) -> str:
        return plain_text(self.ssml)

    @property
    def reprompt(self) -> str:
        return plain_text(self.reprompt_ssml)


@dataclass
class _Session:
    id: str = field(default_factory=lambda: f"amzn1.echo-api.session.{uuid.uuid4()}")
    is_new: bool = True
    attributes: Json = field(default_factory=dict)
    entities: dict[str, set[str]] = field(default_factory=dict)
    elicited: tuple[str, str] | None = None
    reprompt: str = ""
    reprompted: bool = False


@cache
def language_model(language: Language) -> LanguageModel:
    def in_digits(word: str) -> str:
        said = Utterance(word, language)
        value = said.vocab.numbers.value(said.plain)
        return word if value is None else str(value)

    return LanguageModel(build_model(language), in_digits)


@dataclass
class Echo:
    send: Callable[[Json], Json]
    locale: str = "en-US"
    skill_id: str = LOCAL_SKILL_ID
    user_id: str = LOCAL_USER_ID
    # Alexa at her least generous: unless a slot was elicited, only listed values fill it.
    strict: bool = False
    # Alexa at her most careless: a short answer goes to any slot of any intent, by this chance.
    misrouting: random.Random | None = None
    has_screen: bool = False
    own_names: bool = False
    clock: Callable[[], float] = time.time
    model: LanguageModel | None = None
    # The folder of languages, if not the skill's own.
    locales: Path = FOLDER
    _session: _Session | None = None

    @property
    def listening(self) -> bool:
        return self._session is not None

    def open(self) -> Played:
        self._begin_session()
        return self._request("LaunchRequest")

    def say(self, text: str) -> Played:
        """Blank text is silence."""
        if not text.strip():
            return self._silence()
        words = re.sub(r"^(hey )?alexa\b ?", "", as_transcribed(text))
        name, launch, ask, to = map(
            self._launching, ("name", "launch_words", "ask_words", "connecting_words")
        )
        if re.fullmatch(f"({launch} )?{name}( please)?", words):
            return self.open()
        if asked := re.fullmatch(f"{ask} {name} (?:{to} )?(.+)", words):
            self._begin_session()
            words = asked[1]
        if self._session is None:
            return Played(listening=False)
        match = self._match(words, self._session)
        slots = {
            slot: {"name": slot, "confirmationStatus": "NONE"}
            | ({"value": match.slots[slot]} if slot in match.slots else {})
            for slot in self._model.slot_types[match.intent]
        }
        intent = {"name": match.intent, "confirmationStatus": "NONE", "slots": slots}
        return self._request("IntentRequest", match.intent, intent=intent)

    def touch(self, *arguments: object) -> Played:
        """A screen's SendEvent."""
        self._session = self._session or _Session()
        return self._request("Alexa.Presentation.APL.UserEvent", arguments=list(arguments))

    def forget_question(self) -> None:
        """Another has been put aloud, so the next words answer whichever is open."""
        if self._session:
            self._session.attributes.pop(ASKED, None)
            self._session.reprompt = ""

    def close(self, reason: str = "USER_INITIATED") -> None:
        if self._session:
            error = {"error": {"type": "INVALID_RESPONSE"}} if reason == "ERROR" else {}
            details = {"reason": reason, **error}
            self.send(self._envelope(self._session, "SessionEndedRequest", details))
            self._session = None

    @property
    def _model(self) -> LanguageModel:
        return self.model or language_model(self._language)

    @property
    def _language(self) -> Language:
        return language_for(self.locale, self.own_names, self.locales)

    def _launching(self, key: str) -> str:
        """A pattern for one of the parts of what opens the skill."""
        ways = self._language.shared["invocation"][key]
        said = map(as_transcribed, [ways] if isinstance(ways, str) else ways)
        return f"(?:{'|'.join(map(re.escape, said))})"

    def _begin_session(self) -> None:
        self.close()
        self._session = _Session()

    def _silence(self) -> Played:
        session = self._session
        if session and session.reprompt and not session.reprompted:
            session.reprompted = True
            return Played(True, ssml=session.reprompt, reprompt_ssml=session.reprompt)
        self.close("EXCEEDED_MAX_REPROMPTS")
        return Played(listening=False)

    def _match(self, words: str, session: _Session) -> Match:
        if session.elicited and words:
            intent, slot = session.elicited
            match = Match(intent, {slot: words})
        else:
            match = self._model.match(words, session.entities, self.strict)
        if self.misrouting and match.intent == FREE_INTENT and len(words.split()) <= 2:
            return self.misrouting.choice(list(self._misroutes(words)))
        return match

    def _misroutes(self, words: str) -> Iterator[Match]:
        for intent, slots in self._model.slot_types.items():
            for slot, kind in slots.items():
                if kind != "AMAZON.NUMBER" or words.isdecimal():
                    yield Match(intent, {slot: words})

    def _request(self, kind: str, label: str | None = None, **details: object) -> Played:
        session = self._session
        assert session
        envelope = self.send(self._envelope(session, kind, details))
        response = envelope["response"]
        if faults := tuple(faults_in(envelope, self._model, self.has_screen)):
            self.close("ERROR")
            problem = "<speak>There was a problem with the requested skill's response.</speak>"
            return Played(False, label or kind, problem, response=response, faults=faults)
        self._follow(session, envelope)
        ssml = response.get("outputSpeech", {}).get("ssml", "<speak></speak>")
        return Played(self.listening, label or kind, ssml, session.reprompt, response)

    def _follow(self, session: _Session, envelope: Json) -> None:
        response = envelope["response"]
        session.is_new, session.elicited, session.reprompted = False, None, False
        session.attributes = envelope.get("sessionAttributes") or {}
        session.reprompt = response.get("reprompt", {}).get("outputSpeech", {}).get("ssml", "")
        for directive in response.get("directives", ()):
            if directive["type"] == "Dialog.ElicitSlot":
                session.elicited = directive["updatedIntent"]["name"], directive["slotToElicit"]
            elif directive["type"] == "Dialog.UpdateDynamicEntities":
                types = directive.get("types", ())
                session.entities = {each["name"]: values_of(each) for each in types}
        # With the flag left out, only a device with a screen keeps the session.
        if response.get("shouldEndSession", not self.has_screen):
            self._session = None

    def _envelope(self, session: _Session, kind: str, details: Mapping[str, object]) -> Json:
        caller = {"application": {"applicationId": self.skill_id}, "user": {"userId": self.user_id}}
        interfaces: Json = {"Alexa.Presentation.APL": {}} if self.has_screen else {}
        device = {"deviceId": "simulator", "supportedInterfaces": interfaces}
        moment = datetime.fromtimestamp(self.clock(), UTC)
        return {
            "version": "1.0",
            "session": {
                "new": session.is_new,
                "sessionId": session.id,
                "attributes": session.attributes,
                **caller,
            },
            "context": {"System": {**caller, "device": device}},
            "request": {
                "type": kind,
                "requestId": f"amzn1.echo-api.request.{uuid.uuid4()}",
                "timestamp": moment.strftime("%Y-%m-%dT%H:%M:%SZ"),
                "locale": self.locale,
                **details,
            },
        }

"""The one place that loads, decides and saves. Every front end hands its input to `Host.handle`."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from skill.games.events import Refused
from skill.games.question import Form, Question
from skill.host import rooms
from skill.host.dictated_cards import DictatedCards
from skill.host.document import TooNew, Unreadable
from skill.host.failures import log_failure
from skill.host.households import Households
from skill.host.outcome import Outcome
from skill.host.own_decks import OwnDecks
from skill.host.pacing import paced
from skill.language import catalogue
from skill.language.labels import guest_name
from skill.language.language import Language
from skill.language.likeness import WordLikeness
from skill.language.phrasing.script import Script
from skill.language.phrasing.voice import Voice
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent
from skill.language.understanding.utterances import Words, commands_named, understand
from skill.party import conversation, moves, phones
from skill.party.exchange import Exchange, Told
from skill.party.household import Household
from skill.party.questions import open_question, question_id
from skill.party.remarks import Remark
from skill.party.world import World
from skill.store.deadline import within

if TYPE_CHECKING:
    from skill.views.model import TableView

Input = Words | Intent | moves.Move | phones.PhoneMove

_NOBODY = Household(seed="")
_UNREADABLE = Question("unreadable", Form.TERM, choices=("forget_us",))
_CONFIRM_FORGET = Question("confirm_forget", Form.YES_NO)


@dataclass(frozen=True)
class Settings:
    own_names: bool = False
    seed: int | None = None
    # Where phones join; empty where they are not switched on.
    phones_url: str = ""
    # The folder that holds a folder for each language.
    locales: Path = catalogue.FOLDER


@dataclass(frozen=True)
class Caller:
    """Who an input comes from."""

    language: Language
    # The ID of the question that the device last put, if it has put one.
    answering: str | None = None
    # The same for a request that is delivered twice, so that it is applied once.
    request_id: str | None = None
    # Marks of the requests just before this one whose saving failed, but may have landed.
    unsaved: tuple[str, ...] = ()
    # The time by the device's own clock, if it has one.
    at: int | None = None
    has_captions: bool = False
    # Whether it sends `CaughtUp`. An Echo cannot, so its pace is estimated.
    reports_progress: bool = False
    # For a phone: the hash of the token that holds its seat.
    token_hash: str = ""


class Host:
    def __init__(self, households: Households, settings: Settings) -> None:
        self.households = households
        self.settings = settings
        self.own_decks = OwnDecks(households)

    def language(self, locale: str) -> Language:
        return catalogue.language_for(locale, self.settings.own_names, self.settings.locales)

    def look(self, key: str, language: Language) -> "TableView":
        """Raises StoreError."""
        try:
            household = self.households.load(key)
        except Unreadable:
            return apart(language, None, _UNREADABLE).view
        return Outcome(household, household, language, self.households.clock(), Script(())).view

    def handle(self, key: str, caller: Caller, given: Input) -> Outcome:
        """The script is worded before the save, so a fault in wording changes nothing.

        Raises StoreError; and for a phone, Unreadable, NoRoom or NoSeat.
        """
        dictated = DictatedCards(self.own_decks, caller.language)
        world = replace(self._world(key, caller), keep_card=dictated.keep, drop_card=dictated.drop)

        def decide(household: Household) -> tuple[Household, Outcome]:
            if isinstance(given, phones.PhoneMove):
                outcome = _of_a_phone(household, world, caller, given)
            elif any(mark in household.requests for mark in caller.unsaved):
                outcome = again(household, was_doubted=True)
            elif isinstance(given, moves.Poll) and not _may_move_on(household, world, caller):
                outcome = Outcome(household, household, caller.language, world.now, Script(()))
            else:
                outcome = _of_the_table(self.own_decks.renewed(household), world, caller, given)
            if outcome.is_forgotten:
                return household, outcome
            store = self.households.store
            return rooms.kept_open(store, key, household, outcome.household, world.now), outcome

        def again(household: Household, was_doubted: bool = False) -> Outcome:
            return _worded(
                household, conversation.respond_again(household, world, was_doubted), caller
            )

        with within(self.households.budget):
            try:
                outcome = self.households.change(key, decide, caller.request_id, again)
            except Unreadable as error:
                if isinstance(given, phones.PhoneMove | moves.Poll):
                    raise
                outcome = _of_an_unreadable_household(error, caller, given)
            dictated.tidy_up(outcome.household)
            if outcome.is_forgotten:
                self.households.forget(key)
        return outcome

    def _world(self, key: str, caller: Caller) -> World:
        store, now = self.households.store, self.households.clock()
        return World(
            now,
            WordLikeness(caller.language),
            partial(self.own_decks.shelf, language=caller.language),
            partial(guest_name, language=caller.language),
            partial(rooms.open_room, store, key, now) if self.settings.phones_url else None,
            self.settings.seed,
            caller.has_captions,
            caller.reports_progress,
        )


def apart(language: Language, line: str | None, question: Question | None = None) -> Outcome:
    """A reply that needs no household. With no question, it ends the conversation."""
    told = [Told(Remark(line), _NOBODY.party)] if line else []
    script = Voice(language, _NOBODY.party, {}).script(told, question)
    return Outcome(_NOBODY, _NOBODY, language, 0, script, question, missed=True, is_apart=True)


def _of_the_table(
    household: Household, world: World, caller: Caller, given: Words | Intent | moves.Move
) -> Outcome:
    if isinstance(given, Words | Intent):
        given = understand(given, Situation(household, caller.language, caller.answering))
    at = caller.at or int(world.now)
    return _worded(
        household, conversation.respond(household, world, given, caller.answering, at), caller
    )


def _of_a_phone(
    household: Household, world: World, caller: Caller, move: phones.PhoneMove
) -> Outcome:
    outcome = Outcome(household, household, caller.language, world.now, Script(()))
    try:
        done = phones.respond(Exchange(household, world, household.party), move, caller.token_hash)
    except Refused as refused:
        told = Told(refused.reason, household.party)
        script = Voice(caller.language, household.party, {}).script([told], None)
        return replace(outcome, script=script, refusal=refused.reason)
    return outcome if done.household == household else replace(outcome, household=done.household)


def _may_move_on(household: Household, world: World, caller: Caller) -> bool:
    is_open = caller.answering == question_id(open_question(household))
    return is_open and phones.may_move_on(household, world.now)


def _worded(before: Household, exchange: Exchange, caller: Caller) -> Outcome:
    household, now = exchange.household, exchange.world.now
    question = None if exchange.ending == "goodbye" else exchange.question
    voice = Voice(caller.language, household.party, household.times_said)
    script = voice.script(exchange.told, question, exchange.asked_afresh)
    script = script.at_rate(household.speech_rate)
    if room := household.room:
        room = paced(room, script, before.party, household, now, caller.reports_progress)
    locale = caller.language.locale
    household = household.but(times_said=voice.times_said, room=room, locale=locale)
    is_forgotten = exchange.ending == "forget"
    return Outcome(
        before, household, caller.language, now, script, question, exchange.missed, is_forgotten
    )


def _of_an_unreadable_household(error: Unreadable, caller: Caller, given: Input) -> Outcome:
    """Its document cannot be written, so here alone the device remembers the question."""
    language, named = caller.language, commands_named(given, caller.language)
    agrees = given == moves.Press(0) or "forget_us" in named
    if caller.answering == question_id(_CONFIRM_FORGET) and (agrees or "yes" in named):
        outcome = apart(language, "forgotten", open_question(_NOBODY))
        return replace(outcome, missed=False, is_apart=False, is_forgotten=True)
    if agrees:
        return apart(language, None, _CONFIRM_FORGET)
    if named & {"stop", "cancel"}:
        return apart(language, "thanks_for_playing")
    log_failure("document", type(error).__name__)
    return apart(language, "too_new" if isinstance(error, TooNew) else "damaged", _UNREADABLE)

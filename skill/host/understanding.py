"""Decides what an utterance is: a command, a shortcut or an answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from skill.games.actions import Proceed
from skill.games.question import Form
from skill.games.registry import GAMES
from skill.host import answers, asides, phones, playing, setup
from skill.host.commands import COMMANDS
from skill.host.commands.corrections import retract
from skill.host.commands.going_back import redo_last_answer, take_shortcut
from skill.host.questions import party_question, question_id
from skill.host.remarks import NotThat, Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command, commands_in, words_for
from skill.language.hearing.words import normalise

_FREE_FORMS = (Form.GUESS, Form.NAME, Form.NAMES)
_CORRECTIONS = ("correct", "i_said")


@dataclass(frozen=True)
class Utterance:
    # The intent that Alexa picked, and its slots. None for a Fallback, which has no words.
    command: Command | None
    # The question that this device last asked, if it has asked one.
    answering: str | None = None


def understand(turn: Turn, utterance: Utterance) -> None:
    """Raises Refused."""
    if utterance.command is None:
        answers.miss(turn)
        return
    words = words_for(utterance.command, turn.language)
    is_current = _is_current(turn, utterance.answering)
    complaint = None
    if not _is_an_option(turn, words):
        for command in _readings(turn, utterance.command, words):
            if command.name in COMMANDS and command.name not in _CORRECTIONS:
                try:
                    asides.run_command(turn, command)
                    return
                except NotThat as not_that:
                    complaint = complaint or not_that.complaint
            elif not is_current and command.name != "cancel":
                break
            elif _take_phrase(turn, command):
                return
    if not is_current and not complaint:
        turn.say("moved_on")
        turn.set_scene()
    elif complaint:
        _answer_or_complain(turn, utterance.command, complaint, is_current)
    elif not _answer(turn, words, utterance.answering):
        answers.miss(turn)


def _readings(turn: Turn, picked: Command, words: str) -> Iterator[Command]:
    """Alexa's reading first. A slot takes any words, so hers may turn out to make no sense."""
    if not turn.language.commands[picked.name].get("answers"):
        yield picked
    yield from (command for command in commands_in(words, turn.language) if command != picked)


def _is_current(turn: Turn, answering: str | None) -> bool:
    if answering in (None, question_id(turn.question)):
        return True
    return answering == question_id(party_question(turn.party))


def _is_an_option(turn: Turn, words: str) -> bool:
    """A card may offer "start again". Said in full, that is the option; but stop is stop."""
    question = turn.question
    if question.form is not Form.OPTION or normalise(words) not in map(normalise, question.choices):
        return False
    return Command("stop") not in commands_in(words, turn.language)


def _take_phrase(turn: Turn, command: Command) -> bool:
    """A set phrase whose meaning depends on the open question. False if it has none here."""
    entry = turn.language.commands[command.name]
    match command.name:
        case "correct" | "i_said":
            COMMANDS[command.name](turn, command)
        case "cancel":
            _cancel(turn)
        case "ready":
            _ready(turn)
        case "yes" | "no" | "everyone_is_here":
            return _yes_or_no(turn, command.name)
        case "does_not_count" if turn.question.form is Form.YES_NO and not turn.question.who:
            return _yes_or_no(turn, "no")
        case "does_not_count":
            asides.run_command(turn, Command("undo"))
        case name if "otherwise" in entry and name not in turn.question.shortcuts:
            return _yes_or_no(turn, entry["otherwise"])
        case name:
            return take_shortcut(turn, name) or (
                entry.get("overrules", False)
                and redo_last_answer(turn, lambda: take_shortcut(turn, name))
            )
    return True


def _yes_or_no(turn: Turn, name: str) -> bool:
    question = turn.question
    is_for_a_slot = turn.household.aside and question.form is not Form.YES_NO
    if name == "no" and (is_for_a_slot or question.form is Form.NAME):
        _cancel(turn)
    elif question.form in (Form.YES_NO, Form.READY, Form.NAMES):
        (asides.give if turn.household.aside else answers.give)(turn, name != "no")
    elif question.form in (Form.GUESS, Form.NAME) or name == "everyone_is_here":
        turn.say("go_ahead")
    else:
        return False
    return True


def _cancel(turn: Turn) -> None:
    if turn.household.aside:
        asides.drop(turn, turn.household.aside)
    elif turn.party.clashes:
        setup.drop_clash(turn)
    else:
        asides.run_command(turn, Command("stop"))


def _ready(turn: Turn) -> None:
    """ "Ready" also cuts a waiting sound short, and then the question is simply asked."""
    question = turn.question
    if question.what in ("carry_on", "rematch"):
        asides.give(turn, True)
    elif question.form is Form.READY or question.what in ("everyone", "same_players"):
        answers.give(turn, True)
    elif not turn.household.aside and phones.everyone_is_in(turn):
        playing.apply(turn, Proceed())
        turn.keep("answer")
    else:
        turn.say("go_ahead")


def _answer(turn: Turn, words: str, answering: str | None) -> bool:
    aside = turn.household.aside
    if turn.question.what == "game" and (length := _length_in(turn, words)):
        asides.run_command(turn, Command("play", {"length": length}))
        answers.answer_in_words(turn, words.replace(length, " ", 1), only_if_sure=True)
        return True
    if aside:
        is_for_the_aside = answering in (None, question_id(turn.question))
        # "No, Chloe" answers the question beneath a check, rather than the check.
        beneath_first = aside.what == "check" or not is_for_the_aside
        if not beneath_first and asides.answer_aside(turn, words):
            return True
        turn.update(aside=None)
        is_free = party_question(turn.party).form in (*_FREE_FORMS, Form.TEXT)
        may_answer = beneath_first or not is_free
        if may_answer and answers.answer_in_words(turn, words, only_if_sure=is_for_the_aside):
            return True
        turn.update(aside=aside)
        if beneath_first and is_for_the_aside and asides.answer_aside(turn, words):
            return True
    elif retract(turn, words) or (
        not _names_a_game(turn, words) and answers.answer_in_words(turn, words)
    ):
        return True
    if _names_a_game(turn, words):
        asides.run_command(turn, Command("play", {"game": words}))
        return True
    return False


def _length_in(turn: Turn, words: str) -> str | None:
    """For "quick Cheese Touch", which no sample fits."""
    lengths = {phrase for said in turn.language.terms["lengths"].values() for phrase in said}
    return next((word for word in words.split() if word in lengths), None)


def _names_a_game(turn: Turn, words: str) -> bool:
    if turn.question.form in (Form.OPTION, Form.TEXT):
        return False
    return any(normalise(words) == normalise(turn.language.names[game]) for game in GAMES)


def _answer_or_complain(turn: Turn, picked: Command, complaint: Remark, is_current: bool) -> None:
    """ "Move the sofa back" names no player, but it may well be one of the card's options."""
    may_answer = is_current and not turn.household.aside and turn.question.form not in _FREE_FORMS
    if may_answer and answers.answer_in_words(turn, " ".join(picked.slots.values()), True):
        return
    turn.said.append(complaint)
    turn.missed = True

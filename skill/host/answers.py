"""Taking an answer to the party's question: sure, unsure, out of range, or not understood."""

from skill.games.actions import Answer
from skill.games.events import Refused
from skill.games.question import Form, Question, SeatId
from skill.host import listening, playing, setup
from skill.host.household import Value
from skill.host.questions import party_question
from skill.host.remarks import Help, Remark
from skill.host.turn import Turn
from skill.language.hearing.free_answers import is_ditto, wants_more_time
from skill.language.hearing.result import Heard, Maybe, OutOfRange, Sure
from skill.language.hearing.utterance import Utterance


def answer_in_words(turn: Turn, words: str, only_if_sure: bool = False) -> bool:
    """False if the words are no answer to the party's question. Raises Refused."""
    question = party_question(turn.party)
    if question.form is Form.NAMES and setup.take_names_in(turn, words):
        turn.keep("answer")
        return True
    if question.form is Form.TEXT and _take_thoughts(turn, question, words):
        return True
    if turn.party.stage == "roles" and setup.take_roles_in(turn, words):
        turn.keep("answer")
        return True
    heard = listening.hear(words, question, turn.party, turn.language)
    if question.form is Form.PLAYER and listening.is_only_me(words, turn.party, turn.language):
        raise Refused(Remark("say_your_name"))
    if heard is None or (only_if_sure and not isinstance(heard, Sure)):
        return False
    _take(turn, question, heard)
    return True


def _take_thoughts(turn: Turn, question: Question, words: str) -> bool:
    """False if the words are simply the answer of the player who was asked."""
    if wants_more_time(Utterance(words, turn.language)):
        turn.say("holding_on")
        return True
    if question.players and question.number and is_ditto(Utterance(words, turn.language)):
        give(turn, True)
        return True
    thoughts = listening.hear_thoughts(Utterance(words, turn.language), question, turn.party)
    # The one asked goes last, since only that answer can end the round.
    for speaker in sorted(thoughts, key=lambda player: player == question.who):
        playing.apply(turn, Answer(thoughts[speaker], speaker=speaker))
    if thoughts:
        turn.keep("answer")
    return bool(thoughts)


def _take(turn: Turn, question: Question, heard: Heard[Value]) -> None:
    # An answer that is not on offer was probably misheard.
    turn.missed = isinstance(heard, OutOfRange)
    match heard:
        case Sure(value):
            give(turn, value)
        case Maybe(value):
            _check_is_offered(turn, question, value)
            text = listening.described(value, question, turn.party, turn.language)
            turn.ask_aside("check", value=value, text=text)
        case OutOfRange(said) if question.form is Form.OPTION:
            raise Refused(Remark("no_such_option", text=said, number=len(question.choices)))
        case OutOfRange(said):
            most = question.number or len(question.choices)
            raise Refused(Remark("number_too_high", text=said, number=most))


def give(turn: Turn, value: Value) -> None:
    """Answer the party's question with a value that is known for sure."""
    question = party_question(turn.party)
    _check_is_offered(turn, question, value)
    if question.form is Form.READY and not value:
        turn.say("holding_on")
    elif turn.party.live:
        playing.apply(turn, playing.action_for(value, question))
    else:
        setup.answer(turn, question, value)
    turn.keep("answer")


def miss(turn: Turn) -> None:
    """Being misunderstood costs nothing, and the second time in a row it brings help."""
    turn.missed = True
    turn.say("missed")
    if turn.household.misses:
        turn.said.append(Help())


def _check_is_offered(turn: Turn, question: Question, value: Value) -> None:
    if question.form is Form.PLAYER and value not in question.choices:
        turn.missed = True
        raise Refused(Remark("not_that_player", player=SeatId(str(value))))

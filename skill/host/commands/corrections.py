"""Putting the last answer right: "no, I said B"."""

from collections.abc import Mapping

from skill.games.events import Refused
from skill.games.question import Form, SeatId
from skill.host import answers, listening, roster, setup
from skill.host.commands.going_back import redo_last_answer, undo
from skill.host.questions import party_question
from skill.host.remarks import Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command
from skill.language.hearing.names import hear_names
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.yes_no import after_a_retraction, is_said_with_no

Spoken = Mapping[SeatId, int | None]


def i_said(turn: Turn, command: Command) -> None:
    """A correction, unless the open question is asking just that: what did you say?"""
    if not (turn.question.reveals and _answer_afresh(turn, command)):
        correct(turn, command)


def correct(turn: Turn, command: Command) -> None:
    words = command.slots.get("choice")
    if words is None:
        undo(turn, command)
        return
    # After a miss or a check, the words are for the question that is still open.
    still_open = turn.household.misses or turn.household.aside or _names_a_predictor(turn, words)
    if _fix_one_name(turn, words) or (still_open and _answer_afresh(turn, command)):
        return
    spoken = party_question(turn.party).spoken
    if not (
        redo_last_answer(turn, lambda: _answer_again(turn, words, spoken))
        or _answer_afresh(turn, command)
    ):
        answers.miss(turn)


def retract(turn: Turn, words: str) -> bool:
    """A bare "no wait, B" is for the last question, if it clearly answers that one."""
    question, after = turn.question, after_a_retraction(Utterance(words, turn.language))
    rest = after.text if after else ""
    if not rest or turn.household.misses or question.form not in (Form.OPTION, Form.TEXT):
        return False
    # A subject's "no, the fridge" tells the others that they were wrong.
    if (question.reveals and question.choices) or any(
        is_said_with_no(each, turn.language) for each in question.choices
    ):
        return False

    def answer_again() -> bool:
        before = party_question(turn.party)
        if before.form not in (Form.OPTION, Form.PLAYER, Form.YES_NO, Form.COUNT):
            return False
        heard = listening.hear(rest, before, turn.party, turn.language)
        # "No, Sam says C" takes nothing back from whoever spoke last.
        if not isinstance(heard, Sure) or set(_speakers(heard.value)) - {before.who}:
            return False
        return _answer_again(turn, rest, question.spoken)

    return not _names_a_predictor(turn, rest) and redo_last_answer(turn, answer_again)


def _answer_again(turn: Turn, words: str, spoken: Spoken) -> bool:
    """One answer in place of "everyone says B" is still for everyone."""
    question = party_question(turn.party)
    taken_back = {p: said for p, said in spoken.items() if (p, said) not in question.spoken.items()}
    heard = (
        listening.hear(words, question, turn.party, turn.language) if len(taken_back) > 1 else None
    )
    if not (isinstance(heard, Sure) and isinstance(heard.value, dict) and len(heard.value) == 1):
        return answers.answer_in_words(turn, words)
    if len(set(taken_back.values())) > 1:
        raise Refused(Remark("whose_correction"))
    answers.give(turn, dict.fromkeys(taken_back, *heard.value.values()))
    return True


def _speakers(value: object) -> list[SeatId]:
    return list(value) if isinstance(value, dict) else []


def _answer_afresh(turn: Turn, command: Command) -> bool:
    turn.update(aside=None)
    return answers.answer_in_words(turn, command.slots.get("choice", ""))


def _names_a_predictor(turn: Turn, words: str) -> bool:
    """ "No, I said Sam says C" replaces Sam's prediction, and leaves the others standing."""
    question = party_question(turn.party)
    if question.form is not Form.OPTION or not question.spoken:
        return False
    heard = listening.hear(words, question, turn.party, turn.language)
    return isinstance(heard, Sure) and any(p in question.spoken for p in _speakers(heard.value))


def _fix_one_name(turn: Turn, words: str) -> bool:
    if party_question(turn.party).form is not Form.NAMES or not turn.party.players:
        return False
    names = hear_names(Utterance(words, turn.language))
    # After a miss, a name unlike any seated is one that was never heard at all.
    if len(names) != 1 or (turn.household.misses and not roster.name_like(names[0], turn)):
        return False
    setup.fix_nearest_name(turn, names[0])
    return True

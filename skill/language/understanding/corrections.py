"""Putting the last answer right: "no, I said B"."""

from difflib import SequenceMatcher

from skill.games.question import Form, SeatId
from skill.language.hearing.names import hear_names
from skill.language.hearing.players import sound_alike
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.yes_no import after_a_retraction, is_said_with_no
from skill.language.understanding.answers import answer_in, hear
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move
from skill.party.remarks import Remark


def correction(said: Utterance, at: Situation) -> Move:
    if renaming := _of_one_name(said, at.beneath):
        return renaming
    # After a miss or a check, the words are for the question that is still open.
    still_open = at.household.misses or at.household.aside or _names_a_predictor(said, at)
    afresh = answer_in(said, at)
    return (afresh if still_open else None) or _of_the_last(said, at) or afresh or moves.Missed()


def retraction(said: Utterance, at: Situation) -> Move | None:
    """A bare "no wait, B" is for the last question, if it clearly answers that one."""
    question, rest = at.question, after_a_retraction(said)
    if not rest or at.household.misses or question.form not in (Form.OPTION, Form.TEXT):
        return None
    # A subject's "no, the fridge" tells the others that they were wrong.
    if question.reveals and question.choices:
        return None
    if any(is_said_with_no(option, at.language) for option in question.choices):
        return None
    if not at.earlier or _names_a_predictor(rest, at):
        return None
    before = at.earlier.question
    if before.form not in (Form.OPTION, Form.PLAYER, Form.YES_NO, Form.COUNT):
        return None
    heard = hear(rest, at.earlier)
    # "No, Sam says C" takes nothing back from whoever spoke last.
    if not isinstance(heard, Sure) or set(_speakers(heard.value)) - {before.who}:
        return None
    return _of_the_last(rest, at)


def _of_the_last(said: Utterance, at: Situation) -> Move | None:
    """One answer in place of "everyone says B" is still for everyone."""
    if not at.earlier or not (instead := answer_in(said, at.earlier)):
        return None
    before = at.earlier.question.spoken.items()
    taken_back = dict(each for each in at.beneath.question.spoken.items() if each not in before)
    given = instead.value if isinstance(instead, moves.Answer) else None
    if len(taken_back) > 1 and isinstance(given, dict) and len(given) == 1:
        if len(set(taken_back.values())) > 1:
            return moves.Noticed(Remark("whose_correction"))
        instead = moves.Answer(dict.fromkeys(taken_back, *given.values()))
    return instead if isinstance(instead, moves.Noticed) else moves.Correction(instead)


def _speakers(value: object) -> list[SeatId]:
    return list(value) if isinstance(value, dict) else []


def _names_a_predictor(said: Utterance, at: Situation) -> bool:
    """ "No, I said Sam says C" replaces Sam's prediction, and leaves the others standing."""
    question = at.beneath.question
    if question.form is not Form.OPTION or not question.spoken:
        return False
    heard = hear(said, at.beneath)
    return isinstance(heard, Sure) and any(p in question.spoken for p in _speakers(heard.value))


def _of_one_name(said: Utterance, at: Situation) -> Move | None:
    """For "No, I said Sean" after a list: only the name most like it was misheard."""
    names = hear_names(said) if at.question.form is Form.NAMES and at.party.people else []
    if len(names) != 1:
        return None

    def likeness(seated: str) -> tuple[bool, float]:
        spelling = SequenceMatcher(None, seated.lower(), names[0].lower()).ratio()
        return sound_alike(seated, names[0], at.language), spelling

    nearest = max(reversed(at.party.people), key=likeness)
    # After a miss, a name unlike any seated is one that was never heard at all.
    if at.household.misses and not likeness(nearest)[0]:
        return None
    return moves.Command(
        name="rename_player", seat=at.people[nearest], person=nearest, names=tuple(names)
    )

"""Loose talk that is not clearly an answer: it is checked, or gets a fitting reply."""

from skill.games.question import Form
from skill.language.hearing.loose.features import NEW_NAME, WORD
from skill.language.hearing.loose.gist import Gist
from skill.language.understanding.answers import (
    described,
)
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move
from skill.party.remarks import Remark

ANSWERS = (moves.Answer, moves.SideAnswer, moves.Correction)
_REPLIES = {"doubt": "go_with_your_gut", "time": "holding_on", "talk": "table_talk"}
_GUESSED_AT = (Form.OPTION, Form.PLAYER, Form.GUESS, Form.TEXT)

# How likely the model must find an answer for it to be scored, or checked.
TO_SCORE = 0.75
TO_CHECK = 0.45
# Below this, not even what the rules were sure of is scored.
_TO_STAND = 0.35
_TO_HESITATE = 0.1


def doubting(by_rule: Move | None, chance: float, gist: Gist, at: Situation) -> Move | None:
    """The model sees no answer, whatever the rules saw."""
    is_undecided = gist.chance("doubt", "time") >= TO_CHECK
    may_stand = chance >= _TO_STAND and gist.kind not in _REPLIES
    if not is_undecided and (may_stand or (by_rule and len(gist.tokens) <= 2)):
        return by_rule
    is_a_reason = isinstance(by_rule, moves.Missed | moves.Noticed) and gist.kind != "talk"
    return no_answer(gist, at) or (by_rule if is_a_reason else checked(by_rule, at))


def no_answer(gist: Gist, at: Situation) -> Move | None:
    if _is_garbled(gist) or gist.kind not in _REPLIES or gist.chance(*_REPLIES) < TO_SCORE:
        return None
    is_a_matter_of_fact = not (at.party.live and at.question.form in _GUESSED_AT)
    key = "in_doubt" if gist.kind == "doubt" and is_a_matter_of_fact else _REPLIES[gist.kind]
    return moves.Noticed(Remark(key))


def _is_garbled(gist: Gist) -> bool:
    """A word or two that make no sense were more likely an answer, misheard."""
    texts = [token.text for token in gist.tokens]
    if gist.kind != "talk" or len(texts) > 2 or gist.said.plain in gist.said.vocab["talk.filler"]:
        return False
    return len(texts) == 1 or WORD in texts or NEW_NAME in texts


def may_be_doubt(gist: Gist) -> bool:
    """ "I can't really say" has every word that a no would have."""
    return gist.chance("doubt") >= _TO_HESITATE


def checked(move: Move | None, at: Situation) -> Move | None:
    if isinstance(move, moves.Answer) and not isinstance(move.value, bool):
        return moves.Unsure(move.value, described(move.value, at.beneath))
    return move if isinstance(move, moves.Unsure) else None

"""A player, a count or a game in a loose sentence, heard as if each were an option on a card."""

from skill.games.question import Form
from skill.language.hearing.loose.answers import option_in
from skill.language.hearing.loose.features import Moment
from skill.language.hearing.loose.gist import gist_of
from skill.language.hearing.loose.masking import Setting
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.answers import described
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move
from skill.party.questions import button_values

_LIKELY = 0.6


def menu_answer(by_rule: Move | None, said: Utterance, at: Situation) -> Move | None:
    """None unless it seems an answer. It is scored only where the rules found the same one."""
    values = button_values(at.question)
    wordings = tuple(described(value, at) for value in values)
    setting = Setting(options=wordings, moment=Moment.ANSWER)
    gist = gist_of(at.by_seat(said) if at.question.form is Form.PLAYER else said, setting)
    if gist is None or gist.chance("option") < _LIKELY:
        return None
    heard = option_in(gist, gist.tokens, len(values))
    if not isinstance(heard, Sure) or not isinstance(by_rule, moves.Unsure | moves.Missed | None):
        return by_rule
    value = values[heard.value]
    if isinstance(by_rule, moves.Unsure) and by_rule.value == value:
        return moves.Answer(value)
    return (
        by_rule if isinstance(by_rule, moves.Unsure) else moves.Unsure(value, wordings[heard.value])
    )

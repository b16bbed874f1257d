"""Loose talk at a card: whether the rules or the model is believed, or Alexa checks."""

from skill.cards.card import YES_NO
from skill.language.hearing.loose.features import OPTION, PLAYER, SUBJECT, classes
from skill.language.hearing.loose.gist import Gist
from skill.language.hearing.loose.predictions import loose_predictions
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.answers import (
    as_move,
    converted,
)
from skill.language.understanding.callers import own_name_in
from skill.language.understanding.loose_doubt import (
    ANSWERS,
    TO_CHECK,
    TO_SCORE,
    checked,
    doubting,
    may_be_doubt,
    no_answer,
)
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move

# How likely the model must find an answer to score it, or to check one that the rules did not see.
_CLEARLY_AN_OPTION = 0.93
_CLEARLY_A_VERDICT = 0.85
_TO_CHECK_ALONE = 0.65
# So few words are too few for the model to overrule the rules.
_BRIEF = 2


def at_a_card(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    question, names = at.question, at.names
    assert question.who
    if gist.chance("pass") >= TO_SCORE and question.who in question.players:
        return moves.Answer({question.who: None})
    if by_rule is None and (oneself := own_name_in(gist.said, at)):
        return oneself
    is_yes_or_no = question.choices == YES_NO
    chance = gist.chance("verdict" if is_yes_or_no else "option", "named")
    if question.reveals and _judges_the_predictions(gist.said):
        return by_rule
    if isinstance(by_rule, ANSWERS) and not is_yes_or_no and _was_by_ear(gist):
        return by_rule
    if chance < (TO_CHECK if by_rule else _TO_CHECK_ALONE):
        move = doubting(by_rule, chance, gist, at)
        stands = len(gist.tokens) <= _BRIEF and not (is_yes_or_no and _is_a_remark(gist))
        return move if stands else checked(move, at) or move
    if is_yes_or_no and may_be_doubt(gist):
        return no_answer(gist, at) or checked(by_rule, at)
    heard = loose_predictions(
        gist,
        question.choices,
        predictors=[names[seat] for seat in question.players],
        asked=names[question.who],
        made=[names[seat] for seat in question.spoken],
    )
    move = as_move(converted(heard, lambda given: {at.everyone[n]: given[n] for n in given}), at)
    if isinstance(by_rule, moves.Correction | moves.Callers):
        return by_rule
    if move is None:
        # The rules take "he'd hate the soup" for the soup.
        is_refused = gist.kind == "option" and any(token.strength for token in gist.tokens)
        return (checked(by_rule, at) if is_refused else None) or by_rule
    if heard and _rules_know_better(by_rule, move, len(heard.value), gist, at):
        move = by_rule
    if gist.kind != "named" and _has_a_name(gist):
        chance -= gist.chance("named")  # That would be another answer than this one.
    is_brief = move == by_rule and len(gist.tokens) <= _BRIEF
    enough = _CLEARLY_A_VERDICT if is_yes_or_no else _CLEARLY_AN_OPTION
    return move if chance >= enough or is_brief else checked(move, at)


def _rules_know_better(
    by_rule: Move | None, move: Move, speakers: int, gist: Gist, at: Situation
) -> bool:
    """`move` is the model's, and gives the answers of this many speakers."""
    if not (isinstance(by_rule, moves.Answer) and isinstance(by_rule.value, dict)):
        return False
    question, is_named = at.question, gist.kind == "named"
    if not (is_named or _has_a_name(gist) or question.reveals) and speakers == 1 < len(
        by_rule.value
    ):
        # Only the rules follow "yes, no, yes", but they take any "all" for everyone.
        differ = len(set(by_rule.value.values())) > 1
        return differ or len(gist.tokens) <= 2 * len(by_rule.value) + 1
    if checked(move, at) == checked(by_rule, at):
        # The rules take the last of two options, which is no support for a model that wavers.
        options = {token.values for token in gist.tokens if token.text == OPTION}
        return is_named or len(options) < 2 or not isinstance(move, moves.Unsure)
    if not isinstance(move, moves.Unsure) or speakers > len(by_rule.value):
        return False
    if question.choices == YES_NO:
        return is_named or len(by_rule.value) > 1
    return is_named and not question.reveals and gist.chance("named") >= TO_SCORE


def _is_a_remark(gist: Gist) -> bool:
    """The rules take "dinner's ready" for a yes, as if Dinner were a name."""
    first = gist.tokens[0].text
    is_a_thing = first not in (PLAYER, SUBJECT) and first not in classes(gist.said.vocab)
    return is_a_thing and gist.kind == "talk" and len(gist.tokens) > 1


def _has_a_name(gist: Gist) -> bool:
    return any(token.text == PLAYER for token in gist.tokens)


def _judges_the_predictions(said: Utterance) -> bool:
    """A subject's "you're all right" means whatever was predicted, which need not be yes."""
    return any(said.plain in said.vocab[f"predictions.{key}"] for key in ("right", "wrong"))


def _was_by_ear(gist: Gist) -> bool:
    """The rules found an option in words that hold none, as in "I think be"."""
    is_mentioned = any(token.text in (OPTION, PLAYER, SUBJECT) for token in gist.tokens)
    return not is_mentioned and len(gist.tokens) <= 4 and gist.chance("doubt", "time") < TO_SCORE

"""A second opinion on what the rules made of a sentence, from the model for loose talk."""

from skill.cards.card import YES_NO
from skill.games.question import Form
from skill.language.hearing.loose.answers import verdict_in
from skill.language.hearing.loose.features import NEW_NAME, OPTION, PLAYER, SUBJECT, WORD
from skill.language.hearing.loose.gist import Gist, gist_of
from skill.language.hearing.loose.masking import Setting
from skill.language.hearing.loose.predictions import loose_predictions
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.answers import (
    answer_in,
    as_move,
    converted,
    described,
    is_about_another,
)
from skill.language.understanding.loose_menus import menu_answer
from skill.language.understanding.loose_requests import request_in
from skill.language.understanding.loose_roster import in_doubt, roster_move
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move
from skill.party.remarks import Remark

_REPLIES = {"doubt": "go_with_your_gut", "time": "holding_on", "talk": "table_talk"}
_GUESSED_AT = (Form.OPTION, Form.PLAYER, Form.GUESS, Form.TEXT)
_YES_OR_NO = (Form.YES_NO, Form.READY, Form.NAMES)
_MENUS = (Form.PLAYER, Form.COUNT, Form.TERM)
_OF_NAMING = ("all_here", "more_to_come", "head_count", "one_person", "two_people")
_ABOUT_A_PLAYER = ("remove_player", "rename_player")
_BENEATH = (moves.Answer, moves.Callers, moves.Correction)
_ANSWERS = (moves.Answer, moves.SideAnswer, moves.Correction)

# How likely the model must find an answer for it to be scored, or checked.
_TO_SCORE = 0.75
_TO_SCORE_ALONE = 0.82
_TO_CHECK = 0.45
# Below this, not even what the rules were sure of is scored.
_TO_STAND = 0.35
_TO_HESITATE = 0.15


def reconsidered(by_rule: Move | None, said: Utterance, at: Situation) -> Move | None:
    """First what kind of thing was said, and only then which answer."""
    gist = gist_of(said, _setting(at), ruled_out=() if _is_naming(at) else _OF_NAMING)
    if gist is None:
        return by_rule
    is_for_the_card = by_rule is None and gist.kind in ("option", "named")
    if at.household.aside and (is_for_the_card or isinstance(by_rule, _BENEATH)):
        # A side question gives way only to a clear answer to the one beneath it.
        move = reconsidered(by_rule, said, at.beneath) if _is_a_card(at.beneath) else by_rule
        return by_rule if isinstance(move, moves.Unsure) else move
    form = at.question.form
    if form in (Form.GUESS, Form.TEXT, Form.NAME):
        return _at_a_free_question(by_rule, gist, at)
    if at.question.what == "is_one_person" and gist.kind in ("one_person", "two_people"):
        return moves.SideAnswer(gist.kind == "one_person")
    if form is Form.NAMES:
        if move := roster_move(by_rule, gist, at):
            return move
        by_rule = None if isinstance(by_rule, moves.Names) else by_rule
    if form is Form.READY and by_rule:
        return by_rule  # A secret may follow a yes, and the rules are the more careful.
    if form in _MENUS and not at.household.aside and (answer := menu_answer(by_rule, said, at)):
        return answer
    if form is Form.PLAYER and isinstance(by_rule, _ANSWERS) and gist.kind in _ABOUT_A_PLAYER:
        return _checked(by_rule, at) or by_rule
    if request := request_in(gist, at):
        return request
    if form is Form.OPTION:
        by_seat = gist_of(at.by_seat(said), _setting(at)) if at.party.has_teams else gist
        return _at_a_card(by_rule, by_seat or gist, at)
    if form in _YES_OR_NO:
        return _at_a_yes_or_no(by_rule, gist, at)
    return by_rule if by_rule and gist.chance("doubt", "time") < _TO_SCORE else _no_answer(gist, at)


def of_a_newcomer(command: moves.Command, said: Utterance, at: Situation) -> Move | None:
    if command.name == "just_me":
        # "Just me, Fiona and Angus" is a list after all.
        is_a_list = len(command.names) > 1 and _is_naming(at)
        return (reconsidered(None, said, at) if is_a_list else None) or command
    doubt = in_doubt(command.names, said)
    if doubt is None:
        return command
    if at.question.form is Form.TEXT:
        return answer_in(said, at)
    move = reconsidered(None, said, at)
    is_meant = move is None or (isinstance(move, moves.Command) and not move.names)
    return doubt if is_meant or len(said.words) <= 2 else move


def _is_a_card(at: Situation) -> bool:
    return at.question.form is Form.OPTION


def _is_naming(at: Situation) -> bool:
    return at.beneath.question.form is Form.NAMES


def _setting(at: Situation) -> Setting:
    question = at.beneath.question
    is_a_card = question.form is Form.OPTION
    subject = question.player if is_a_card else question.who
    state = at.party.live
    return Setting(
        names=tuple(at.everyone),
        subject=at.names[subject] if subject and not question.reveals else None,
        question=at.party.rules.view(state, None).card if state else "",
        options=question.choices if is_a_card else (),
    )


def _at_a_card(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    question, names = at.question, at.names
    assert question.who
    if gist.chance("pass") >= _TO_SCORE and question.who in question.players:
        return moves.Answer({question.who: None})
    is_yes_or_no = question.choices == YES_NO
    chance = gist.chance("verdict" if is_yes_or_no else "option", "named")
    if question.reveals and _judges_the_predictions(gist.said):
        return by_rule
    if isinstance(by_rule, _ANSWERS) and not is_yes_or_no and _was_by_ear(gist):
        return by_rule
    if chance < _TO_CHECK:
        return _doubting(by_rule, chance, gist, at)
    if is_yes_or_no and _may_be_doubt(gist):
        return _no_answer(gist, at) or _checked(by_rule, at)
    heard = loose_predictions(
        gist,
        question.choices,
        predictors=[names[seat] for seat in question.players],
        asked=names[question.who],
        made=[names[seat] for seat in question.spoken],
    )
    move = as_move(converted(heard, lambda given: {at.everyone[n]: given[n] for n in given}), at)
    if isinstance(by_rule, moves.Correction | moves.Callers) or move is None:
        return by_rule
    if isinstance(by_rule, moves.Answer) and isinstance(by_rule.value, dict) and heard:
        # Only the rules follow a list such as "yes, no, yes".
        is_a_list = gist.kind != "named" and len(heard.value) == 1 < len(by_rule.value)
        is_weaker = isinstance(move, moves.Unsure) and len(heard.value) <= len(by_rule.value)
        is_weaker &= is_yes_or_no if question.reveals else is_yes_or_no or gist.kind == "named"
        if is_a_list or is_weaker or _checked(move, at) == _checked(by_rule, at):
            return by_rule
    # With no support from the rules, the model must be surer.
    enough = _TO_SCORE if by_rule else _TO_SCORE_ALONE
    return move if chance >= enough or move == by_rule else _checked(move, at)


def _at_a_yes_or_no(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    chance = gist.chance("verdict")
    if chance < _TO_CHECK or is_about_another(gist.said, at):
        return _doubting(by_rule, chance, gist, at)
    if _may_be_doubt(gist):
        return _no_answer(gist, at)
    verdict = verdict_in(gist, gist.tokens)
    answer = (moves.SideAnswer if at.household.aside else moves.Answer)(verdict.value)
    is_clear = isinstance(verdict, Sure) and chance >= _TO_SCORE
    # The examples are of cards and lists of names. "Did he laugh?" has words of its own.
    if by_rule and not (is_clear and at.question.form is Form.NAMES):
        return by_rule
    return answer if is_clear and at.question.form is not Form.READY else None


def _at_a_free_question(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    """Any words may be the answer here, so only a whole, familiar sentence is taken for less."""
    is_familiar = all(token.text not in (WORD, NEW_NAME) for token in gist.tokens)
    is_plain = is_familiar and len(gist.tokens) > 3 and gist.chance(gist.kind) > 0.95
    if by_rule and not (is_plain and gist.kind in ("doubt", "time", "repeat")):
        return by_rule
    return request_in(gist, at) or _no_answer(gist, at)


def _doubting(by_rule: Move | None, chance: float, gist: Gist, at: Situation) -> Move | None:
    """The model sees no answer, whatever the rules saw."""
    is_undecided = gist.chance("doubt", "time") >= _TO_CHECK
    may_stand = chance >= _TO_STAND and gist.kind not in _REPLIES
    if not is_undecided and (may_stand or (by_rule and len(gist.tokens) <= 2)):
        return by_rule
    is_a_reason = isinstance(by_rule, moves.Missed | moves.Noticed) and gist.kind != "talk"
    return _no_answer(gist, at) or (by_rule if is_a_reason else _checked(by_rule, at))


def _no_answer(gist: Gist, at: Situation) -> Move | None:
    # A word or two that make no sense were more likely an answer, misheard.
    is_garbled = gist.kind == "talk" and len(gist.tokens) <= 2
    if is_garbled or gist.kind not in _REPLIES or gist.chance(*_REPLIES) < _TO_SCORE:
        return None
    is_a_matter_of_fact = not (at.party.live and at.question.form in _GUESSED_AT)
    key = "in_doubt" if gist.kind == "doubt" and is_a_matter_of_fact else _REPLIES[gist.kind]
    return moves.Noticed(Remark(key))


def _may_be_doubt(gist: Gist) -> bool:
    """ "I can't really say" has every word that a no would have."""
    return gist.chance("doubt") >= _TO_HESITATE


def _judges_the_predictions(said: Utterance) -> bool:
    """A subject's "you're all right" means whatever was predicted, which need not be yes."""
    return any(said.plain in said.vocab[f"predictions.{key}"] for key in ("right", "wrong"))


def _was_by_ear(gist: Gist) -> bool:
    """The rules found an option in words that hold none, as in "I think be"."""
    is_mentioned = any(token.text in (OPTION, PLAYER, SUBJECT) for token in gist.tokens)
    return not is_mentioned and len(gist.tokens) <= 4 and gist.chance("doubt", "time") < _TO_SCORE


def _checked(move: Move | None, at: Situation) -> Move | None:
    if isinstance(move, moves.Answer) and not isinstance(move.value, bool):
        return moves.Unsure(move.value, described(move.value, at.beneath))
    return move if isinstance(move, moves.Unsure) else None

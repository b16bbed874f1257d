"""A second opinion on what the rules made of a sentence, from the model for loose talk."""

from skill.games.question import Form
from skill.language.hearing.loose.answers import verdict_in
from skill.language.hearing.loose.features import NEW_NAME, WORD, Moment
from skill.language.hearing.loose.gist import Gist, gist_of
from skill.language.hearing.loose.masking import Setting
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.answers import (
    answer_in,
    is_about_another,
)
from skill.language.understanding.loose_cards import at_a_card
from skill.language.understanding.loose_doubt import (
    ANSWERS,
    TO_CHECK,
    TO_SCORE,
    checked,
    doubting,
    may_be_doubt,
    no_answer,
)
from skill.language.understanding.loose_menus import menu_answer
from skill.language.understanding.loose_requests import request_in
from skill.language.understanding.loose_roster import in_doubt, roster_move
from skill.language.understanding.situation import Situation
from skill.party import moves
from skill.party.moves import Move

_YES_OR_NO = (Form.YES_NO, Form.READY, Form.NAMES)
_MENUS = (Form.PLAYER, Form.COUNT, Form.TERM)
_OF_NAMING = ("all_here", "more_to_come", "head_count", "one_person", "two_people")
_ABOUT_A_PLAYER = ("remove_player", "rename_player")
_BENEATH = (moves.Answer, moves.Callers, moves.Correction)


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
    if form is Form.PLAYER and isinstance(by_rule, ANSWERS) and gist.kind in _ABOUT_A_PLAYER:
        return checked(by_rule, at) or by_rule
    if request := request_in(gist, at):
        return request
    if form is Form.OPTION:
        by_seat = gist_of(at.by_seat(said), _setting(at)) if at.party.has_teams else gist
        return at_a_card(by_rule, by_seat or gist, at)
    if form in _YES_OR_NO:
        return _at_a_yes_or_no(by_rule, gist, at)
    return by_rule if by_rule and gist.chance("doubt", "time") < TO_SCORE else no_answer(gist, at)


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
        moment=_moment(at),
    )


def _moment(at: Situation) -> Moment | None:
    if at.question.form is Form.NAMES:
        return Moment.EVERYONE if at.question.choices else Moment.PLAYERS
    if _is_a_card(at):
        return Moment.ANSWER if at.question.reveals else Moment.PREDICTION
    return None


def _at_a_yes_or_no(by_rule: Move | None, gist: Gist, at: Situation) -> Move | None:
    chance = gist.chance("verdict")
    if chance < TO_CHECK or is_about_another(gist.said, at):
        return doubting(by_rule, chance, gist, at)
    if may_be_doubt(gist):
        return no_answer(gist, at)
    verdict = verdict_in(gist, gist.tokens)
    answer = (moves.SideAnswer if at.household.aside else moves.Answer)(verdict.value)
    is_clear = isinstance(verdict, Sure) and chance >= TO_SCORE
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
    return request_in(gist, at) or no_answer(gist, at)

"""Decides what was said: a command, a set phrase or an answer."""

from dataclasses import dataclass

from skill.cards.card import YES_NO
from skill.games.actions import Shortcut
from skill.games.question import Form
from skill.games.registry import GAMES
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import normalise
from skill.language.language import Language
from skill.language.understanding import corrections, dictation, predictions, slots
from skill.language.understanding.answers import (
    answer_in,
    any_will_do,
    as_move,
    described,
    hear,
    hear_term,
)
from skill.language.understanding.bare_slots import is_bare, of_a_bare_slot
from skill.language.understanding.callers import (
    callers_in,
    is_only_a_crowd,
    keeping_the_call_open,
    late_callers,
)
from skill.language.understanding.remembered import asks_after_a_stranger
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent, in_a_sample, intents_in, slot_words
from skill.language.understanding.tidiness import is_tidy
from skill.party import moves
from skill.party.commands import COMMANDS
from skill.party.moves import Command, Missed, Move
from skill.party.remarks import Remark

MAX_UTTERANCE_LENGTH = 300
_FREE_FORMS = (Form.GUESS, Form.NAME, Form.NAMES)
_OPEN_TO_DOUBT = (moves.Unsure, moves.Names, Missed, type(None))
_GO_AHEAD = moves.Noticed(Remark("go_ahead"))


@dataclass
class Words:
    """All that was said, or typed in place of saying it."""

    text: str
    # The recogniser is unsure of them, so an answer is checked first.
    is_doubtful: bool = False


def understand(said: Words | Intent, at: Situation) -> Move:
    text = said.text if isinstance(said, Words) else slot_words(said, at.language)
    if len(text) > MAX_UTTERANCE_LENGTH:
        return moves.Noticed(Remark("too_long"))
    if draft := dictation.draft_at(at):
        given = said if isinstance(said, Intent) and not is_bare(said, at.language) else text
        return dictation.dictated(given, draft, at)
    if isinstance(said, Intent) and is_bare(said, at.language):
        move = of_a_bare_slot(said, _of_words(at.utterance(text), at), at)
    elif isinstance(said, Intent):
        move = _of_an_intent(said, at.utterance(text), at) or Missed()
    else:
        move = _of_words(at.utterance(text), at) or Missed()
        move = _doubted(move, at) if said.is_doubtful else move
    return keeping_the_call_open(move, text, at)


def commands_named(said: object, language: Language) -> set[str]:
    """What was asked for, for when there is no household to hear it against."""
    if isinstance(said, Words):
        return {each.name for each in intents_in(said.text[:MAX_UTTERANCE_LENGTH], language)}
    return {said.name} if isinstance(said, Intent | Command) else set()


def _of_words(said: Utterance, at: Situation) -> Move | None:
    intents = intents_in(said.text, at.language)
    # A card may offer "start again". Said in full, that is the option; but stop is stop.
    options = at.question.choices if intents and at.question.form is Form.OPTION else ()
    if said.plain in map(normalise, options) and Intent("stop") not in intents:
        intents = ()
    if not intents and is_only_a_crowd(said, at):
        return None
    if not intents and (late := late_callers(said, at.beneath)):
        return late
    complaint = None
    for intent in intents:
        move = _of_a_command(intent, at)
        if isinstance(move, Missed | moves.Unsure) and intent.name == "i_said":
            return _on_reflection(move, said, at)
        if move and not (isinstance(move, Missed) and move.reason):
            return _if_named_well(move, said, at)
        complaint = complaint or move
    move = _answer_or(complaint, said, at) if complaint else _of_an_answer(said, at)
    return _on_reflection(move, said, at)


def _on_reflection(by_rule: Move | None, said: Utterance, at: Situation) -> Move | None:
    is_sure = not isinstance(by_rule, _OPEN_TO_DOUBT)
    if isinstance(by_rule, Command) or asks_after_a_stranger(by_rule):
        return by_rule
    if is_sure and (is_tidy(said, at) or (at.question.calling and callers_in(said, at))):
        return by_rule
    # Imported here, so that tidy answers never wait for it.
    from skill.language.understanding.loose_talk import reconsidered

    return reconsidered(by_rule, said, at)


def _of_an_intent(intent: Intent, said: Utterance, at: Situation) -> Move | None:
    """`said` is the words of its slots. Alexa does not send those round them."""
    if at.language.commands[intent.name].get("answers"):
        return _of_an_answering_intent(intent, said, at)
    move = _of_a_command(intent, at)
    if isinstance(move, Missed) and move.reason:
        move = _on_reflection(_answer_or(move, said, at), said, at) or move
    if isinstance(move, Missed) and move.reason:
        return _on_reflection(move, at.utterance(in_a_sample(intent, at.language)), at) or move
    if move is None and intent.name in YES_NO:
        return answer_in(at.utterance(at.language.names[intent.name]), at)
    return _if_named_well(move, said, at)


def _of_an_answering_intent(intent: Intent, said: Utterance, at: Situation) -> Move | None:
    is_cut_up = at.language.commands[intent.name]["answers"] == "predictions"
    is_choosing = at.beneath.question.form is Form.OPTION
    heard = predictions.predictions_in(intent, at.beneath) if is_cut_up and is_choosing else None
    move = as_move(heard, at.beneath) or _of_an_answer(said, at)
    is_sure = not isinstance(move, _OPEN_TO_DOUBT) and (heard or len(intent.slots) == 1)
    if is_sure and all(is_tidy(at.utterance(words), at) for words in intent.slots.values()):
        return move
    sentence = at.utterance(in_a_sample(intent, at.language))
    if isinstance(move, moves.Unsure) and not is_cut_up:
        # The slot may have lost a sound to the word before it: "it's say" for "it's A".
        move = answer_in(sentence, at, only_if_sure=True) or move
    return _on_reflection(move, sentence, at)


def _if_named_well(move: Move | None, said: Utterance, at: Situation) -> Move | None:
    """ "Add sugar" and "who wants to play" have only the shape of a command."""
    if not (isinstance(move, Command) and move.name in ("add_player", "just_me") and move.names):
        return move
    from skill.language.understanding.loose_talk import of_a_newcomer

    return of_a_newcomer(move, said, at)


def _answer_or(complaint: Move, said: Utterance, at: Situation) -> Move:
    """ "Move the sofa back" names no player, but it may well be one of the card's options."""
    may_answer = not at.household.aside and at.question.form not in _FREE_FORMS
    return (answer_in(said, at, only_if_sure=True) if may_answer else None) or complaint


def _of_a_command(intent: Intent, at: Situation) -> Move | None:
    """None for a set phrase that has no meaning at the open question."""
    name, question, entry = intent.name, at.question, at.language.commands[intent.name]
    choice = at.utterance(intent.slots["choice"]) if "choice" in intent.slots else None
    is_of_the_speaker = intent.slots.get("player") in at.language.shared["speaker"]["words"]
    match name:
        case "i_said" if choice and question.reveals and (answer := answer_in(choice, at)):
            return answer
        case "correct" | "i_said":
            return corrections.correction(choice, at) if choice else Command(name="undo")
        case "rename_player" if question.form in (Form.NAME, Form.NAMES) and is_of_the_speaker:
            return None  # "My name is Maya" answers the question.
        case "one_person" | "two_people":
            return slots.regrouping(intent, at)
        case "which_options":
            return Command(name="repeat" if question.form is Form.OPTION else "options")
        case "surprise_me" if name not in question.shortcuts:
            return any_will_do(at)
        case "ready":
            return moves.Ready()
        case "yes" | "no":
            return _yes_or_no(name == "yes", at)
        case "everyone_is_here" if question.calling:
            return moves.Callers(())
        case "everyone_is_here":
            return _yes_or_no(True, at) or _GO_AHEAD
        case "does_not_count":
            is_judging = question.form is Form.YES_NO and not question.who
            return _yes_or_no(False, at) if is_judging else Command(name="undo")
    if name in COMMANDS:
        move = slots.command_in(intent, at)
        # "What is the fridge" is a question even so, and must not be tried as an answer.
        is_a_question = name == "rules" and isinstance(move, Missed)
        return moves.Noticed(Remark("no_such_topic")) if is_a_question else move
    if "otherwise" in entry and name not in question.shortcuts:
        if entry["otherwise"] in COMMANDS:
            return Command(name=entry["otherwise"])
        is_yes = entry["otherwise"] == "yes"
        if question.form is Form.OPTION and question.reveals:
            return as_move(predictions.verdict(is_yes, at), at)
        return _yes_or_no(is_yes, at)
    if name in at.beneath.question.shortcuts:
        return Shortcut(name)
    if entry.get("overrules") and at.earlier and name in at.earlier.question.shortcuts:
        return moves.Correction(Shortcut(name))
    return None


def _yes_or_no(is_yes: bool, at: Situation) -> Move | None:
    form, aside = at.question.form, at.household.aside
    if not is_yes and ((aside and form is not Form.YES_NO) or form is Form.NAME):
        return Command(name="cancel")
    if form in (Form.YES_NO, Form.READY, Form.NAMES):
        return moves.SideAnswer(is_yes) if aside else moves.Answer(is_yes)
    return _GO_AHEAD if form in (Form.GUESS, Form.NAME) else None


def _of_an_answer(said: Utterance, at: Situation) -> Move | None:
    if at.household.aside:
        return _beside_a_side_question(said, at) or _naming_a_game(said, at)
    return corrections.retraction(said, at) or _naming_a_game(said, at) or answer_in(said, at)


def _beside_a_side_question(said: Utterance, at: Situation) -> Move | None:
    heard = hear(said, at) if at.is_current else None
    to_the_side = moves.SideAnswer(heard.value) if isinstance(heard, Sure) else None
    # "No, Chloe" answers the question beneath a check, rather than the check.
    if at.question.what == "check" or not at.is_current:
        return answer_in(said, at, only_if_sure=at.is_current) or to_the_side
    is_free = at.beneath.question.form in (*_FREE_FORMS, Form.TEXT)
    return to_the_side or (None if is_free else answer_in(said, at, only_if_sure=True))


def _naming_a_game(said: Utterance, at: Situation) -> Move | None:
    """Its bare name at any moment; or with a length, as in "quick Cheese Touch", when asked."""
    if at.question.what == "game":
        lengths = {way: key for key, ways in at.language.terms["lengths"].items() for way in ways}
        if word := next((word for word in said.text.lower().split() if word in lengths), None):
            game = hear_term(at.utterance(said.text.lower().replace(word, " ", 1)), list(GAMES))
            return Command.model_validate({"name": "play", "game": game, "length": lengths[word]})
    elif at.question.form not in (Form.OPTION, Form.TEXT):
        for rules in GAMES.values():
            if said.plain == normalise(at.language.names[rules.key]):
                return Command(name="play", game=rules.key)
    return None


def _doubted(move: Move, at: Situation) -> Move:
    """What can be checked is. A yes or no cannot, since the check would be the same question."""
    if isinstance(move, moves.Answer) and not isinstance(move.value, bool):
        return moves.Unsure(move.value, described(move.value, at.beneath))
    is_safe = isinstance(move, moves.Unsure | moves.Noticed | moves.Names | moves.Ready | Missed)
    return move if is_safe else Missed()

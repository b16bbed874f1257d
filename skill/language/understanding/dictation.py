"""Words while a card is being dictated. Nearly all of them are the card's, whatever they say."""

import re

from skill.cards.card import LETTERS, YES_NO
from skill.games.question import Form
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.yes_no import hear_yes_no
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent, intents_in
from skill.party.moves import Command, Missed, Move, Noticed, SideAnswer
from skill.party.remarks import Help, Remark

_STILL_HEARD = ("cancel", "stop", "hold_on", "forget_us")
_NO_MORE = ("card_done", "ready", "everyone_is_here", "no")


def draft_at(at: Situation) -> Command | None:
    """The command that holds the card so far, if this device is being asked for it."""
    command = at.household.aside and at.household.aside.command
    return command if command and command.name == "add_card" and at.is_current else None


def dictated(given: str | Intent, draft: Command, at: Situation) -> Move:
    intents = (given,) if isinstance(given, Intent) else intents_in(given, at.language)
    for intent in intents:
        if move := _of_a_command(intent, draft, at):
            return move
    if isinstance(given, Intent):
        return Missed()
    if at.question.form is Form.YES_NO:
        heard = hear_yes_no(Utterance(given, at.language))
        return SideAnswer(heard.value) if isinstance(heard, Sure) else Missed()
    return _of_text(given.strip(), draft, at) if given.strip() else Missed()


def _of_a_command(intent: Intent, draft: Command, at: Situation) -> Move | None:
    name, count = intent.name, len(draft.draft)
    if name in _STILL_HEARD:
        return Command(name=name)
    if name == "help":
        return Noticed(Help())
    if name == "repeat":
        return draft.but(name="read_draft")
    if name == "correct" and count and (words := intent.slots.get("choice")):
        return _of_text(words, draft.but(draft=draft.draft[:-1]), at)
    if name in ("undo", "correct"):
        return draft.but(name="take_back_dictated") if count else Command(name="cancel")
    if at.question.form is Form.YES_NO:
        return SideAnswer(name == "yes") if name in YES_NO else None
    if at.question.what == "card_next_option" and name == "yes":
        return Noticed(Remark("card_go_ahead"))
    # As a first or second option, "no" is just that.
    is_enough = name in _NO_MORE and (name != "no" or at.question.what == "card_next_option")
    return draft.but(dictated=True) if count and is_enough else None


def _of_text(text: str, draft: Command, at: Situation) -> Move:
    words = at.language.shared["dictation"]
    if not draft.draft:
        # Speech comes with no capitals or punctuation.
        question = words["question"].format(text=text[0].upper() + text[1:])
        return draft.but(dictated=question if text[-1].isalnum() else text)
    given = [*draft.draft[1:], *(_listed(text, at) if len(draft.draft) == 1 else [text])]
    if [each.casefold() for each in given] == [at.language.names[term] for term in YES_NO]:
        return draft.but(draft=draft.draft[:1], dictated=True)
    if len(given) > len(draft.draft):
        return draft.but(draft=(draft.draft[0], *given), dictated=True)
    return draft.but(dictated=text)


def _listed(text: str, at: Situation) -> list[str]:
    """All the options in one breath: "tea or coffee or milk"."""
    word = re.escape(at.language.shared["grammar"]["or"].strip())
    if not re.search(rf"\s{word}\s", text):
        return [text]
    options = re.split(rf",?\s+{word}\s+|,\s+", text.rstrip(".?!"))
    return options if len(options) <= len(LETTERS) else [text]

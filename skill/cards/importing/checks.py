"""What makes a home-made card playable."""

import re
from collections.abc import Sequence

from skill.cards.card import DECKS_WITH_OPTIONS, HOME_MADE_DECKS, LETTERS, YES_NO, Card, Deck
from skill.cards.importing.decoding import unscrambled
from skill.cards.importing.errors import (
    MAX_COMEBACK,
    MAX_OPTION,
    MAX_QUESTION,
    DeckError,
    Refusal,
    quoted,
)
from skill.cards.importing.rows import tidy, without_trailing_blanks
from skill.cards.importing.vocabulary import Vocabulary
from skill.language.language import Language

# Control codes, direction overrides, and code points that XML (so SSML) cannot carry.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)")


def make_card(
    question: str,
    options: Sequence[str],
    deck: str,
    language: Language,
    comebacks: Sequence[str] = (),
) -> Card:
    """Build a card from what someone typed, or raise `DeckError`. Options may end in blanks."""
    try:
        words = Vocabulary([language])
        return with_comebacks(checked_card(question, options, deck, words), comebacks, words)
    except Refusal as refusal:
        raise DeckError(refusal.worded(language)) from None


def checked_card(question: str, options: Sequence[str], deck: str, words: Vocabulary) -> Card:
    question = tidy(unscrambled(question))
    given = _bare_options([tidy(unscrambled(option)) for option in options])
    if not question:
        raise Refusal("only_options" if given else "no_question")
    _check_text(Refusal("the_question"), question, MAX_QUESTION)
    if not any(character.isalnum() for character in question):
        raise Refusal("no_words", text=quoted(question))
    _check_options(given)
    chosen = _chosen_deck(tidy(deck), words)
    return Card(deck=chosen, question=question, options=_options_for(chosen, given, words))


def with_comebacks(card: Card, comebacks: Sequence[str], words: Vocabulary) -> Card:
    """A comeback is what the host says when the subject picks its option."""
    given = without_trailing_blanks(_or_blank(tidy(unscrambled(text))) for text in comebacks)
    if not given:
        return card
    if card.deck not in DECKS_WITH_OPTIONS:
        raise Refusal("takes_no_comebacks", deck=words.titles[card.deck])
    if len(given) > len(card.options):
        raise Refusal("stray_comeback", text=quoted(given[-1]))
    for letter, text in zip(LETTERS, given, strict=False):
        _check_text(Refusal("the_comeback", letter=letter), text, MAX_COMEBACK)
    return card.model_copy(update={"comebacks": given + ("",) * (len(card.options) - len(given))})


def _or_blank(text: str) -> str:
    return text if text.strip("-–—") else ""


def _bare_options(options: Sequence[str]) -> tuple[str, ...]:
    """Without a dash that stands for no option, or the letters of "A) tea" and "B) milk"."""
    given = without_trailing_blanks(map(_or_blank, options))
    lettered = [
        re.fullmatch(rf"\(?{letter}[.):] (.+)", option, re.IGNORECASE)
        for letter, option in zip(LETTERS, given, strict=False)
    ]
    bare = tuple(match[1] for match in lettered if match)
    return bare if len(bare) == len(given) else given


def _chosen_deck(name: str, words: Vocabulary) -> Deck:
    deck = words.deck_named(name) if name else "questions"
    choices = ", ".join(words.titles[each] for each in HOME_MADE_DECKS)
    if deck is None:
        raise Refusal("unknown_deck", text=quoted(name), choices=choices)
    if deck not in HOME_MADE_DECKS:
        raise Refusal("not_home_made", deck=words.titles[deck], choices=choices)
    return deck


def _check_text(part: Refusal, text: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal("too_long", part=part, length=len(text), limit=limit)
    if control := _CONTROL.search(text):
        raise Refusal("control_character", part=part, code=f"{ord(control[0]):04X}")
    if "\ufffd" in text:
        raise Refusal("lost_character", part=part)
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise Refusal("spreadsheet_error", part=part, text=text)


def _check_options(options: tuple[str, ...]) -> None:
    if len(options) > len(LETTERS):
        raise Refusal("fifth_option", text=quoted(next(filter(None, options[len(LETTERS) :]))))
    letters: dict[str, str] = {}
    for letter, option in zip(LETTERS, options, strict=False):
        if not option:
            raise Refusal("gap", letter=letter)
        _check_text(Refusal("the_option", letter=letter), option, MAX_OPTION)
        first = letters.setdefault(option.casefold().rstrip(".!?"), letter)
        if first != letter:
            raise Refusal("same_options", first=first, second=letter, text=quoted(option))


def _options_for(deck: Deck, options: tuple[str, ...], words: Vocabulary) -> tuple[str, ...]:
    if deck == "adverbs":
        return options
    yes_or_no = not options or words.are_yes_and_no(options)
    if deck in DECKS_WITH_OPTIONS:
        if len(options) == 1:
            raise Refusal("one_option", text=quoted(options[0]))
        return YES_NO if yes_or_no else options
    if options and not (deck == "yes_or_no" and yes_or_no):
        raise Refusal("takes_no_options", deck=words.titles[deck])
    return ()

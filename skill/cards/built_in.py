"""Reads the decks that ship with the skill.

A deck is a text file with one card a line: `number | packs | question | option | option ...`.
The number is the card's permanent ID, which households' "already seen" lists refer to.
An option may have traits and a comeback, `jump in #bold #messy >> There go the shoes.`, and an
adverb has a hint, `sadly >> Your ice cream fell.`
"""

from collections.abc import Mapping
from functools import cache

from skill.cards.card import DECKS, PACKS, YES_NO, Card, Deck, Pack
from skill.language.language import Language


@cache
def _lines(deck: Deck, language: Language) -> dict[int, tuple[str, str]]:
    """number -> (packs, text). The text is parsed only when its card is drawn."""
    lines = language.files(f"cards/{deck}.txt")[-1].read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ", maxsplit=2) for line in lines if line)
    return {int(number): (packs, text) for number, packs, text in rows}


@cache
def numbers_in(deck: Deck, pack: Pack, language: Language) -> tuple[int, ...]:
    """A pack with no cards of its own in this deck borrows the family's."""
    numbers = tuple(
        number for number, (packs, _) in _lines(deck, language).items() if pack in packs.split()
    )
    return numbers if numbers or pack == "family" else numbers_in(deck, "family", language)


def packs_in(language: Language) -> tuple[Pack, ...]:
    """Those that the language has a name for. It need not have them all."""
    return tuple(pack for pack in PACKS if pack in language.terms["packs"])


def built_in_card(deck: Deck, number: int, language: Language) -> Card:
    _, text = _lines(deck, language)[number]
    return parse_card(deck, text)


def parse_card(deck: Deck, text: str) -> Card:
    """Reads what follows the number and the packs on a line."""
    first, *rest = text.split(" | ")
    question, _, hint = first.partition(" >> ")
    if deck == "randomness":
        return Card(deck=deck, question=question, effect=rest[0])
    if not rest:
        has_options = deck in ("questions", "just_kidding")
        return Card(deck=deck, question=question, options=YES_NO if has_options else (), hint=hint)
    options, traits, comebacks = zip(*map(_parse_option, rest), strict=True)
    return Card(
        deck=deck,
        question=question,
        options=options,
        traits=traits if any(traits) else (),
        comebacks=comebacks if any(comebacks) else (),
        hint=hint,
    )


def _parse_option(text: str) -> tuple[str, list[str], str]:
    tagged, _, comeback = text.partition(" >> ")
    option, *traits = tagged.split(" #")
    return option, traits, comeback


def built_in_cards(deck: Deck, language: Language) -> Mapping[int, Card]:
    return {number: built_in_card(deck, number, language) for number in _lines(deck, language)}


def all_built_in_cards(language: Language) -> list[Card]:
    return [card for deck in DECKS for card in built_in_cards(deck, language).values()]

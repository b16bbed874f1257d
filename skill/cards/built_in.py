"""Reads the decks that ship with the skill.

A deck is a text file with one card a line: `number | packs | question | option | option ...`.
The number is the card's permanent ID, which households' "already seen" lists refer to.
"""

from collections.abc import Mapping
from functools import cache

from skill.cards.card import DECKS, YES_NO, Card, Deck, Pack
from skill.language.language import Language


@cache
def _rows(deck: Deck, language: Language) -> dict[int, list[str]]:
    lines = language.files(f"cards/{deck}.txt")[-1].read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if line)
    return {int(number): fields for number, *fields in rows}


@cache
def numbers_in(deck: Deck, pack: Pack, language: Language) -> tuple[int, ...]:
    return tuple(
        number for number, (packs, *_) in _rows(deck, language).items() if pack in packs.split()
    )


def built_in_card(deck: Deck, number: int, language: Language) -> Card:
    _, question, *rest = _rows(deck, language)[number]
    if deck == "randomness":
        return Card(deck=deck, question=question, effect=rest[0])
    if not rest and deck in ("questions", "just_kidding"):
        return Card(deck=deck, question=question, options=YES_NO)
    return Card(deck=deck, question=question, options=tuple(rest))


def built_in_cards(deck: Deck, language: Language) -> Mapping[int, Card]:
    return {number: built_in_card(deck, number, language) for number in _rows(deck, language)}


def all_built_in_cards(language: Language) -> list[Card]:
    return [card for deck in DECKS for card in built_in_cards(deck, language).values()]

"""The decks of every language that has cards, read as their writers see them."""

import re
from functools import cache
from typing import NamedTuple

import pytest

from skill.cards.built_in import packs_in, parse_card
from skill.cards.card import DECKS, Card
from skill.language.catalogue import FOLDER, language_for

LANGUAGES = sorted(folder.parent.name for folder in FOLDER.glob("*/cards"))
in_every_language = pytest.mark.parametrize("language", LANGUAGES)
WITH_OPTIONS = ("questions", "just_kidding")


class Line(NamedTuple):
    number: int
    packs: list[str]
    card: Card


@cache
def lines_of(language, deck):
    text = (FOLDER / language / "cards" / f"{deck}.txt").read_text(encoding="utf-8")
    rows = (line.split(" | ", maxsplit=2) for line in text.splitlines() if line)
    return [
        Line(int(number), packs.split(), parse_card(deck, rest)) for number, packs, rest in rows
    ]


def cards_of(language, *decks, pack=None):
    """The cards of these decks, or of all of them."""
    lines = (line for deck in decks or DECKS for line in lines_of(language, deck))
    return [line.card for line in lines if pack is None or pack in line.packs]


def words_of(text):
    return re.findall(r"[\w{}]+(?:['’]\w+)*", text.casefold())


def packs_of(language):
    return packs_in(language_for(language))

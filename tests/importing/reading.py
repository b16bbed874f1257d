"""The importer, as an English-speaking household meets it."""

import pytest

from skill.cards import importing
from tests.support.english import ENGLISH


def reading(data, filename=""):
    data = data.encode() if isinstance(data, str) else data
    return importing.read_cards(data, filename, [ENGLISH])


def read_cards(data, filename=""):
    return reading(data, filename).cards


def refusal(data, filename=""):
    with pytest.raises(importing.DeckError) as caught:
        reading(data, filename)
    return str(caught.value)


def make_card(question, options, deck="", comebacks=()):
    return importing.make_card(question, options, deck, ENGLISH, comebacks)

"""The importer, as an English-speaking household meets it."""

from skill.cards import importing
from skill.language.catalogue import language_for

ENGLISH = language_for("en-US")


def read_cards(data, filename=""):
    return importing.read_cards(data, filename, ENGLISH)


def make_card(question, options, deck=""):
    return importing.make_card(question, options, deck, ENGLISH)

from skill.language.catalogue import language_for
from skill.language.hearing.options import card
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import vocabulary

ENGLISH = language_for("en-US")
VOCAB = vocabulary(ENGLISH)


def spoken(text):
    return Utterance(text, ENGLISH)


def hear_option(said, options):
    return card(VOCAB, tuple(options)).hear(said.words)

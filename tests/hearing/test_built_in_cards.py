"""Every built-in card can be answered by ear."""

import re

import pytest

from skill.cards.built_in import built_in_cards
from skill.cards.card import PLAYERS
from skill.language.hearing.free_answers import guess_is_right, hear_guess
from skill.language.hearing.pieces import is_talk
from skill.language.hearing.predictions import hear_predictions
from skill.language.hearing.result import Sure
from tests.hearing.english import ENGLISH, VOCAB, hear_option, spoken

CARDS = {
    card.options
    for deck in ("questions", "just_kidding")
    for card in built_in_cards(deck, ENGLISH).values()
} - {(PLAYERS,)}
OPTIONS = [(options, index) for options in sorted(CARDS) for index in range(len(options))]
POSITIONS = {"first", "second", "third", "last", "final", "top", "middle", "bottom"}
ADVERBS = [(card.question, *card.options) for card in built_in_cards("adverbs", ENGLISH).values()]


@pytest.mark.parametrize(
    "sentence", ["{option}", "um {mine} please", "I think {letter}", "{letter}, {option}"]
)
def test_every_option_is_heard_as_itself(sentence):
    missed = []
    for options, index in OPTIONS:
        option = options[index]
        mine = re.sub(r"\byour(?!s\b)", "my", option)
        said = sentence.format(option=option, mine=mine, letter="ABCD"[index])
        if hear_option(spoken(said), options) != Sure(index):
            missed.append((said, options))
    assert missed == []


def test_every_option_can_be_predicted_by_name():
    table = {"predictors": ["Ana", "Ben"], "asked": "Ana", "subject": "Leo", "made": {}, "last": 0}
    missed = [
        options[index]
        for options, index in OPTIONS
        if hear_predictions(spoken(f"Ben says {options[index]} and Ana says A"), options, **table)
        != Sure({"Ben": index, "Ana": 0})
    ]
    assert missed == []


def test_every_option_is_heard_by_its_most_telling_word():
    missed = []
    for options, index in OPTIONS:
        others = {
            VOCAB.stem(word)
            for other in options
            if other != options[index]
            for word in VOCAB.split(other)
        }
        own = [word for word in VOCAB.split(options[index]) if VOCAB.stem(word) not in others]
        # A word like "final" may as well be a position, so there Alexa rightly checks.
        own = [word for word in own if not is_talk(VOCAB, (word,)) and word not in POSITIONS]
        telling = max(own, key=len, default=None)
        if telling and hear_option(spoken(telling), options) != Sure(index):
            missed.append((telling, options))
    assert missed == []


def test_every_word_that_counts_for_an_adverb_is_a_right_guess():
    for accepted in ADVERBS:
        for word in accepted:
            for said in (word, f"is it {word}"):
                assert guess_is_right(hear_guess(spoken(said)) or "", accepted, ENGLISH), said


def test_no_adverb_is_right_for_a_card_that_does_not_list_it():
    for accepted in ADVERBS:
        for other, *_ in ADVERBS:
            assert guess_is_right(other, accepted, ENGLISH) == (other in accepted), other

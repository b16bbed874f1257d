"""What every card that ships must be. Hearing each option is tested in tests/hearing."""

import re
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from skill.cards.built_in import all_built_in_cards, built_in_cards, numbers_in
from skill.cards.card import DECKS, PACKS, YES_NO
from skill.language.hearing.words import normalise
from tests.support.english import ENGLISH

FEWEST = {
    "questions": 450,
    "just_kidding": 50,
    "who_said_what": 130,
    "yes_or_no": 130,
    "great_minds": 130,
    "adverbs": 70,
    "randomness": 40,
}
# About four default games of each.
FEWEST_IN_A_PACK = dict.fromkeys(DECKS, 28) | {"questions": 70, "just_kidding": 12}
EFFECTS = {
    *("forward", "back", "others_forward", "others_back", "trade"),
    *("take_cheese", "give_cheese", "miss_turn", "extra_turn"),
}
CARDS = all_built_in_cards(ENGLISH)


@pytest.mark.parametrize("deck", DECKS)
def test_each_deck_and_pack_is_big_enough(deck):
    assert len(built_in_cards(deck, ENGLISH)) >= FEWEST.get(deck, 40)
    assert min(len(numbers_in(deck, pack, ENGLISH)) for pack in PACKS) >= FEWEST_IN_A_PACK[deck]


@pytest.mark.parametrize("deck", DECKS)
def test_numbers_are_unique_and_packs_are_known(deck):
    rows = [
        line.split(" | ") for line in ENGLISH.files(f"cards/{deck}.txt")[0].read_text().splitlines()
    ]
    assert len({row[0] for row in rows}) == len(rows)
    assert {pack for row in rows for pack in row[1].split()} == set(PACKS)


def test_cards_are_short_enough_for_the_ear():
    assert not [card for card in CARDS if len(card.question.split()) > 25]
    assert not [option for card in CARDS for option in card.options if len(option.split()) > 7]


def test_a_just_kidding_card_has_the_shape_of_a_real_one():
    for card in (card for card in CARDS if card.deck in ("questions", "just_kidding")):
        assert card.question.endswith("?"), card
        assert 2 <= len(set(card.options)) == len(card.options) <= 4, card


def test_no_shape_of_card_is_safe_from_being_a_joke():
    real, jokes = (
        {(len(card.options), card.options == YES_NO) for card in CARDS if card.deck == deck}
        for deck in ("questions", "just_kidding")
    )
    assert real == jokes


def test_every_randomness_effect_is_known_and_is_in_the_deck():
    effects = [card.effect for card in built_in_cards("randomness", ENGLISH).values()]
    assert {effect.split()[0] for effect in effects} == EFFECTS
    for effect in effects:
        assert bool(re.search(r" [123]$", effect)) == ("forward" in effect or "back" in effect)


def test_no_word_counts_for_two_adverbs():
    cards = built_in_cards("adverbs", ENGLISH).values()
    words = [word for card in cards for word in (card.question, *card.options)]
    assert all(card.options for card in cards)
    assert len(set(words)) == len(words)


def near_duplicates(questions):
    """Pairs that share most of their longer words, or most of their wording."""
    words = {question: normalise(question).split() for question in questions}
    telling = {question: {w for w in words[question] if len(w) > 3} for question in questions}
    for first, second in combinations(questions, 2):
        shared = len(telling[first] & telling[second])
        if shared >= 2 and (
            shared / len(telling[first] | telling[second]) > 0.6
            or SequenceMatcher(None, words[first], words[second]).ratio() > 0.75
        ):
            yield first, second


def test_no_two_cards_are_nearly_the_same():
    assert not list(near_duplicates([card.question for card in CARDS]))


def test_a_filled_in_template_would_be_caught():
    template = "You find a {} asleep in your bathtub. What do you do?"
    assert list(near_duplicates([template.format("goat"), template.format("penguin")]))

"""What every card that ships must be. Hearing each option is tested in tests/hearing."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from skill.cards.card import DECKS, OTHER, PLAYER, PLAYERS, YES_NO
from tests.cards.decks import (
    WITH_OPTIONS,
    cards_of,
    in_every_language,
    lines_of,
    packs_of,
    words_of,
)

pytestmark = in_every_language

FEWEST = {
    "questions": 600,
    "just_kidding": 70,
    "who_said_what": 130,
    "yes_or_no": 130,
    "great_minds": 130,
    "adverbs": 70,
    "randomness": 40,
}
# A language other than English may be smaller, and lack some packs.
FEWEST_ELSEWHERE = dict.fromkeys(DECKS, 28) | {"questions": 250}
# About four default games of each.
FEWEST_IN_A_PACK = dict.fromkeys(DECKS, 28) | {"questions": 70, "just_kidding": 12}
EFFECTS = {
    *("forward", "back", "others_forward", "others_back", "trade"),
    *("take_cheese", "give_cheese", "miss_turn", "extra_turn"),
}
GAPS = {
    "questions": {OTHER},
    "just_kidding": {OTHER},
    "who_said_what": {PLAYER},
    "yes_or_no": {PLAYER},
    "great_minds": {PLAYER, OTHER},
}


def packs_in(language, deck):
    """Cheese Touch needs three players, so its decks have nothing for couples."""
    return {pack for pack in packs_of(language) if deck in WITH_OPTIONS or pack != "couples"}


@pytest.mark.parametrize("deck", DECKS)
def test_each_deck_and_pack_is_big_enough(language, deck):
    assert len(cards_of(language, deck)) >= (FEWEST if language == "en" else FEWEST_ELSEWHERE)[deck]
    for pack in packs_in(language, deck):
        assert len(cards_of(language, deck, pack=pack)) >= FEWEST_IN_A_PACK[deck], pack


@pytest.mark.parametrize("deck", DECKS)
def test_numbers_are_unique_and_packs_are_known(language, deck):
    lines = lines_of(language, deck)
    assert len({line.number for line in lines}) == len(lines)
    assert {pack for line in lines for pack in line.packs} == packs_in(language, deck)


def test_cards_are_short_enough_for_the_ear(language):
    cards = cards_of(language)
    assert not [card for card in cards if len(card.question.split()) > 25]
    assert not [option for card in cards for option in card.options if len(option.split()) > 7]


def test_no_markup_is_left_to_be_read_aloud(language):
    for card in cards_of(language):
        spoken = (card.question, card.hint, *card.options, *card.comebacks)
        assert not re.search(r"[#<>|]", "".join(spoken)), card


def test_a_question_has_two_to_four_options_or_the_players(language):
    for card in cards_of(language, *WITH_OPTIONS):
        assert card.question.endswith("?"), card
        if card.options != (PLAYERS,):
            assert 2 <= len(set(card.options)) == len(card.options) <= 4, card


def test_a_yes_or_no_card_lists_just_those_two_in_order(language):
    for card in cards_of(language, *WITH_OPTIONS):
        assert card.options == YES_NO or not set(card.options) & set(YES_NO), card


def test_no_shape_of_card_is_safe_from_being_a_joke(language):
    real, jokes = (
        {(len(card.options), card.options == YES_NO, card.about_players) for card in cards}
        for cards in (cards_of(language, deck) for deck in WITH_OPTIONS)
    )
    assert real <= jokes


@pytest.mark.parametrize("deck", DECKS)
def test_a_card_has_only_the_gaps_that_its_deck_can_fill(language, deck):
    for card in cards_of(language, deck):
        assert set(re.findall(r"\{.*?\}", card.question)) <= GAPS.get(deck, set()), card
        if card.options == (PLAYERS,):
            assert deck in WITH_OPTIONS and OTHER not in card.question, card
            assert not card.traits and not card.comebacks, card
        else:
            assert "{" not in "".join((card.hint, *card.options, *card.comebacks)), card


def test_two_people_are_never_asked_to_choose_among_the_others(language):
    couples = cards_of(language, *WITH_OPTIONS, pack="couples")
    assert not [card for card in couples if PLAYERS in card.options]


def test_both_games_ask_about_the_people_who_are_there(language):
    def about_players(*decks):
        lines = (line for deck in decks for line in lines_of(language, deck))
        return sum(line.card.about_players and line.packs != ["couples"] for line in lines)

    assert about_players("questions") >= (95 if language == "en" else 30)
    assert about_players("who_said_what", "yes_or_no", "great_minds") >= (
        25 if language == "en" else 20
    )


@pytest.mark.parametrize("part", [slice(3), slice(-3, None)], ids=["opening", "ending"])
@pytest.mark.parametrize("deck", DECKS)
def test_no_three_words_open_or_end_too_many_cards(language, deck, part):
    cards = cards_of(language, deck)
    phrases = Counter(" ".join(words_of(card.question)[part]) for card in cards)
    [(phrase, count)] = phrases.most_common(1)
    assert count / len(cards) <= (0.2 if deck == "yes_or_no" else 0.1), phrase


def test_every_randomness_effect_is_known_and_is_in_the_deck(language):
    effects = [card.effect for card in cards_of(language, "randomness")]
    assert {effect.split()[0] for effect in effects} == EFFECTS
    for effect in effects:
        assert bool(re.search(r" [123]$", effect)) == ("forward" in effect or "back" in effect)


def test_no_word_counts_for_two_adverbs(language):
    cards = cards_of(language, "adverbs")
    words = [word for card in cards for word in (card.question, *card.options)]
    assert all(card.options for card in cards)
    assert len(set(words)) == len(words)


def test_every_adverb_has_a_hint_that_does_not_say_it(language):
    for card in cards_of(language, "adverbs"):
        assert card.hint, card
        assert not {card.question, *card.options} & set(words_of(card.hint)), card


def near_duplicates(questions):
    """Pairs that share most of their longer words, or most of their wording."""
    words = {question: words_of(question) for question in questions}
    telling = {question: {w for w in words[question] if len(w) > 3} for question in questions}
    for first, second in combinations(questions, 2):
        shared = len(telling[first] & telling[second])
        if shared >= 2 and (
            shared / len(telling[first] | telling[second]) > 0.6
            or SequenceMatcher(None, words[first], words[second]).ratio() > 0.75
        ):
            yield first, second


def test_no_two_cards_are_nearly_the_same(language):
    assert not list(near_duplicates([card.question for card in cards_of(language)]))


def test_a_card_with_one_word_changed_would_be_caught(language):
    question = max((card.question for card in cards_of(language)), key=len)
    assert list(near_duplicates([question, "Penguins " + question.split(maxsplit=1)[1]]))

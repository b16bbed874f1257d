"""What the questions give the guest to learn from, and the host to say."""

from collections import Counter

import pytest

from skill.cards.card import PACKS, PLAYERS, TRAITS, YES_NO
from tests.cards.decks import cards_of, in_every_language, words_of

pytestmark = in_every_language

OPPOSITES = [set(pair) for pair in zip(TRAITS[::2], TRAITS[1::2], strict=True)]


def comebacks_in(language):
    return [said for card in cards_of(language, "questions") for said in card.comebacks if said]


@pytest.mark.parametrize("pack", PACKS)
def test_most_questions_in_every_pack_have_traits(language, pack):
    cards = cards_of(language, "questions", pack=pack)
    written = [card for card in cards if card.options not in (YES_NO, (PLAYERS,))]
    assert sum(bool(card.traits) for card in written) >= 0.85 * len(written)


def test_an_option_has_at_most_two_traits_and_they_agree(language):
    for card in cards_of(language, "questions"):
        for traits in card.traits:
            assert len(set(traits)) == len(traits) <= 2, card
            assert set(traits) not in OPPOSITES, card


def test_traits_tell_a_cards_options_apart(language):
    for card in cards_of(language, "questions"):
        assert len(set(map(frozenset, card.traits))) == len(card.traits), card


def test_no_trait_is_rare_or_everywhere(language):
    cards = cards_of(language, "questions")
    uses = Counter(trait for card in cards for traits in card.traits for trait in traits)
    even_share = uses.total() / len(TRAITS)
    assert not [trait for trait in TRAITS if not 0.7 < uses[trait] / even_share < 1.4], uses


def test_there_are_plenty_of_comebacks(language):
    comebacks, cards = (660, 380) if language == "en" else (200, 150)
    assert len(comebacks_in(language)) >= comebacks
    assert sum(bool(card.comebacks) for card in cards_of(language, "questions")) >= cards


def test_a_comeback_is_short_and_asks_nothing(language):
    """A reply has one question, and it is the one that Alexa wants answered."""
    for said in comebacks_in(language):
        assert len(said.split()) <= 14 and said.endswith((".", "!")) and "?" not in said, said


def test_comebacks_neither_repeat_nor_follow_a_formula(language):
    comebacks = comebacks_in(language)
    assert len(set(comebacks)) == len(comebacks)
    [(opening, count)] = Counter(tuple(words_of(said)[:3]) for said in comebacks).most_common(1)
    assert count <= 0.02 * len(comebacks), opening


def test_a_joke_card_is_never_answered_so_it_has_neither(language):
    assert not [
        card for card in cards_of(language, "just_kidding") if card.traits or card.comebacks
    ]

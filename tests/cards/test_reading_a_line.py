"""How a line of a built-in deck becomes a card."""

import pytest

from skill.cards.built_in import built_in_card, numbers_in, parse_card
from skill.cards.card import DECKS, YES_NO, Card
from tests.cards.decks import lines_of
from tests.support.english import ENGLISH


@pytest.mark.parametrize(
    ("deck", "text", "fields"),
    [
        ("questions", "Q? | tea | cake", {"options": ("tea", "cake")}),
        ("questions", "Q?", {"options": YES_NO}),
        ("just_kidding", "Q?", {"options": YES_NO}),
        (
            "questions",
            "Q? | jump #bold #messy | wait",
            {"options": ("jump", "wait"), "traits": (("bold", "messy"), ())},
        ),
        (
            "questions",
            "Q? | jump | wait >> Still waiting.",
            {"options": ("jump", "wait"), "comebacks": ("", "Still waiting.")},
        ),
        (
            "questions",
            "Q? | yes #bold >> Brave. | no #careful",
            {"options": YES_NO, "traits": (("bold",), ("careful",)), "comebacks": ("Brave.", "")},
        ),
        ("adverbs", "Q? >> A hint. | sad", {"options": ("sad",), "hint": "A hint."}),
        ("great_minds", "Q?", {}),
        ("randomness", "Q? | forward 2", {"effect": "forward 2"}),
    ],
)
def test_each_part_of_a_line_finds_its_field(deck, text, fields):
    assert parse_card(deck, text) == Card(deck=deck, question="Q?", **fields)


def test_an_unknown_trait_is_refused_by_name():
    with pytest.raises(ValueError, match="brave"):
        parse_card("questions", "Q? | jump #brave | wait")


@pytest.mark.parametrize(
    ("deck", "text", "about_players"),
    [
        ("questions", "Would you trust {other}?", True),
        ("questions", "Who snores? | {players}", True),
        ("who_said_what", "What is {player} hiding?", True),
        ("questions", "Which other player snores? | you | the players", False),
    ],
)
def test_a_card_with_a_gap_for_a_name_is_about_players(deck, text, about_players):
    assert parse_card(deck, text).about_players is about_players


@pytest.mark.parametrize("deck", DECKS)
def test_a_pack_deals_the_cards_that_name_it(deck):
    dealt = [built_in_card(deck, number, ENGLISH) for number in numbers_in(deck, "kids", ENGLISH)]
    assert dealt == [line.card for line in lines_of("en", deck) if "kids" in line.packs]


def test_a_pack_with_nothing_in_a_deck_borrows_the_familys_cards():
    assert numbers_in("adverbs", "couples", ENGLISH) == numbers_in("adverbs", "family", ENGLISH)
    own, familys = (numbers_in("questions", pack, ENGLISH) for pack in ("couples", "family"))
    assert own != familys

from skill.cards.built_in import numbers_in
from skill.games.dealer import Dealer
from tests.support.english import ENGLISH, SHELF


def deal(dealer, count, deck="questions"):
    cards = []
    for _ in range(count):
        card, dealer = dealer.draw(deck, SHELF)
        cards.append(card)
    return cards, dealer


def test_no_card_repeats_until_its_deck_is_used_up():
    size = len(numbers_in("questions", "family", ENGLISH))
    cards, _ = deal(Dealer(seed="a"), 2 * size)
    assert len(set(cards[:size])) == len(set(cards[size:])) == size


def test_a_card_seen_in_one_pack_is_not_dealt_again_from_another():
    kids, dealer = deal(Dealer(seed="a", pack="kids"), 60)
    family, _ = deal(dealer.but(pack="family"), 200)
    assert not set(kids) & set(family)


def test_the_same_seed_deals_the_same_cards_and_another_does_not():
    first, again, other = (deal(Dealer(seed=seed), 5)[0] for seed in "aab")
    assert first == again != other

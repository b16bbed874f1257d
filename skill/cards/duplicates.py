"""Finds the cards that a family has written twice."""

from collections.abc import Iterable, Iterator, Mapping

from skill.cards.card import Card


def duplicates(new: Iterable[Card], decks: Mapping[str, list[Card]]) -> Iterator[tuple[Card, str]]:
    """Each new card that has a double, and the double's deck. `decks` hold the new cards too."""
    holders: dict[tuple[str, str], list[str]] = {}
    for name, cards in decks.items():
        for mark in (mark for card in cards for mark in _marks(card)):
            holders.setdefault(mark, []).append(name)
    for card in new:
        if found := next((holders[m] for m in _marks(card) if len(holders.get(m, ())) > 1), None):
            yield card, found[0]


def _marks(card: Card) -> set[tuple[str, str]]:
    """One question with quite different options, such as "Would you rather?", is another card."""
    return {(_bare(card.question), _bare(option)) for option in card.options or ("",)}


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text

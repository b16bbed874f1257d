"""What a person's choices say about them. The guest predicts from this."""

from collections.abc import Sequence

from skill.cards.card import TRAITS, Card, Trait

# For each of TRAITS: how often the person's choice leaned that way.
Tastes = tuple[int, ...]
NONE: Tastes = (0,) * len(TRAITS)


def opposite(trait: Trait) -> Trait:
    return TRAITS[TRAITS.index(trait) ^ 1]


def shown_by(card: Card, choice: int) -> Tastes:
    """A choice shows a trait if it has more of it than the card's options do on average."""

    def leans(trait: Trait) -> bool:
        has = [(trait in option) - (opposite(trait) in option) for option in card.traits]
        return has[choice] * len(has) > sum(has)

    return tuple(int(leans(trait)) for trait in TRAITS) if card.traits else NONE


def added(first: Tastes, second: Tastes) -> Tastes:
    return tuple(a + b for a, b in zip(first, second, strict=True))


def leaning(tastes: Tastes, trait: Trait) -> float:
    """From -1, for always its opposite, to 1. A few choices count for less than many."""
    for_it, against = tastes[TRAITS.index(trait)], tastes[TRAITS.index(opposite(trait))]
    return (for_it - against) / (for_it + against + 2)


def appeal(option: Sequence[Trait], tastes: Tastes) -> float:
    return sum(leaning(tastes, trait) for trait in option)

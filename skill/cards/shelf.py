"""Where a game's cards come from: the built-in decks and a household's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from skill.cards.built_in import built_in_card, numbers_in, packs_in
from skill.cards.card import PACKS, Card, Deck, Pack
from skill.language.language import Language


@dataclass(frozen=True)
class Pile:
    """Numbered cards to draw from. `name` is what the list of seen numbers is kept under."""

    name: str
    numbers: Sequence[int]
    card: Callable[[int], Card]


@dataclass(frozen=True)
class Shelf:
    built_in: Callable[[Deck, Pack], Pile]
    own: Mapping[Deck, Sequence[Pile]] = field(default_factory=dict)
    packs: tuple[Pack, ...] = PACKS


def shelf_of(language: Language) -> Shelf:
    def pile(deck: Deck, pack: Pack) -> Pile:
        card = partial(built_in_card, deck, language=language)
        return Pile(f"{language.code}:{deck}", numbers_in(deck, pack, language), card)

    return Shelf(pile, packs=packs_in(language))


class MissingCards(Exception):
    """A pile's cards cannot be had."""

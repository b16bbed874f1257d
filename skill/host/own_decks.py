"""A household's own decks: adding and removing them, and laying them out for the dealer."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from skill.cards.card import DECKS, Card, Deck
from skill.cards.shelf import Pile, Shelf, shelf_of
from skill.host.deck_pages import MissingCards as MissingCards
from skill.host.deck_pages import OwnDeckError as OwnDeckError
from skill.host.deck_pages import Pages
from skill.host.document import TooNew, Unreadable
from skill.host.households import Households
from skill.language.language import Language
from skill.party.household import Household, OwnDeck
from skill.store.deadline import within
from skill.store.items import Conflict, StoreError

MAX_DECKS = 20
MAX_CARDS = 10_000
MAX_NAME_LENGTH = 60
# Renewing may take this much of a turn's time. What is left over waits for the next turn.
RENEWAL_SECONDS = 0.7
_ATTEMPTS = 20


class OwnDecks:
    def __init__(self, households: Households) -> None:
        self._households = households
        self._pages = Pages(households.store)

    def listed(self, key: str) -> list[OwnDeck]:
        try:
            return list(self._households.load(key).own_decks)
        except Unreadable as error:
            raise _unreadable(error) from error

    def cards(self, key: str, name: str) -> list[Card]:
        return self._pages.cards(self._named(key, name))

    def add(self, key: str, name: str, cards: Sequence[Card], append: bool = False) -> bool:
        """Store a deck, whole or not at all. True if it replaced one of the same name."""
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise OwnDeckError("deck_name", limit=MAX_NAME_LENGTH)
        if not cards:
            raise OwnDeckError("deck_empty")
        for attempt in range(_ATTEMPTS):
            decks = self.listed(key)
            old = _find(decks, name)
            try:
                everything = [*self._pages.cards(old), *cards] if old and append else list(cards)
            except MissingCards:
                if _edition(_find(self.listed(key), name)) == _edition(old):
                    raise
                continue  # Someone else has just replaced those pages.
            _check_room([deck for deck in decks if deck is not old], len(everything))
            new = self._pages.write(name, everything, int(self._households.clock()))
            try:
                if self._change(key, partial(_swapped, old, new, append)):
                    return old is not None and not append
            except OwnDeckError:
                self._pages.discard(new)
                raise
            self._pages.discard(new)
            time.sleep(random.uniform(0, 0.02 * attempt))
        raise OwnDeckError("deck_busy")

    def remove(self, key: str, name: str) -> None:
        self._named(key, name)

        def without_it(household: Household) -> tuple[Household, bool]:
            gone = _find(household.own_decks, name)
            return household.but(own_decks=tuple(d for d in household.own_decks if d != gone)), True

        self._change(key, without_it)

    def shelf(self, household: Household, language: Language) -> Shelf:
        """A page is read only when one of its cards is drawn."""
        piles: dict[Deck, list[Pile]] = {}
        for own in household.own_decks:
            first = 0
            for deck in DECKS:
                if count := own.counts.get(deck, 0):
                    card = partial(self._pages.card, own, first)
                    piles.setdefault(deck, []).append(
                        Pile(f"{own.number}/{deck}", range(count), card)
                    )
                    first += count
        return Shelf(shelf_of(language).built_in, piles)

    def renewed(self, household: Household) -> Household:
        """Put off the decks' expiry, to keep up with the household's. It never fails a turn."""
        if not household.own_decks:
            return household
        now = int(self._households.clock())
        decks = list(household.own_decks)
        with within(RENEWAL_SECONDS), suppress(StoreError, Conflict):
            for place, deck in enumerate(decks):
                decks[place] = self._pages.renewed(deck, now)
        return household.but(own_decks=tuple(decks))

    def _change(self, key: str, change: Callable[[Household], tuple[Household, bool]]) -> bool:
        """Pages that the household no longer lists are deleted once it is saved."""

        def and_renew(household: Household) -> tuple[Household, bool]:
            changed, is_done = change(household)
            return self.renewed(changed) if is_done else household, is_done

        try:
            return self._households.change(key, and_renew)
        except Unreadable as error:
            raise _unreadable(error) from error

    def _named(self, key: str, name: str) -> OwnDeck:
        decks = self.listed(key)
        if found := _find(decks, name):
            return found
        known = ", ".join(deck.name for deck in decks)
        raise OwnDeckError("deck_unknown" if decks else "no_decks", name=name, known=known)


def _unreadable(error: Unreadable) -> OwnDeckError:
    return OwnDeckError("too_new" if isinstance(error, TooNew) else "damaged")


def _find(decks: Sequence[OwnDeck], name: str) -> OwnDeck | None:
    return next((deck for deck in decks if deck.name.casefold() == name.casefold()), None)


def _edition(deck: OwnDeck | None) -> str | None:
    return deck.edition if deck else None


def _check_room(others: Sequence[OwnDeck], size: int) -> None:
    if len(others) >= MAX_DECKS:
        raise OwnDeckError("too_many_decks", limit=MAX_DECKS)
    if size + sum(deck.size for deck in others) > MAX_CARDS:
        raise OwnDeckError("too_many_cards", limit=MAX_CARDS)


def _swapped(
    old: OwnDeck | None, new: OwnDeck, append: bool, household: Household
) -> tuple[Household, bool]:
    """List `new` in place of `old`, unless someone has changed that deck in the meantime."""
    current = _find(household.own_decks, new.name)
    if _edition(current) != _edition(old):
        return household, False
    others = [deck for deck in household.own_decks if deck is not current]
    _check_room(others, new.size)
    added = household.decks_ever_added + 1
    new = new.but(number=old.number if old and append else added)
    return household.but(own_decks=(*others, new), decks_ever_added=added), True

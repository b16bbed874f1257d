"""A household's own decks: changing them, and laying them out for the dealer."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from skill.cards.card import DECKS, Card, Deck
from skill.cards.shelf import Pile, Shelf, shelf_of
from skill.host.deck_pages import Entry, Pages
from skill.host.deck_pages import MissingCards as MissingCards
from skill.host.deck_pages import OwnDeckError as OwnDeckError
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

    def entries(self, key: str, name: str) -> list[Entry]:
        return self._pages.entries(self._named(key, name))

    def cards(self, key: str, name: str) -> list[Card]:
        return [entry.card for entry in self.entries(key, name)]

    def may_change(self, deck: OwnDeck, author: str) -> bool:
        """The household may change any deck, and a phone only one that is all its own."""
        with suppress(MissingCards):
            return not author or all(e.author == author for e in self._pages.unordered(deck))
        return False

    def add(
        self,
        key: str,
        name: str,
        cards: Sequence[Card],
        append: bool = False,
        *,
        may_replace: bool = True,
        author: str = "",
    ) -> bool:
        """Store a deck, whole or not at all. True if it replaced one of the same name."""
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise OwnDeckError("deck_name", limit=MAX_NAME_LENGTH)
        if not cards:
            raise OwnDeckError("deck_empty")
        added = [Entry(card, author) for card in cards]

        def revised(old: OwnDeck | None) -> list[Entry]:
            if old and append:
                return [*self._pages.entries(old), *added]
            if old and not self.may_change(old, author):
                raise OwnDeckError("name_is_anothers", name=old.name)
            if old and not may_replace:
                raise OwnDeckError("name_is_taken", name=old.name)
            return added

        return self._rewrite(key, name, revised, keeps_seen=append) and not append

    def revised(
        self, household: Household, name: str, revise: Callable[[list[Entry]], list[Entry]]
    ) -> tuple[Household, OwnDeck]:
        """For a household that is about to be saved anyway. Also gives the edition written."""
        old = _find(household.own_decks, name)
        entries = revise(self._pages.entries(old) if old else [])
        if entries:
            _check_room([deck for deck in household.own_decks if deck is not old], len(entries))
        new = self._pages.write(old.name if old else name, entries, int(self._households.clock()))
        return _swapped(old, new, True, household)[0], new

    def discard(self, edition: OwnDeck) -> None:
        self._pages.discard(edition)

    def change_card(
        self, key: str, name: str, card_id: str, new: Card | None, author: str = ""
    ) -> None:
        """With no new card, it is removed, and so is a deck that has no other."""

        def revised(old: OwnDeck | None) -> list[Entry]:
            entries = self._pages.entries(old) if old else []
            at = next((at for at, entry in enumerate(entries) if entry.id == card_id), None)
            if at is None:
                raise OwnDeckError("card_is_gone")
            if not entries[at].may_be_changed_by(author):
                raise OwnDeckError("not_yours")
            entries[at : at + 1] = [entries[at]._replace(card=new)] if new else []
            return entries

        self._rewrite(key, name, revised, keeps_seen=True)

    def remove(self, key: str, name: str, author: str = "") -> None:
        self._named(key, name)

        def revised(old: OwnDeck | None) -> list[Entry]:
            if old and not self.may_change(old, author):
                raise OwnDeckError("not_yours")
            return []

        self._rewrite(key, name, revised, keeps_seen=False)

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
        return replace(shelf_of(language), own=piles)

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

    def _rewrite(
        self,
        key: str,
        name: str,
        revised: Callable[[OwnDeck | None], list[Entry]],
        keeps_seen: bool,
    ) -> bool:
        """Write a new edition, or remove a deck left empty. True if there was an old one."""
        for attempt in range(_ATTEMPTS):
            decks = self.listed(key)
            old = _find(decks, name)
            try:
                entries = revised(old)
            except MissingCards:
                if _edition(_find(self.listed(key), name)) == _edition(old):
                    raise
                continue  # Someone else has just replaced those pages.
            if entries:
                _check_room([deck for deck in decks if deck is not old], len(entries))
            new = self._pages.write(name, entries, int(self._households.clock()))
            try:
                if self._change(key, partial(_swapped, old, new, keeps_seen)):
                    return old is not None
            except OwnDeckError:
                self._pages.discard(new)
                raise
            self._pages.discard(new)
            time.sleep(random.uniform(0, 0.02 * attempt))
        raise OwnDeckError("deck_busy")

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
    old: OwnDeck | None, new: OwnDeck, keeps_seen: bool, household: Household
) -> tuple[Household, bool]:
    """List `new` in place of `old`, unless someone has changed that deck in the meantime."""
    current = _find(household.own_decks, new.name)
    if _edition(current) != _edition(old):
        return household, False
    others = [deck for deck in household.own_decks if deck is not current]
    if not new.size:
        return household.but(own_decks=tuple(others)), True
    _check_room(others, new.size)
    added = household.decks_ever_added + 1
    # Seen cards are remembered by their places, which a removal shifts.
    is_in_place = old and all(new.counts.get(kind, 0) >= n for kind, n in old.counts.items())
    new = new.but(number=old.number if old and keeps_seen and is_in_place else added)
    return household.but(own_decks=(*others, new), decks_ever_added=added), True

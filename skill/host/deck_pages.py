"""A home-made deck's cards, kept a page at a time in items of their own."""

import hashlib
import json
import random
import secrets
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from skill.cards import shelf
from skill.cards.card import DECKS, Card
from skill.host.document import YEAR
from skill.language.catalogue import DEFAULT_LOCALE, language_for
from skill.language.language import Language
from skill.party.household import OwnDeck
from skill.store.items import Item, Store, StoreError

# Two hundred of the longest cards allowed still fit in a DynamoDB item.
CARDS_A_PAGE = 200
# In format 1, a row has no author.
PAGE_FORMAT = 2
# Pages outlive their household by up to this long, so they need renewing only once a month.
GRACE = 30 * 24 * 3600


class OwnDeckError(Exception):
    """One of the [refusals] in a language's pages, with what fills its gaps."""

    def __init__(self, key: str, **gaps: object) -> None:
        self.key, self.gaps = key, gaps

    def worded(self, language: Language) -> str:
        return str(language.data("pages/shared")["refusals"][self.key]).format(**self.gaps)

    def __str__(self) -> str:
        return self.worded(language_for(DEFAULT_LOCALE))


class MissingCards(OwnDeckError, shelf.MissingCards):
    def __init__(self) -> None:
        super().__init__("deck_missing")


class Entry(NamedTuple):
    card: Card
    # The token hash of the phone that added it. Empty for the household itself.
    author: str = ""

    @property
    def id(self) -> str:
        """Unlike its place, this stays right while someone else changes the deck."""
        written = self.card.model_dump_json() + self.author
        return hashlib.blake2b(written.encode(), digest_size=8).hexdigest()

    def may_be_changed_by(self, author: str) -> bool:
        return author in ("", self.author)


class Pages:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._page = lru_cache(maxsize=32)(self._read)

    def write(self, name: str, entries: Sequence[Entry], now: int) -> OwnDeck:
        """A new edition of a deck, which no household lists yet."""
        by_deck = sorted(enumerate(entries), key=lambda placed: DECKS.index(placed[1].card.deck))
        rows = [(at, card.model_dump(exclude_defaults=True), by) for at, (card, by) in by_deck]
        pages = [rows[at : at + CARDS_A_PAGE] for at in range(0, len(rows), CARDS_A_PAGE)]
        deck = OwnDeck(
            name=name,
            number=0,
            edition=secrets.token_hex(6),
            counts=Counter(card.deck for card, _ in entries),
            pages=len(pages),
            expires=now + YEAR + GRACE,
        )
        try:
            for key, page in zip(deck.page_keys, pages, strict=True):
                body = zlib.compress(json.dumps(page, ensure_ascii=False).encode())
                self._store.write(key, Item(body, PAGE_FORMAT, deck.expires), None)
        except StoreError:
            self.discard(deck)
            raise
        return deck

    def discard(self, deck: OwnDeck) -> None:
        """For an edition that was never listed. A page that cannot be deleted will expire."""
        with suppress(StoreError):
            for key in deck.page_keys:
                self._store.delete(key)

    def unordered(self, deck: OwnDeck) -> Iterator[Entry]:
        """A page is read only when it is reached."""
        return (entry for key in deck.page_keys for _, entry in self._page(key))

    def entries(self, deck: OwnDeck) -> list[Entry]:
        """In the order that they were written."""
        placed = dict(row for key in deck.page_keys for row in self._page(key))
        if placed.keys() != set(range(deck.size)):
            raise MissingCards
        return [placed[place] for place in range(deck.size)]

    def card(self, deck: OwnDeck, first: int, number: int) -> Card:
        """Cards lie in the order of DECKS, and `first` is where this one's kind begins."""
        page, row = divmod(first + number, CARDS_A_PAGE)
        try:
            return self._page(deck.page_keys[page])[row][1].card
        except IndexError:
            raise MissingCards from None

    def renewed(self, deck: OwnDeck, now: int) -> OwnDeck:
        """The deck, good for another year at least. Raises StoreError or Conflict."""
        if deck.expires >= now + YEAR:
            return deck
        # In any order, so that a store too slow to do them all at once gets round to every page.
        keys = random.sample(deck.page_keys, deck.pages)
        return deck.but(expires=min(self._renew(key, now) for key in keys))

    def _renew(self, key: str, now: int) -> int:
        page, later = self._store.read(key), now + YEAR + GRACE
        if page and page.expires >= now + YEAR:
            return page.expires
        if page:
            self._store.write(key, replace(page, expires=later), page)
        return later

    def _read(self, key: str) -> list[tuple[int, Entry]]:
        """Each card, with its place in the order that the cards were written."""
        page = self._store.read(key)
        if page is None or page.format not in (1, PAGE_FORMAT):
            raise MissingCards
        try:
            rows = json.loads(zlib.decompress(page.body))
            return [(int(place), Entry(Card(**card), *author)) for place, card, *author in rows]
        except (zlib.error, ValueError, TypeError):
            raise MissingCards from None

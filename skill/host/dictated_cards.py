"""Keeps or drops a card that was added by voice, in the same write as the reply that says so."""

from collections.abc import Callable
from contextlib import suppress

from skill.cards.card import Card
from skill.games.events import Refused
from skill.host.deck_pages import Entry
from skill.host.own_decks import OwnDeckError, OwnDecks
from skill.language.language import Language
from skill.party.household import Household, OwnDeck
from skill.party.remarks import Remark


class DictatedCards:
    """One request's. After a conflict it is tried again, and so may write several editions."""

    def __init__(self, own_decks: OwnDecks, language: Language) -> None:
        self._own_decks, self._language = own_decks, language
        self._written: list[OwnDeck] = []

    def keep(self, household: Household, card: Card) -> Household:
        try:
            return self._revised(household, lambda entries: [*entries, Entry(card, "")])
        except OwnDeckError:
            raise Refused(Remark("card_not_kept")) from None

    def drop(self, household: Household, question: str) -> Household:
        """The card, or its whole deck, may have been edited or removed on a page since."""

        def without_it(entries: list[Entry]) -> list[Entry]:
            places = [at for at, each in enumerate(entries) if each.card.question == question]
            return [each for at, each in enumerate(entries) if [at] != places[-1:]]

        with suppress(OwnDeckError):
            return self._revised(household, without_it)
        return household

    def _revised(
        self, household: Household, revise: Callable[[list[Entry]], list[Entry]]
    ) -> Household:
        name = self._language.data("pages/shared")["cards"]["typed_deck"]
        household, edition = self._own_decks.revised(household, name, revise)
        self._written.append(edition)
        return household

    def tidy_up(self, saved: Household) -> None:
        for deck in self._written:
            if deck.edition not in (each.edition for each in saved.own_decks):
                self._own_decks.discard(deck)

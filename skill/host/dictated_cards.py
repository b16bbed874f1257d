"""Keeps a card that was added by voice, in the same write as the reply that says so."""

from skill.cards.card import Card
from skill.games.events import Refused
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
        name = self._language.data("pages/shared")["cards"]["typed_deck"]
        try:
            household = self._own_decks.with_card(household, name, card)
        except OwnDeckError:
            raise Refused(Remark("card_not_kept")) from None
        self._written.append(household.own_decks[-1])
        return household

    def tidy_up(self, saved: Household) -> None:
        for deck in self._written:
            if deck not in saved.own_decks:
                self._own_decks.discard(deck)

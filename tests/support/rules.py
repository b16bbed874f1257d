"""A game with no host: known boards, stacked decks, and players known by name."""

from collections import defaultdict

from skill.cards.card import Card
from skill.cards.shelf import Pile, Shelf
from skill.games.dealer import Dealer
from skill.games.play import Company
from tests.support.english import SHELF


class Match:
    def __init__(self, game, names, roles, phones=(), seed="1"):
        self.game = game
        self.phones = frozenset(phones)
        self.stacked = {}
        self.people = defaultdict(lambda: ["Eve"], {name: [name] for name in names})
        self.dealer = Dealer(seed=seed)
        self._take(game.start(tuple(names), roles, "normal", self._room()))

    def stack(self, deck, *cards):
        """These are the next cards drawn from the deck."""
        self.stacked[deck] = [Card(deck=deck, **card) for card in cards]

    def rig(self, **changes):
        self.state = self.state.but(**changes)

    def does(self, *actions):
        for action in actions:
            self._take(self.game.apply(self.state, action, self._room()))

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def spaces(self):
        return self.state.spaces

    @property
    def question(self):
        return self.game.question(self.state)

    @property
    def asking(self):
        return self.question.what, self.question.who

    def _room(self):
        def pile(deck, pack):
            if cards := self.stacked.get(deck):
                return Pile("stacked", [0], lambda _: cards.pop(0))
            return SHELF.built_in(deck, pack)

        return Company(self.dealer, Shelf(pile), self.phones, people=self.people)

    def _take(self, outcome):
        self.state, self.dealer, self.events = outcome.state, outcome.dealer, outcome.events

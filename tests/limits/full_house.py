"""The largest household that we promise for: a long past, long names, phones and its own cards."""

import random
import secrets

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.built_in import all_built_in_cards
from skill.cards.card import Card
from skill.games.question import Form
from skill.host.host import Caller
from skill.host.own_decks import MAX_DECKS
from skill.party import phones
from skill.party.history import STEPS_KEPT
from skill.party.questions import MAX_ANSWER_LENGTH, button_values, question_id
from tests.limits.sizes import billed_size
from tests.limits.veterans import TWENTY_FOUR_NAMES, after_games, seating
from tests.support.bot import CHEESE, FUNNY, LONG_NAMES, Bot
from tests.support.english import ENGLISH
from tests.support.table import Table

OWN_CARDS_A_DECK = 50
_WORDS = sorted({word for card in all_built_in_cards(ENGLISH) for word in card.question.split()})


def largest_item(in_teams=False):
    """In bytes, over a game of each kind at its fullest, after 200 games."""
    past, largest = after_games(200, in_teams=in_teams), 0
    for game, players in ((FUNNY, 8), (CHEESE, 6)):
        house = FullHouse(past, TWENTY_FOUR_NAMES if in_teams else LONG_NAMES[:players], players)
        house.plays(game)
        assert len(house.household.history) == STEPS_KEPT
        largest = max(largest, house.largest)
    return largest


class FullHouse(Table):
    def __init__(self, household, names, seats):
        super().__init__(phones_url="https://phones.example")
        self.random = random.Random(1)
        self.largest = 0
        self._change(lambda _: seating(household, names, seats))
        for number in range(MAX_DECKS):
            cards = [self._own_card(place) for place in range(OWN_CARDS_A_DECK)]
            self.host.own_decks.add(LOCAL_HOUSEHOLD, f"{number} {self._text(30)}", cards)
        self.opens()
        self.says("use our cards", "use phones")
        self.tokens = {seat: secrets.token_hex(16) for seat in self.party.seat_ids}
        for seat in self.tokens:
            self._from_a_phone(seat, phones.Sit(self.view["room"], seat))

    def plays(self, game):
        """To the end, with every answer that a phone can give given on one."""
        bot = Bot(game)
        while not self.view["over"]:
            assert len(self.transcript) < 2000, "the game did not end"
            if self.asking[0] == "word":  # It went to the phones, so the bot heard no whisper.
                bot.secret = self.party.state.round.question
            for seat in self.party.seat_ids:
                if question := phones.private_question(self.party, seat):
                    self._tap(seat, question)
            if not self.view["over"]:
                self.says(
                    "ready" if self.sees.may_move_on else bot.answer(self.view, self.played.ssml)
                )
            self._weigh()

    def _tap(self, seat, question):
        is_typed = question.form is Form.TEXT
        values = (
            [self._text(MAX_ANSWER_LENGTH)] if is_typed else range(len(button_values(question)))
        )
        self._from_a_phone(seat, phones.Tap(question_id(question), self.random.choice(values)))

    def _from_a_phone(self, seat, move):
        caller = Caller(self.language, token_hash=self.tokens[seat])
        assert not self.host.handle(LOCAL_HOUSEHOLD, caller, move).refusal
        self._weigh()

    def _change(self, change):
        self.host.households.change(LOCAL_HOUSEHOLD, lambda household: (change(household), None))
        self._weigh()

    def _weigh(self):
        self.largest = max(self.largest, billed_size(self.store.items[LOCAL_HOUSEHOLD]))

    def _own_card(self, place):
        """As long as a card may be."""
        deck = ("questions", "who_said_what", "yes_or_no", "great_minds")[place % 4]
        options = tuple(self._text(60) for _ in range(4)) if deck == "questions" else ()
        return Card(deck=deck, question=self._text(200), options=options)

    def _text(self, length):
        """Words at random, which compress worse than any sentence."""
        return " ".join(self.random.choices(_WORDS, k=length))[:length].strip()

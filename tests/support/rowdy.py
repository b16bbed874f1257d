"""A rowdy evening: answers mixed with every command, tap and change of who is in the room."""

import random
import re

from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller
from skill.party import phones
from skill.party.commands import COMMANDS
from skill.party.moves import Command, Press
from skill.party.phone_seats import NoRoom, NoSeat
from skill.party.questions import button_values, question_id
from skill.views.phone import phone_view
from tests.support.bot import CHEESE, CROWD, FUNNY, Bot
from tests.support.table import Table

SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 24)
# {a} and {b} are at the table, and {new} may not be.
KEEPING_EVERYONE = (
    *("teams", "two teams", "three teams", "no teams", "swap {a} and {b}", "{a} plays with {b}"),
    *("{new} plays with {a}", "add {new}", "invite the guest", "dismiss the guest"),
    *("skip this card", "an easier word", "a hint", "{a} is five", "play the couples pack"),
    *("use phones", "no more phones", "release {a}'s seat", "lock the room", "a quick game"),
    *("move {a} forward two", "move {a} to the finish", "change {a}'s colour", "rematch"),
    *("scores", "who is playing", "whose turn", "who came second", "why did {a} move"),
    *("what did {a} say", "who has won the most", "help", "repeat", "spilled coffee"),
    *(f"play {FUNNY}", f"play {CHEESE}", "change game", "stop"),
)
ANYTHING_ELSE = (
    *("remove {a}", "remove {a}", "rename {a} to {new}", "forget {a}", "just me", "{new}"),
    *("undo", "undo", "undo", "undo", "no I said B", "never mind", "yes", "no", "ready"),
    *("{a}", "{a} and {b}", "oh and {a}", "nobody", "everyone says A", "the rest say B"),
    *("{a} says B", "same as {a}", "pass", "how well do I know {a}", "that counts", "I give up"),
)
BUTTONS = sorted(COMMANDS.keys() - {"forget_us"})
KEEPING_A_SECRET = ("ears", "word", "all_ears", "partner")


class Evening:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.table = Table(seed, phones_url="http://127.0.0.1/join", has_screen=seed % 5 == 0)
        self.bot = Bot((FUNNY, CHEESE)[seed % 2], CROWD[: SIZES[seed % len(SIZES)]], seed)
        self.log = []
        self._check_every_outcome()

    def play(self, turns):
        acts = (self.answer, self.interrupt, self.press, self.use_a_phone, self.sleep)
        for _ in range(turns):
            self.chance.choices(acts, (45, 36, 6, 12, 1))[0]()

    def finish(self):
        """With plain answers alone, from wherever the evening has got to."""
        table = self.table
        self.say("no more phones")
        for _ in range(400):
            state = table.party.state
            if state and state.winners:
                return
            if state and not table.household.aside and self.chance.random() < 0.1:
                self.say(f"move {self.chance.choice(table.party.people)} to the finish")
            else:
                self.answer()
        raise AssertionError("the game cannot be finished")

    def answer(self):
        table = self.table
        if table.asking[0] == "players" and table.party.people:
            absent = [name for name in CROWD if name not in table.party.people]
            self.say(absent[0] if len(table.party.people) < 3 else "that's everyone")
        else:
            self.say(self.bot.answer(table.view, table.played.ssml if table.played else ""))

    def interrupt(self):
        before, choice = self.table.party.people, self.chance.choice
        words = choice(choice((KEEPING_EVERYONE, ANYTHING_ELSE)))
        was_naming = self.table.asking[0] in ("which_person", "new_name", "own_name")
        a, b = choice(before or CROWD), choice(before or CROWD)
        self.say(words.format(a=a, b=b, new=choice(CROWD)))
        if words in KEEPING_EVERYONE and not was_naming:
            assert set(before) <= set(self.table.party.people), "someone was lost"

    def press(self):
        seat = self.chance.choice((None, *self.table.party.seat_ids))
        command = Command(name=self.chance.choice(BUTTONS), seat=seat)
        given = self.chance.choice((command, Press(self.chance.randrange(4))))
        self.log.append(repr(given))
        self.table.sends(given)

    def use_a_phone(self):
        table = self.table
        if not (table.household.room and table.party.seats):
            self.say("use phones")
            return
        for seat in table.party.seat_ids:
            question = phones.private_question(table.party, seat)
            if self.chance.random() < 0.3:
                continue
            if question and seat in table.household.phones(table.clock.now):
                buttons = len(button_values(question))
                given = self.chance.randrange(buttons) if buttons else "pizza"
                self._from_a_phone(seat, phones.Tap(question_id(question), given))
            elif seat not in table.household.room.seats:
                self._from_a_phone(seat, phones.Sit(table.household.room.code, seat))

    def sleep(self):
        self.log.append("the next day")
        self.table.clock.now += 24 * 3600
        self.table.echo = self.table.another_echo()
        self.table.opens()

    def say(self, words):
        table = self.table
        if not (table.played and table.played.listening):
            table.opens()
        self.log.append(words)
        before = table.household
        self.log.append("    " + table.says(words))
        if before.aside and f"I've forgotten {before.aside.text}." in table.played.speech:
            kept = table.household.but(room=None).model_dump_json()
            assert not re.search(rf"\b{before.aside.text}\b", kept), "a name was not forgotten"
        elif table.household.history[:-1] == before.history and not table.household.aside:
            is_one_step = len(table.household.history) > len(before.history)
            if is_one_step and table.played.listening and self.chance.random() < 0.3:
                assert table.after("undo").party == before.party, "undo did not put it back"

    def _from_a_phone(self, seat, move):
        self.log.append(f"{seat}: {move}")
        try:
            self.table.host.handle(
                LOCAL_HOUSEHOLD, Caller(self.table.language, token_hash=seat), move
            )
        except (NoRoom, NoSeat):
            self.log.append("    turned away")

    def _check_every_outcome(self):
        handle = self.table.host.handle

        def checked(*arguments):
            outcome = handle(*arguments)
            check(outcome)
            return outcome

        self.table.host.handle = checked


def check(outcome):
    household, party = outcome.household, outcome.household.party
    shown = [outcome.view, *(cue.view for cue in outcome.cues), outcome.view_before]
    for token in ("a watcher", *household.phones(outcome.now)) if household.room else ():
        seen = phone_view(household, token, True, outcome.language, outcome.now + 60)
        shown += [] if seen.me else [seen]
    assert len(set(party.people)) == len(party.people), "someone has two seats"
    if party.live:
        assert party.live.seats == party.seat_ids
        assert party.rules.fewest <= len(party.seats) <= party.rules.most
    if outcome.view.asking.what in KEEPING_A_SECRET:
        aloud = [cue.parts for cue in outcome.cues if not cue.is_private]
        secret = re.escape(party.state.round.question)
        assert not re.search(rf"\b{secret}\b", repr([outcome.view, shown[-1], aloud[-1:]])), (
            "a leak"
        )

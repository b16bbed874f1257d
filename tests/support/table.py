"""A family round a speaker, so that a test reads like the game."""

import copy

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_HOUSEHOLD, LOCAL_SKILL_ID, App
from skill.cards.card import YES_NO, Card
from skill.host.host import Caller, Settings
from skill.language.catalogue import FOLDER
from skill.terminal.json_lines import table_json
from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.memory import Clock, MemoryStore

FAMILY = ["Maya", "Leo", "Priya", "Sam"]
POWER_CUT = ("The power is out. What do you miss?", "the fridge", "your phone", "hot showers")
README_CARD = ("The power is out all weekend. What do you miss first?", *POWER_CUT[1:])


class Table:
    def __init__(
        self, seed=1, store=None, own_names=False, phones_url="", locales=FOLDER, **echo_options
    ):
        self.store = MemoryStore() if store is None else store
        self.clock = Clock()
        self._options = {
            "seed": seed,
            "own_names": own_names,
            "phones_url": phones_url,
            "locales": locales,
        }
        self._echo_options = echo_options
        self.app = App(self.store, LOCAL_SKILL_ID, Settings(**self._options), self.clock)
        self.host = self.app.host
        self.language = self.host.language(echo_options.get("locale", "en-US"))
        self.echo = self.another_echo()
        self.played = None
        self.transcript = []

    def another_echo(self):
        options = {key: self._options[key] for key in ("own_names", "locales")} | self._echo_options
        return Echo(self.app.handle, clock=self.clock, **options)

    def copy(self):
        """The same table in mid-conversation, to try something on."""
        other = Table(**self._options, **self._echo_options)
        other.store.items = dict(self.store.items)
        other.clock.now = self.clock.now
        other.echo._session = copy.deepcopy(self.echo._session)
        other.played = self.played
        return other

    def after(self, words):
        """A copy of the table, with these words said."""
        other = self.copy()
        other.says(words)
        return other

    def opens(self):
        return self.says(self.language.shared["invocation"]["open"])

    def says(self, *utterances):
        """Returns the words of Alexa's last reply."""
        for words in utterances:
            self.played = self.echo.say(words)
            assert not self.played.faults, self.played.faults
            assert "went wrong at my end" not in self.played.speech, words
            self.transcript.append((words, self.played))
        return self.played.speech

    def starts_funny(self, names=FAMILY, card=POWER_CUT):
        """The first name is the boss and reader, so the second is the subject."""
        self.opens()
        self.says(FUNNY, " and ".join(names), "yes", names[0])
        return self.holds(*card) if card else self

    def starts_cheese(self, names=FAMILY):
        """The first name is the youngest, and the last the oldest."""
        self.opens()
        self.says(CHEESE, " and ".join(names), "yes", names[0], names[-1])
        return self

    def sends(self, given, answering=None):
        """Hand the host a typed input, as a page does."""
        caller = Caller(self.language, answering or self.sees.asking.id)
        outcome = self.host.handle(LOCAL_HOUSEHOLD, caller, given)
        if self.echo._session:
            self.echo._session.attributes = {}
        return outcome

    def starts_teams(self, names, game=FUNNY):
        self.opens()
        self.says(game, *(" and ".join(names[at : at + 6]) for at in range(0, len(names), 6)))
        self.says("yes", *(["teams"] if len(names) <= 8 else ["yes"]))
        while not self.party.state:
            self.says(self.view["asking"]["options"][0])
        return self

    def plays_until(self, *whats, seed=0, most=2000):
        """Answer at random until one of these questions is open."""
        bot = Bot(seed=seed)
        for _ in range(most):
            if self.asking[0] in whats:
                return self
            self.says(bot.answer(self.view, self.played.ssml))
        raise AssertionError(f"{whats} never came up")

    def holds(self, question, *options, deck="questions"):
        """Swap the card in play for a known one."""
        self.rig(card=Card(deck=deck, question=question, options=options or YES_NO))
        self.opens()
        return self

    def places(self, **spaces):
        seats = {name: seat for seat, name in self.party.speakers.items()}
        self.rig(spaces=self.party.state.spaces | {seats[n]: at for n, at in spaces.items()})
        return self

    def has_read(self, predictor, subject, times):
        """Right predictions earlier in this game, for which an award can be given."""

        def change(household):
            tally = household.party.tally.but(reads={predictor: {subject: (times, times)}})
            return household.but(party=household.party.but(tally=tally)), None

        self.host.households.change(LOCAL_HOUSEHOLD, change)
        return self

    def rig(self, **changes):
        def change(household):
            party = household.party
            party = party.but(state=party.state.but(**changes))
            return household.but(party=party, history=()), None

        self.host.households.change(LOCAL_HOUSEHOLD, change)

    @property
    def household(self):
        return self.host.households.load(LOCAL_HOUSEHOLD)

    @property
    def party(self):
        return self.household.party

    @property
    def view(self):
        """As `play --json` gives it."""
        return table_json(self.sees)

    @property
    def sees(self):
        return self.host.look(LOCAL_HOUSEHOLD, self.language)

    @property
    def asking(self):
        asking = self.view["asking"]
        return asking["what"], asking["who"]

    @property
    def spaces(self):
        return {player["name"]: player["space"] for player in self.view["players"]}

    @property
    def names(self):
        return list(self.spaces)

    @property
    def predictions(self):
        return self.view["predictions"]

"""Many households at once, from several processes, on the table that the environment names."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_SKILL_ID, App, lambda_app
from skill.host.households import household_key
from skill.terminal.json_lines import table_json
from tests.support.bot import CHEESE, FUNNY, NAMES, Bot
from tests.support.english import ENGLISH
from tests.support.memory import MemoryStore

HOUSEHOLDS = 200
PROCESSES = 4
THREADS = 5


def households_gone_astray(answers=1000):
    """Those whose game differs from the same game played alone. Each plays to the end, or until
    it has given this many answers."""
    shares = [(range(first, HOUSEHOLDS, PROCESSES), answers) for first in range(PROCESSES)]
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn")) as processes:
        alone = {n: party for share in processes.map(_play_share, shares) for n, party in share}
    # Read only now, so that a move crossed into a game that had already ended is seen too.
    households = lambda_app().host.households
    stored = {n: households.load(household_key(_user(n))).party for n in range(HOUSEHOLDS)}
    return [n for n in range(HOUSEHOLDS) if stored[n].model_dump(mode="json") != alone[n]]


class _Household:
    """Says everything twice: to the crowded table, and to a store of its own."""

    def __init__(self, number, crowded):
        self.key, self.alone = household_key(_user(number)), App(MemoryStore(), LOCAL_SKILL_ID)
        self.bot = Bot([FUNNY, CHEESE][number % 2], NAMES[number % 5 :][:4], number)
        self.echoes = []
        for app in (crowded, self.alone):
            app.host.households.change(self.key, lambda new: (new.but(seed=str(number)), None))
            self.echoes.append(Echo(app.handle, user_id=_user(number)))
        self._say("ask prediction party to play a quick game")

    def answer(self):
        """False once the game is over."""
        table = table_json(self.alone.host.look(self.key, ENGLISH))
        if not table["over"]:
            self._say(self.bot.answer(table, self.ssml))
        return not table["over"]

    def _say(self, words):
        crowded, alone = self.echoes
        # On a loaded machine the table may be too slow, and then a family says it again.
        for _ in range(10):
            if "Sorry, I could not" not in crowded.say(words).speech:
                break
        self.ssml = alone.say(words).ssml


def _play_share(share):
    numbers, answers = share
    crowded = lambda_app()
    households = {number: _Household(number, crowded) for number in numbers}
    playing = list(households.values())
    with ThreadPoolExecutor(THREADS) as threads:
        for _ in range(answers):
            going_on = threads.map(_Household.answer, playing)
            playing = [each for each, goes_on in zip(playing, going_on, strict=True) if goes_on]
    return [
        (number, each.alone.host.households.load(each.key).party.model_dump(mode="json"))
        for number, each in households.items()
    ]


def _user(number):
    return f"household {number}"

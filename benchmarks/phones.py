"""What a game with eight phones beside an Echo asks of AWS: `python -m benchmarks.phones`.

The game runs on a pretend clock. Alexa speaks at a steady pace, each player taps a while after the
card has been read, and each phone looks again when the server tells it to, as its page does.
"""

import random
import re
import time
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path

from benchmarks.speed.cost import REAL_LATENCY_SECONDS, Usage
from skill.alexa.simulator.playback import parts_of
from skill.store.items import Item, Store
from skill.web.phones.routes import phones_site
from tests.limits.sizes import billed_size
from tests.support.bot import NAMES, Bot
from tests.support.memory import MemoryStore
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone, seat_phones

LETTERS_A_SECOND = 14
THINKING_SECONDS = (3, 15)
ANSWERING_ALOUD_SECONDS = 3
TABLE_SCRIPT = Path(__file__).parents[1] / "skill/web/static/table/conversation.js"


@dataclass
class Metered:
    """A store that counts its billed units, while it is switched on."""

    store: Store
    is_on: bool = False
    read_units: int = 0
    write_units: int = 0

    def read(self, key: str) -> Item | None:
        item = self.store.read(key)
        self.read_units += self.is_on * (ceil(billed_size(item) / 4096) if item else 1)
        return item

    def write(self, key: str, item: Item, replacing: Item | None) -> None:
        self.write_units += self.is_on * ceil(billed_size(item) / 1024)
        self.store.write(key, item, replacing)

    def delete(self, key: str) -> None:
        self.store.delete(key)


@dataclass
class PhonesGame:
    store: Metered
    requests: int = 0
    busy_seconds: float = 0
    minutes: float = 0
    # From a tap's leaving the phone until the table's page would have read it.
    tap_seconds: list[float] = field(default_factory=list)

    @property
    def usage(self) -> Usage:
        seconds = self.busy_seconds + self.requests * REAL_LATENCY_SECONDS
        return Usage(self.requests, self.store.write_units, self.store.read_units, seconds)

    @property
    def at_a_look_a_second(self) -> int:
        return round(self.minutes * 60 * len(NAMES))

    def send(self, request, *arguments):
        self.store.is_on, began = True, time.perf_counter()
        reply = request(*arguments)
        self.store.is_on = False
        self.requests += 1
        self.busy_seconds += time.perf_counter() - began
        return reply


def phones_game(store: Store, seed: int = 1) -> PhonesGame:
    game, chance, bot = PhonesGame(Metered(store)), random.Random(seed), Bot(seed=seed)
    table = Table(seed, game.store, phones_url=PHONES_URL).starts_funny(NAMES, card=None)
    clock, began = table.clock, table.clock.now
    phones = seat_phones(table, *NAMES, site=phones_site(table.app))
    # The first card was dealt before there were phones.
    table.says("skip this card")
    code, table_rest = table.view["room"], _rest_of_the_tables_page()
    looks_at = {phone: clock.now + chance.random() for phone in phones}
    asked: dict[Phone, dict] = {}

    def until(moment: float) -> None:
        while looks_at[phone := min(looks_at, key=looks_at.__getitem__)] <= moment:
            clock.now = looks_at[phone]
            view = game.send(phone.knocks, code).json
            looks_at[phone] += view["next_look"]
            asked[phone] = view["own"] and view["own"]["asking"]
        clock.now = max(clock.now, moment)

    def tap(phone: Phone) -> None:
        patience = clock.now + 60
        while not asked.get(phone):
            assert clock.now < patience, f"a phone was never asked: {table.played.speech}"
            until(looks_at[phone])
        sent, option = time.perf_counter(), chance.randrange(len(asked[phone]["buttons"]))
        me = game.send(phone.answers, option, asked[phone]["id"]).json["me"]
        assert table.sees.player(me).is_locked_in
        game.tap_seconds.append(time.perf_counter() - sent + table_rest)

    while not table.view["over"]:
        until(clock.now + _seconds_to_say(table.played.ssml))
        if table.sees.asking.awaits_phones:
            read = clock.now
            for thought, at in sorted((chance.uniform(*THINKING_SECONDS), at) for at in range(8)):
                until(read + thought)
                tap(phones[at])
        until(clock.now + ANSWERING_ALOUD_SECONDS)
        words = "ready" if table.sees.may_move_on else bot.answer(table.view, table.played.ssml)
        game.send(table.says, words)
    until(clock.now + _seconds_to_say(table.played.ssml))
    game.minutes = (clock.now - began) / 60
    return game


def _seconds_to_say(ssml: str) -> float:
    return sum(len(part.text) for part in parts_of(ssml) if part.kind != "sound") / LETTERS_A_SECOND


def _rest_of_the_tables_page() -> float:
    found = re.search(r"POLL_MS = (\d+)", TABLE_SCRIPT.read_text(encoding="utf-8"))
    assert found
    return int(found[1]) / 1000


def summary(game: PhonesGame) -> str:
    used = game.usage
    return (
        f"Eight phones, {game.minutes:.0f} minutes: {used.requests} requests "
        f"({game.at_a_look_a_second} at a look a second), {used.write_units} write units, "
        f"{used.read_units} read units, ${used.dollars:.5f}"
    )


if __name__ == "__main__":
    print(summary(phones_game(MemoryStore())))

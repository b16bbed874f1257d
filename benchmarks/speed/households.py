"""Households in the benchmark's table, whose speakers talk to a built function."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_USER_ID, App, Json
from skill.host.households import household_key
from skill.language.catalogue import language_for, locales
from skill.party.household import Household
from skill.store.items import Item
from skill.terminal.json_lines import table_json
from tests.support.english import ENGLISH
from tests.support.table import Table

# The first locale of each.
_BY_CODE = {language_for(locale).code: locale for locale in reversed(locales())}
OTHER_LANGUAGES = [_BY_CODE[code] for code in sorted(_BY_CODE) if code != ENGLISH.code]


@dataclass
class Home:
    # Reads and prepares the table from outside the function, so none of its work is timed.
    app: App
    user_id: str

    @property
    def key(self) -> str:
        return household_key(self.user_id)

    @property
    def item(self) -> Item:
        stored = self.app.host.households.store.read(self.key)
        assert stored
        return stored

    def becomes(self, household: Household) -> None:
        self.app.host.households.change(self.key, lambda _: (household.but(), None))

    def table(self) -> Json:
        return table_json(self.app.host.look(self.key, ENGLISH))

    def echo(self, send: Callable[[Json], Any]) -> Echo:
        return Echo(send, user_id=self.user_id)


def table_for(app: App, locale: str, seed: int) -> Table:
    """A new household, for players who speak any language."""
    Home(app, LOCAL_USER_ID).becomes(Household(seed=str(seed)))
    table = Table(seed=None, store=app.host.households.store, locale=locale)
    table.clock.now = time.time()
    return table

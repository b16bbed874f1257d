"""Households in the benchmark's table, whose speakers talk to a built function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skill.alexa.simulator.device import Echo
from skill.app import App, Json
from skill.host.households import household_key
from skill.party.household import Household
from skill.store.items import Item
from skill.terminal.json_lines import table_json
from tests.support.english import ENGLISH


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

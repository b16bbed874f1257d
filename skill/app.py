"""The one place that wires the skill together."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from skill.alexa.envelope import envelope_from, skill_id_in
from skill.alexa.handlers import build_skill
from skill.alexa.responses import as_json
from skill.host.host import Host, Settings
from skill.host.households import Households, household_key
from skill.store.items import Store

Json = dict[str, Any]

LOCAL_SKILL_ID = "amzn1.ask.skill.local"
LOCAL_USER_ID = "amzn1.ask.account.local"
LOCAL_HOUSEHOLD = household_key(LOCAL_USER_ID)


class WrongSkill(Exception):
    """The request is addressed to another skill's ID."""


class App:
    def __init__(
        self,
        store: Store,
        skill_id: str,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.skill_id = skill_id
        self.host = Host(Households(store, clock), settings or Settings())
        self._skill = build_skill(self.host)

    def handle(self, event: Json) -> Json:
        """Alexa's request in, the response out. Raises WrongSkill."""
        if not self.skill_id or skill_id_in(event) != self.skill_id:
            raise WrongSkill("the request is not for this skill's ID")
        envelope = envelope_from(event)
        if envelope is None:
            return {"version": "1.0", "response": {}}
        return dict(as_json(self._skill.invoke(envelope, None)))


def own_names_wanted() -> bool:
    return os.environ.get("OWN_NAMES", "").lower() == "true"


def lambda_app() -> App:
    from skill.store.dynamo import DynamoStore

    table, skill_id = (_required(name) for name in ("TABLE_NAME", "SKILL_ID"))
    settings = Settings(own_names_wanted(), phones_url=os.environ.get("PHONES_URL", ""))
    return App(DynamoStore(table), skill_id, settings)


def local_app(
    data: Path | None,
    seed: int | None = None,
    *,
    skill_id: str = LOCAL_SKILL_ID,
    own_names: bool | None = None,
    phones_url: str = "",
) -> App:
    """The skill on SQLite, in `data` or else the user's data folder. Raises StoreError."""
    from platformdirs import user_data_path

    from skill.store.sqlite import SqliteStore

    store = SqliteStore((data or user_data_path("prediction-party", False)) / "party.sqlite3")
    own_names = own_names_wanted() if own_names is None else own_names
    return App(store, skill_id, Settings(own_names, seed, phones_url))


def _required(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise RuntimeError(f"set the environment variable {name}")

"""Brings a document from an earlier format up to today's. It is imported only when one is met."""

import json
from copy import deepcopy
from typing import Any

from skill.language.catalogue import DEFAULT_LOCALE, language_for
from skill.language.understanding.situation import Situation
from skill.language.understanding.slots import command_in
from skill.language.understanding.templates import Intent
from skill.party import history
from skill.party.household import Aside, Household
from skill.party.moves import Command
from skill.party.party import Party

Json = dict[str, Any]

_FIELD_FOR_SLOT = {"player": "seat", "new_name": "names", "spaces": "number"}


def from_format_1(old: Json) -> Household:
    """Each step of undo is a patch on the party after it, so every past party is made again."""
    data, steps = old["party"], []
    party = later = _party(data)
    for step in reversed(old["history"]):
        earlier = _party(history.patched(data, json.loads(step["patch"])))
        steps.append({**step, "patch": history.patch_between(later, earlier) or "{}"})
        later = earlier
    household = Household.model_validate(
        {**old, "party": party, "history": steps[::-1], "aside": None}
    )
    return household.but(aside=old["aside"] and _aside(old["aside"], household))


def _party(old: Json) -> Party:
    new = deepcopy(old)
    new["seats"] = [{"id": each["id"], "people": [each["name"]]} for each in new.pop("players")]
    # The built-in cards were all English. A home-made pile has a slash in its name.
    seen = new["dealer"]["seen"]
    new["dealer"]["seen"] = {pile if "/" in pile else f"en:{pile}": seen[pile] for pile in seen}
    return Party.model_validate(new)


def _aside(old: Json, household: Household) -> Aside:
    """A command that was waiting on a side question kept its slots as English words."""
    slots, command = old.pop("slots"), None
    if old["command"]:
        slots.pop(old["fills"], None)
        at = Situation(household, language_for(DEFAULT_LOCALE))
        heard = command_in(Intent(old["command"], slots), at)
        command = heard if isinstance(heard, Command) else Command(name=old["command"])
        command = command.but(just_back="just_back" in slots)
    fills = _FIELD_FOR_SLOT.get(old["fills"], old["fills"])
    return Aside.model_validate({**old, "command": command, "fills": fills})

"""The APL directives of a reply. This package is imported only for a device with a screen."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from ask_sdk_model import Directive
from ask_sdk_model.interfaces.alexa.presentation.apl import (
    ExecuteCommandsDirective,
    RenderDocumentDirective,
)

from skill.alexa.screen.asking import tick_id
from skill.alexa.screen.show import Show
from skill.alexa.screen.stage import Stage
from skill.alexa.screen.timing import Script
from skill.alexa.visit import Visit
from skill.host.turn import Reply
from skill.party.household import Household
from skill.table import Json, room_view

_LONGEST_TOKEN = 64


def for_reply(
    visit: Visit,
    before: Household,
    after: Household,
    reply: Reply,
    speech: str,
    phones_url: str,
    now: float,
) -> list[Directive]:
    """The document appears as Alexa starts to speak, and the commands run when she has finished."""
    state = after.party.live
    screen = Show(
        Stage.for_screen(visit.is_round, visit.aspect),
        room_view(before, visit.language, now),
        room_view(after, visit.language, now),
        Script(reply, visit.language, before.times_said),
        speech,
        after.party.rules.scene(state) if state else (),
        phones_url,
    ).datasource()
    token = screen["question"]
    datasources: Any = {"screen": screen}
    focus = {"type": "SetFocus", "componentId": screen["focus"], "when": "${viewport.mode == 'tv'}"}
    commands = [_set("screen", "skippedTo", screen["settled"])]
    # A button cannot take the focus until its scene has been drawn.
    commands += [focus | {"delay": 100}] if screen["focus"] else []
    return [RenderDocumentDirective(token, _document(), datasources), _run(token, commands)]


def for_poll(visit: Visit, household: Household, answering: str, now: float) -> Directive:
    """Ticks off the phones that are in, or stops a screen that has been left behind."""
    view = room_view(household, visit.language, now)
    if view["question_id"] != answering:
        return _run(answering[:_LONGEST_TOKEN], [_set("screen", "polling", False)])
    ticks = (
        _set(tick_id(view, name), "opacity", int(name in view["locked_in"]))
        for name in view["phones"]
    )
    return _run(answering, [_set("screen", "polling", True), *ticks])


def _run(token: str, commands: list[Any]) -> Directive:
    return ExecuteCommandsDirective(commands, token)


def _set(component: str, name: str, value: object) -> Json:
    return {"type": "SetValue", "componentId": component, "property": name, "value": value}


@cache
def _document() -> Any:
    return json.loads(Path(__file__).with_name("document.json").read_text(encoding="utf-8"))

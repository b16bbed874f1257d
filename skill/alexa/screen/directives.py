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
from skill.alexa.screen.show import Json, datasource
from skill.alexa.screen.stage import Stage
from skill.alexa.visit import Visit
from skill.host.outcome import Outcome
from skill.views.model import TableView

_LONGEST_TOKEN = 64


def directives_for(visit: Visit, outcome: Outcome, phones_url: str) -> list[Directive]:
    """The document appears as Alexa starts to speak, and the commands run when she has finished."""
    if not outcome.script.lines:
        return [_for_poll(outcome.view, visit.caller.answering or "")]
    screen = datasource(Stage.for_screen(visit.is_round, visit.aspect), outcome, phones_url)
    token = screen["question"]
    datasources: Any = {"screen": screen}
    focus = {"type": "SetFocus", "componentId": screen["focus"], "when": "${viewport.mode == 'tv'}"}
    commands = [_set("screen", "skippedTo", screen["settled"])]
    # A button cannot take the focus until its scene has been drawn.
    commands += [focus | {"delay": 100}] if screen["focus"] else []
    return [RenderDocumentDirective(token, _document(), datasources), _run(token, commands)]


def _for_poll(view: TableView, answering: str) -> Directive:
    """Ticks off the phones that are in, or stops a screen that has been left behind."""
    if not view.asking or view.asking.id != answering:
        return _run(answering[:_LONGEST_TOKEN], [_set("screen", "polling", False)])
    ticks = (
        _set(tick_id(player.seat), "opacity", int(player.is_locked_in))
        for player in view.players
        if player.has_phone
    )
    return _run(answering, [_set("screen", "polling", True), *ticks])


def _run(token: str, commands: list[Any]) -> Directive:
    return ExecuteCommandsDirective(commands, token)


def _set(component: str, name: str, value: object) -> Json:
    return {"type": "SetValue", "componentId": component, "property": name, "value": value}


@cache
def _document() -> Any:
    return json.loads(Path(__file__).with_name("document.json").read_text(encoding="utf-8"))

"""Undo. Each step keeps only what it overwrote, so a long history stays small."""

import json
from typing import Any, Literal

from skill.games.frozen import Frozen
from skill.games.question import SeatId
from skill.host.party import Party

STEPS_KEPT = 24


class Tap(Frozen):
    """An answer from a phone, kept so that it can be given again after a spoken correction."""

    player: SeatId
    question_id: str
    value: bool | int | str


class Step(Frozen):
    kind: Literal["answer", "tap", "change"]
    # JSON. For each key: [old value] to put back, [] to remove it, or a nested patch.
    patch: str
    tap: Tap | None = None


History = tuple[Step, ...]


def patch_between(new: Party, old: Party) -> str:
    """The patch that turns `new` back into `old`; empty if they are the same."""
    changed = {name for name in Party.model_fields if getattr(new, name) is not getattr(old, name)}
    if not changed:
        return ""
    patch = _diff(*(party.model_dump(mode="json", include=changed) for party in (new, old)))
    return json.dumps(patch, separators=(",", ":"), ensure_ascii=False) if patch else ""


def with_step(history: History, step: Step) -> History:
    return (*history, step)[-STEPS_KEPT:]


def before(step: Step, party: Party) -> Party:
    return Party.model_validate(_patched(party.model_dump(mode="json"), json.loads(step.patch)))


def _diff(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    patch: dict[str, Any] = {key: [] for key in new if key not in old}
    for key, value in old.items():
        if key in new and new[key] == value:
            continue
        nested = isinstance(value, dict) and isinstance(new.get(key), dict)
        patch[key] = _diff(new[key], value) if nested else [value]
    return patch


def _patched(data: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    for key, change in patch.items():
        if isinstance(change, dict):
            _patched(data[key], change)
        elif change:
            data[key] = change[0]
        else:
            del data[key]
    return data

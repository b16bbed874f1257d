"""Undo. Each step keeps only what it overwrote, so a long history stays small."""

import json
from itertools import dropwhile
from typing import Any, Literal

from pydantic import Field

from skill.games.frozen import Frozen
from skill.games.question import SeatId
from skill.party.party import Party

STEPS_KEPT = 24
Kind = Literal["answer", "tap", "change"]


class Tap(Frozen):
    """An answer from a phone, kept so that it can be given again after a spoken correction."""

    player: SeatId
    question_id: str
    value: bool | int | str


class Step(Frozen):
    kind: Kind
    # JSON. For each key: [old value] to put back, [] to remove it, or a nested patch.
    patch: str = "{}"
    # For saying what is taken back: the command or the question answered, and whose it was.
    what: str = ""
    seat: SeatId | None = None
    tap: Tap | None = None
    # The phones that lost their seats. A plain default would be deep-copied for every step.
    phones: dict[SeatId, str] = Field(default_factory=dict)
    # The question of a card that was added by voice.
    dictated: str = ""
    # The household's settings that it changed, as they were.
    settings: dict[str, bool | int] = Field(default_factory=dict)

    @property
    def is_beside_the_game(self) -> bool:
        return self.kind == "change" and self.patch == "{}"


History = tuple[Step, ...]


def patch_between(new: Party, old: Party) -> str:
    """The patch that turns `new` back into `old`; empty if they are the same."""
    changed = {name for name in Party.model_fields if getattr(new, name) is not getattr(old, name)}
    if not changed:
        return ""
    patch = diff(*(party.model_dump(mode="json", include=changed) for party in (new, old)))
    return json.dumps(patch, separators=(",", ":"), ensure_ascii=False) if patch else ""


def with_step(history: History, step: Step) -> History:
    return (*history, step)[-STEPS_KEPT:]


def with_tap(history: History, tap: Tap, before: Party, after: Party) -> History:
    """A changed mind replaces the earlier tap, so that no amount of tapping crowds the table out.

    Taps in a row are only ever taken back together, so the last of them holds the patch for all.
    """
    data, steps = before.model_dump(mode="json"), list(history)
    taps: list[Tap] = []
    while steps and (earlier := steps[-1].tap):
        patched(data, json.loads(steps.pop().patch))
        taps.insert(0, earlier)
    own = [each for each in taps if each.player == tap.player]
    replaced = list(dropwhile(lambda each: each.question_id != tap.question_id, own))
    steps += (Step(kind="tap", tap=each) for each in taps if each not in replaced)
    patch = patch_between(after, Party.model_validate(data)) or "{}"
    return with_step(tuple(steps), Step(kind="tap", tap=tap, patch=patch))


def last_by_the_table(history: History) -> Step | None:
    return next((step for step in reversed(history) if not step.tap), None)


def last_answer(history: History) -> Step | None:
    """What a correction would replace. A setting made since does not stand in its way."""
    in_the_game = tuple(step for step in history if not step.is_beside_the_game)
    step = last_by_the_table(in_the_game)
    return step if step and step.kind == "answer" else None


def taken_back(party: Party, history: History, undone: Step) -> tuple[Party, History, list[Tap]]:
    """The party and the history without this step, and the taps made since.

    Only taps, and steps beside the game, may have come after it.
    """
    data, steps = party.model_dump(mode="json"), list(history)
    since: list[Step] = []
    while True:
        step = steps.pop()
        patched(data, json.loads(step.patch))
        if step is undone:
            break
        since.insert(0, step)
    steps += (step for step in since if not step.tap)
    return Party.model_validate(data), tuple(steps), [step.tap for step in since if step.tap]


def diff(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    patch: dict[str, Any] = {key: [] for key in new if key not in old}
    for key, value in old.items():
        if key in new and new[key] == value:
            continue
        nested = isinstance(value, dict) and isinstance(new.get(key), dict)
        patch[key] = diff(new[key], value) if nested else [value]
    return patch


def patched(data: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    for key, change in patch.items():
        if isinstance(change, dict):
            patched(data[key], change)
        elif change:
            data[key] = change[0]
        else:
            del data[key]
    return data

"""Which scene a reply shows when. Times are in milliseconds from its first word.

A document appears as Alexa starts to speak, and nothing reports her progress. So every time here
is an estimate that errs on the late side: the screen may trail her, but must not run ahead.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from skill.host.outcome import Outcome
from skill.language.phrasing.script import Parts
from skill.views.model import TableView

Kind = Literal["question", "reveal", "standings", "winner"]

_LEAD_IN = 500
_SHOWN_AT_LEAST: dict[Kind, int] = {"reveal": 4_500, "standings": 3_000}
# A sound that is longer than this is music to wait by.
_WAITING_SECONDS = 20


class Scene(NamedTuple):
    start: int
    kind: Kind
    view: TableView


def scenes_of(outcome: Outcome) -> list[Scene]:
    """The last one puts the question, and no other takes a touch."""
    runs = groupby(moments_of(outcome), key=_subject)
    scenes: list[Scene] = []
    free, ends = 0, milliseconds(outcome.script.parts)
    for earliest, kind, view in (next(run) for _, run in runs):
        start = min(max(earliest, free), ends)
        scenes.append(Scene(start, kind, replace(view, asking=None)))
        free = start + _SHOWN_AT_LEAST.get(kind, 0)
    return [*scenes[:-1], scenes[-1]._replace(view=outcome.view)]


def moments_of(outcome: Outcome) -> Iterator[Scene]:
    """What the table may see, line by line. News waits for the last word of its line."""
    before, after = outcome.view_before, outcome.view
    seen, said, start = before, Parts(), 0
    for parts, view, focus, _ in outcome.cues:
        is_news = not focus and view.board == seen.board and _is_news(view, seen)
        if is_news and not said:
            yield Scene(0, _resting(before), before)
        kind = _resting(view)
        if view.result and view.result != before.result and not view.is_over:
            has_moved = positions(before) != positions(view) == positions(after)
            kind = "standings" if has_moved and view.result == seen.result else "reveal"
        start = milliseconds(said + _to_its_last_word(parts) if is_news else said)
        yield Scene(start, "standings" if focus == "standings" else kind, view)
        seen, said = view, said + parts
    yield Scene(start, _resting(after), after)


def positions(view: TableView) -> object:
    return [(player.seat, player.space) for player in view.players], view.holder


def milliseconds(parts: Parts) -> int:
    return round(1000 * sum(part.seconds for part in parts)) + _LEAD_IN if parts else 0


def until_the_wait(parts: Parts) -> int:
    """Until the waiting music starts, or else until the end."""
    before = takewhile(lambda p: p.kind != "sound" or p.seconds < _WAITING_SECONDS, parts)
    return milliseconds(tuple(before))


def _resting(view: TableView) -> Kind:
    if view.is_over:
        return "winner"
    return "standings" if view.board and not (view.card or view.asking) else "question"


def _is_news(view: TableView, seen: TableView) -> bool:
    has_moved = bool(view.board) and positions(view) != positions(seen)
    told = zip(_outcomes(view), _outcomes(seen), strict=True)
    return has_moved or any(now and now != was for now, was in told)


def _outcomes(view: TableView) -> tuple[object, ...]:
    card = view.card
    return view.result, view.is_over, view.awards, card and card.stamp, card and card.notes


def _subject(scene: Scene) -> object:
    """Moments that follow each other with one subject make one scene."""
    subjects = {"reveal": scene.view.result, "standings": positions(scene.view)}
    return scene.kind, subjects.get(scene.kind, scene.view)


def _to_its_last_word(parts: Parts) -> Parts:
    return parts[: max((at + 1 for at, part in enumerate(parts) if part.is_spoken), default=0)]

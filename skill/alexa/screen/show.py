"""The datasource for one reply: layers of marks, each shown from one time until another."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from skill.alexa.screen import board
from skill.alexa.screen.asking import question_scene
from skill.alexa.screen.marks import READABLE, Marks, smallest_text
from skill.alexa.screen.pieces import piece
from skill.alexa.screen.stage import Stage
from skill.alexa.screen.telling import reveal_scene, room_scene, standings_scene, winner_scene
from skill.alexa.screen.timing import (
    Scene,
    milliseconds,
    moments_of,
    positions,
    scenes_of,
    until_the_wait,
)
from skill.host.outcome import Outcome
from skill.language.language import Language

Json = dict[str, Any]

# In milliseconds.
FOR_EVER = 10**9
HOPPING_FOR = 2_000
ROOM_FOR = 60_000
# The microphone is open for 8 s, and after the reprompt for 8 s more.
LISTENING_FOR = 22_000
POLL_FOR = 180_000

_DRAW = {
    "question": question_scene,
    "reveal": reveal_scene,
    "standings": standings_scene,
    "winner": winner_scene,
}


class Drawn(NamedTuple):
    start: int
    marks: Marks
    has_track: bool


def datasource(stage: Stage, outcome: Outcome, phones_url: str) -> Json:
    view, language = outcome.view, outcome.language
    scenes = [_drawn(stage, scene, language) for scene in scenes_of(outcome)]
    track = list(_track(stage, outcome)) if view.board else []
    hopped = (layer["start"] + HOPPING_FOR for layer in track if "hops" in layer)
    resting, settled = scenes[-1], max([scenes[-1].start, *hopped])
    if view.room_code and any(cue.focus == "joining" for cue in outcome.cues):
        done = milliseconds(outcome.script.parts) + ROOM_FOR
        room = room_scene(
            replace(stage, has_track=False), view.room_code, language, phones_url, done
        )
        scenes = [Drawn(0, room, False), resting._replace(start=done)]
        resting, settled = scenes[0], 0
    ends = [*(scene.start for scene in scenes[1:]), FOR_EVER]
    layers = [_layer(s.marks, s.start, end) for s, end in zip(scenes, ends, strict=True)]
    first, last = _last_span_with_a_track(scenes, ends)
    track = [t | {"start": max(t["start"], first), "end": min(t["end"], last)} for t in track]
    return {
        "question": view.asking and view.asking.id,
        "width": stage.width,
        "height": stage.height,
        # The time to skip to once Alexa has finished.
        "settled": settled,
        "focus": next((mark["id"] for mark in resting.marks if mark["is"] == "button"), None),
        "poll": _poll(outcome),
        "layers": [layer for layer in (*track, *layers) if layer["start"] < layer["end"]],
    }


def _drawn(stage: Stage, scene: Scene, language: Language) -> Drawn:
    draw = _DRAW[scene.kind]
    if scene.view.board and smallest_text(marks := draw(stage, scene.view, language)) >= READABLE:
        return Drawn(scene.start, marks, True)
    return Drawn(scene.start, draw(replace(stage, has_track=False), scene.view, language), False)


def _last_span_with_a_track(scenes: list[Drawn], ends: list[int]) -> tuple[int, int]:
    runs = groupby(zip(scenes, ends, strict=True), key=lambda pair: pair[0].has_track)
    spans = [list(run) for has_track, run in runs if has_track]
    return (spans[-1][0][0].start, spans[-1][-1][1]) if spans else (0, 0)


def _track(stage: Stage, outcome: Outcome) -> Iterator[Json]:
    """The board, and the pieces as they stand after each move."""
    after = outcome.view
    track = board.Track(stage, len(after.board))
    moments = (moment for moment in moments_of(outcome) if moment.view.board == after.board)
    moves = [next(run) for _, run in groupby(moments, key=lambda each: positions(each.view))]
    untouched = set.intersection(*(board.vacant(move.view) for move in moves))
    yield _layer(board.tiles(track, after) + board.faces(track, after, untouched), moves[0].start)
    ends = [*(move.start for move in moves[1:]), FOR_EVER]
    for (earlier, (start, _, view)), end in zip(pairwise([moves[0], *moves]), ends, strict=True):
        yield _layer(board.faces(track, view, board.vacant(view) - untouched), start, end)
        places = board.places(track, view)
        for player in view.players:
            place, was = places[player.seat], (earlier.view.player(player.seat) or player).space
            layer = _layer(piece(place, view, player.seat), start, end)
            if was != player.space:
                layer["hops"] = board.hops(track, was, player.space, place)
            yield layer


def _poll(outcome: Outcome) -> Json | None:
    """When to ask whether the phones are in. An event may cut speech short or close the
    microphone, so it waits for the music, or for the chance to answer aloud to pass."""
    view, asking, parts = outcome.view, outcome.view.asking, outcome.script.parts
    are_joining = view.room_code and not any(player.has_phone for player in view.players)
    if not asking or not (asking.awaits_phones or (are_joining and asking.form == "option")):
        return None
    start = until_the_wait(parts) if asking.form == "ready" else milliseconds(parts) + LISTENING_FOR
    return {"start": start, "end": start + POLL_FOR}


def _layer(marks: Marks, start: int, end: int = FOR_EVER) -> Json:
    return {"start": start, "end": end, "marks": marks}

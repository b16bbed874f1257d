"""The datasource for one reply: which scenes it shows, and from when until when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skill.alexa.screen import board
from skill.alexa.screen.asking import question_scene
from skill.alexa.screen.marks import Marks
from skill.alexa.screen.pieces import piece
from skill.alexa.screen.stage import Stage
from skill.alexa.screen.telling import reveal_scene, room_scene, standings_scene, winner_scene
from skill.alexa.screen.timing import ENDINGS, VERDICTS, Script, milliseconds, until_the_wait
from skill.games.events import Event
from skill.table import Json

# Times are in milliseconds from the moment that the document appears.
FOR_EVER = 10**9
REVEAL_FOR = 3_500
STANDINGS_FOR = 4_000
ROOM_FOR = 60_000
# The microphone is open for 8 s, and after the reprompt for 8 s more.
LISTENING_FOR = 22_000
POLL_FOR = 180_000

_STANDINGS = frozenset({"standing", "standing_on_start", "standing_on_finish"})
_NEWS = ("reveal", "over", "predictions", "turn", "locked_in")


@dataclass(frozen=True)
class Show:
    stage: Stage
    # The room's view on either side of the turn.
    before: Json
    after: Json
    script: Script
    speech: str
    # What is said to open the card now in play.
    opening: Sequence[Event]
    phones_url: str

    def datasource(self) -> Json:
        opens, read = self.script.span_of(self.opening)
        if (ending := self.script.place_of(ENDINGS)) is not None:
            opens, read = ending, ending + 1
        moves_at = self.script.time_after(opens) if self._has_moves else 0
        scenes = self._scenes(opens, read)
        settled, resting = scenes[-1]
        if self.script.place_of({"room_opened"}) is not None:
            settled, done = 0, milliseconds(self.speech) + ROOM_FOR
            room = room_scene(self.stage, self.after, self.script.language, self.phones_url, done)
            scenes, resting = [(0, room), (done, resting)], room
        ends = [*(start for start, _ in scenes[1:]), FOR_EVER]
        return {
            "question": self.after["question_id"],
            "width": self.stage.width,
            "height": self.stage.height,
            # The time to skip to once Alexa has finished.
            "settled": max(settled, moves_at + 2_000 if moves_at else 0),
            "focus": next((mark["id"] for mark in resting if mark["is"] == "button"), None),
            "poll": self._poll(),
            "layers": [
                *self._board(moves_at),
                *(
                    _layer(marks, start, end)
                    for (start, marks), end in zip(scenes, ends, strict=True)
                    if start < end
                ),
            ],
        }

    @property
    def _is_new_game(self) -> bool:
        return self.script.place_of({"game_begins"}) is not None

    @property
    def _has_moves(self) -> bool:
        changed = any(self.before[key] != self.after[key] for key in ("players", "cheese"))
        return bool(self.after["board"]) and (changed or self._is_new_game)

    @property
    def _at_first(self) -> Json:
        """The view until Alexa has told of the moves: everyone seated now, on their old space."""
        before = (
            {} if self._is_new_game else {p["name"]: p["space"] for p in self.before["players"]}
        )
        players = [p | {"space": before.get(p["name"], 0)} for p in self.after["players"]]
        if not self._is_new_game:
            players = [
                old if old["name"] in before else new
                for old, new in zip(players, self.after["players"], strict=True)
            ]
        cheese = None if self._is_new_game else self.before["cheese"]
        return self.after | {"players": players, "cheese": cheese}

    def _scenes(self, opens: int, read: int) -> list[tuple[int, Marks]]:
        stage, after, script, language = self.stage, self.after, self.script, self.script.language
        if not after["board"]:
            return [(0, question_scene(replace(stage, has_track=False), after, language, "asking"))]
        scenes: list[tuple[int, Marks]] = []
        told, free = script.time_after(opens), 0

        def add(marks: Marks, earliest: int, lasting: int = 0) -> None:
            nonlocal free
            scenes.append((max(earliest, free), marks))
            free = scenes[-1][0] + lasting

        if self._is_new_game:
            add(standings_scene(stage, self._at_first, language), 0, told)
        elif script.place_of(_STANDINGS) is not None:
            add(standings_scene(stage, after, language), 0, milliseconds(self.speech))
        elif self._has_news and self.before["card"]:
            add(question_scene(stage, self.before, language, "reading"), 0, told)
            verdict = script.place_of(VERDICTS)
            if verdict is not None and after["reveal"]:
                free = script.time_after(verdict + 1)
                reveal = reveal_scene(stage, self._at_first, language, self.before["activity"])
                add(reveal, free, max(REVEAL_FOR, told - free))
            if self._has_moves and not after["over"]:
                add(standings_scene(stage, after, language), told, STANDINGS_FOR)

        if after["over"]:
            if opens < read:
                add(winner_scene(stage, after, language, is_told=False), script.time_after(read))
            everything = script.time_after(len(script.reply.said)) if opens < read else 0
            add(winner_scene(stage, after, language, is_told=True), everything)
            return scenes
        # A joke is drawn as any other card, until Alexa has asked whether it got a laugh.
        is_joke = after["asking"]["what"] == "laughed"
        if is_joke or (opens < read and after["card"]["options"] and not after["activity"]):
            add(question_scene(stage, after, language, "reading"), 0)
            free = max(free, milliseconds(self.speech) if is_joke else script.time_after(read))
        add(question_scene(stage, after, language, "asking"), 0)
        return scenes

    @property
    def _has_news(self) -> bool:
        before, after = self.before, self.after
        options = [view["card"] and view["card"]["options"] for view in (before, after)]
        return (
            self._has_moves or options[0] != options[1] or any(before[k] != after[k] for k in _NEWS)
        )

    def _board(self, moves_at: int) -> list[Json]:
        after = self.after
        if not after["board"]:
            return []
        track = board.Track(self.stage, len(after["board"]))
        first = self._at_first if moves_at else after
        was_vacant, is_vacant = board.vacant(first), board.vacant(after)
        untouched = board.faces(track, after, was_vacant & is_vacant)
        layers = [_layer(board.tiles(track, after) + untouched)]
        if moves_at:
            standing = board.places(track, first).items()
            marks = [mark for name, place in standing for mark in piece(place, first, name)]
            marks += board.faces(track, after, was_vacant - is_vacant)
            layers.append(_layer(marks, end=moves_at))
            layers.append(_layer(board.faces(track, after, is_vacant - was_vacant), moves_at))
        places = board.places(track, after)
        for was, now in zip(first["players"], after["players"], strict=True):
            place = places[now["name"]]
            layers.append(_layer(piece(place, after, now["name"]), moves_at))
            if was["space"] != now["space"]:
                layers[-1]["hops"] = board.hops(track, was["space"], now["space"], place)
        return layers

    def _poll(self) -> Json | None:
        """When to ask whether the phones are in. An event may cut speech short or close the
        microphone, so it waits for the music, or for the chance to answer aloud to pass."""
        view = self.after
        what, who = view["asking"]["what"], view["asking"]["who"]
        typing = set(view["phones"]) - {view["turn"]}
        if what == "phones" or (what == "slips" and typing):
            start = until_the_wait(self.speech)
        elif (
            view["form"] == "option"
            and view["room"]
            and (who in view["phones"] or not view["phones"])
        ):
            start = milliseconds(self.speech) + LISTENING_FOR
        else:
            return None
        return {"start": start, "end": start + POLL_FOR}


def _layer(marks: Marks, start: int = 0, end: int = FOR_EVER) -> Json:
    return {"start": start, "end": end, "marks": marks}

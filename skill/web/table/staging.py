"""Times the screen to Alexa's words, so that it never shows a result before she says it.

A reply arrives together with the table as it stands afterwards. Here the reply is cut into beats,
and each change to the table is pinned to the beat that announces it. A change whose beat cannot
be found waits for the end, so a new wording can make the screen late, but not early.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from skill.alexa.simulator.playback import Part
from skill.table import Json

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]”)\s+")
_VERDICTS = ("right", "wrong", "cheese", "react", "fanfare")
_WAITS = ("think", "wait", "long_wait")
_NO_SECRET = ("game", "title", "board", "labels", "pieces", "room", "phones")


@dataclass
class Beat:
    kind: str
    text: str
    seconds: float
    # Keys of the table to put on the screen as the beat begins.
    show: Json = field(default_factory=dict)
    # From this beat on, phones would give nothing away.
    frees_phones: bool = False


def staged(parts: Sequence[Part], before: Json, after: Json) -> list[Beat]:
    """`show` has one key of its own: `result`, the reveal for as long as it is on the screen."""
    beats = [beat for part in parts for beat in _beats_of(part)] or [Beat("pause", "", 0)]
    if _has_nothing_to_hide(before, after):
        beats[0].show = {**after, "result": None}
        return beats
    script = _Script(beats, after)
    is_new_game = not before["board"] or (before["over"] and not after["reveal"])
    script.show(0, **{key: after[key] for key in _NO_SECRET})
    if is_new_game or not after["over"]:
        script.show(0, over=False, winners=[], awards=[])
    if is_new_game:
        script.show(0, cheese=None, card=None, turn=None, activity=None)

    _move_pieces(script, {} if is_new_game else _spaces(before))
    if (cheesed := script.last(_is_sound("cheese"))) is not None:
        script.show(cheesed, cheese=after["cheese"])
    verdict = script.first(_is_sound(*_VERDICTS))
    if verdict is not None and after["reveal"] != before["reveal"]:
        script.show(verdict, result=after["reveal"])
    if after["over"]:
        _celebrate(script)
    if _scene(before) != _scene(after) or verdict is not None:
        _deal(script)
    script.show(script.settled, **after, result=None)
    return beats


def _has_nothing_to_hide(before: Json, after: Json) -> bool:
    """Set-up, or one more prediction on the same card: the next button need not wait."""
    is_predicting = before["form"] == after["form"] == "option"
    is_same_card = (_scene(before), before["reveal"]) == (_scene(after), after["reveal"])
    return not after["board"] or (is_predicting and is_same_card)


class _Script:
    def __init__(self, beats: list[Beat], after: Json) -> None:
        self.beats, self.after = beats, after
        # The table's time to react divides what has just happened from what comes next.
        self.turned = (self.last(_is_sound("react")) or -1) + 1
        self.settled = self._when_all_is_told()
        opening = _sentences(after["card"]["text"])[:1] if after["card"] else []
        self.card_read = self.first(_says(opening), self.turned)

    def _when_all_is_told(self) -> int:
        last = len(self.beats) - 1
        if self.after["asking"]["what"] == "laughed":
            beat_of_silence = self.last(lambda beat: beat.kind == "pause")
            return last if beat_of_silence is None else min(beat_of_silence + 1, last)
        wait = self.first(_is_sound(*_WAITS), self.turned)
        return last if wait is None else wait

    def first(self, test: Callable[[Beat], bool], start: int = 0) -> int | None:
        return next((at for at in range(start, len(self.beats)) if test(self.beats[at])), None)

    def last(self, test: Callable[[Beat], bool], end: int | None = None) -> int | None:
        return max((at for at, beat in enumerate(self.beats[:end]) if test(beat)), default=None)

    def show(self, at: int, /, **keys: object) -> None:
        self.beats[at].show.update(keys)


def _move_pieces(script: _Script, spaces_before: dict[str, int]) -> None:
    """A piece moves with the last sentence that has its player's name and a number or a space."""
    after = script.after
    # Awards have names and numbers too, but by the fanfare every piece has moved.
    end = script.first(_is_sound("fanfare")) or script.card_read or script.settled
    names_a_space = _says(after["labels"].values())

    def places(name: str) -> Callable[[Beat], bool]:
        return lambda beat: (
            _says([name])(beat) and (any(map(str.isdigit, beat.text)) or names_a_space(beat))
        )

    goals = _spaces(after)
    cues = {name: script.last(places(name), end) for name in goals}
    moves = {name: end if cue is None else cue for name, cue in cues.items()}
    for at in {0, *moves.values()}:
        spaces = {n: goals[n] if moves[n] <= at else spaces_before.get(n, 0) for n in goals}
        script.show(at, players=[{"name": name, "space": spaces[name]} for name in goals])


def _celebrate(script: _Script) -> None:
    after = script.after
    if (fanfare := script.first(_is_sound("fanfare"))) is not None:
        keys = ("over", "winners", "players", "cheese")
        script.show(min(fanfare + 1, script.settled), **{key: after[key] for key in keys})
    for count, award in enumerate(after["awards"], 1):
        if (said := script.first(_says(_sentences(award)[:1]))) is not None:
            script.show(said, awards=after["awards"][:count])


def _deal(script: _Script) -> None:
    """The next challenge as it is named, and the next card as it is read."""
    after, read = script.after, script.card_read
    label = after["labels"].get(after["activity"])
    named = script.last(_says([label] if label else []), read or script.settled)
    if named is not None and named < script.turned:
        named = None
    scene = {key: after[key] for key in ("turn", "activity", "cheese")}
    scene |= {"predictions": {}, "locked_in": [], "result": None}
    if named is not None:
        script.show(named, **scene, card=None)
    if read is not None:
        # On a challenge's card, the options are answers that are still to be read out.
        script.show(read, **scene, card=after["card"] | ({"options": []} if label else {}))
    dealt = next(at for at in (read, named, script.settled) if at is not None)
    script.beats[dealt].frees_phones = True


def _beats_of(part: Part) -> list[Beat]:
    texts = _sentences(part.text) if part.kind == "words" else [part.text]
    return [Beat(part.kind, text, part.seconds) for text in texts]


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(" ".join(text.split())) if sentence]


def _is_sound(*names: str) -> Callable[[Beat], bool]:
    return lambda beat: beat.kind == "sound" and beat.text in names


def _says(phrases: Iterable[str]) -> Callable[[Beat], bool]:
    patterns = [re.compile(rf"(?<!\w){re.escape(phrase)}(?!\w)", re.I) for phrase in phrases]
    return lambda beat: beat.kind == "words" and any(p.search(beat.text) for p in patterns)


def _spaces(table: Json) -> dict[str, int]:
    return {player["name"]: player["space"] for player in table["players"]}


def _scene(table: Json) -> tuple[object, ...]:
    return table["turn"], table["activity"], table["card"] and table["card"]["text"], table["over"]

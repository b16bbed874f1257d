"""A reply as a script. SSML, captions, animation and the phones' wait are all made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from skill.games.events import Event
from skill.language.phrasing.sounds import SOUNDS
from skill.party.party import Party

# Slower than Alexa speaks, since a screen may trail her but must not run ahead.
LETTERS_A_SECOND = 12


class Part(NamedTuple):
    kind: Literal["words", "spelled", "whisper", "sound", "pause"]
    # The words, with any spaces round them, or the sound's name. Only a whisper is a secret.
    text: str = ""
    pause: float = 0
    # Percent of the voice's usual rate.
    rate: int = 100

    @property
    def is_spoken(self) -> bool:
        return self.kind not in ("sound", "pause") and bool(self.text.strip())

    @property
    def seconds(self) -> float:
        if self.kind == "sound":
            return SOUNDS[self.text].seconds
        return self.pause + len(self.text) / LETTERS_A_SECOND * (100 / self.rate)


Parts = tuple[Part, ...]


class Line(NamedTuple):
    parts: Parts
    # What it tells of; None for the question.
    event: Event | None
    # Its cue: the party as the table may see it from this line's first word.
    party: Party


@dataclass
class Script:
    lines: tuple[Line, ...]
    # Empty if the reply asks nothing, and so ends the conversation.
    reprompt: Parts = ()

    @property
    def parts(self) -> Parts:
        return tuple(part for line in self.lines for part in (*line.parts, Part("words", " ")))

    @property
    def text(self) -> str:
        return text_of(self.parts)

    def at_rate(self, rate: int) -> "Script":
        def rated(parts: Parts) -> Parts:
            return tuple(part._replace(rate=rate) for part in parts)

        if rate == 100:
            return self
        lines = tuple(line._replace(parts=rated(line.parts)) for line in self.lines)
        return Script(lines, self.reprompt)

    def seconds_of_suspense(self, before: Party, after: Party) -> float:
        """How long until its result has been told, and the next card dealt; 0 if it has none."""
        was, now = before.state, after.state
        if not (was and now) or (was.step, was.over) == (now.step, now.over):
            return 0
        untold = (line for line in self.lines if now.over or _step(line) != now.step)
        return sum(part.seconds for line in untold for part in line.parts)


def text_of(parts: Iterable[Part]) -> str:
    """Fit to show: a whisper is left out."""
    return " ".join("".join(p.text for p in parts if p.kind in ("words", "spelled")).split())


def _step(line: Line) -> int | None:
    return line.party.state.step if line.party.state else None

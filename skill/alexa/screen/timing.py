"""When, in a reply, Alexa will have said each thing.

A document appears as she starts to speak, and nothing reports her progress. So every time here
is an estimate that errs on the late side: the screen may trail her, but must not run ahead.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from skill.games.events import Event
from skill.host.turn import Reply
from skill.language.language import Language
from skill.language.phrasing import ssml
from skill.language.phrasing.sounds import SOUNDS
from skill.language.phrasing.voice import speak

LETTERS_A_SECOND = 12
LEAD_IN_SECONDS = 0.5

# The lines that give a card's result away, and those that end a game.
VERDICTS = frozenset(
    {
        "subject_answered",
        "matched",
        "matched_none",
        "guessed_exactly",
        "guessed_adverb",
        "ran_out_of_tries",
        "gave_up",
        "got_them_all",
        "missed_one",
        "thumb_wrong",
        "minds_met",
        "minds_differed",
    }
)
ENDINGS = frozenset({"won", "coffee_spilled"})

_PAUSE = re.compile(r'<break time="(\d+)ms"/>')
_CLOSING_SOUNDS = re.compile(r"(\s*<audio [^>]*>)+\s*$")


@dataclass(frozen=True)
class Script:
    """A reply, with what is needed to word it again as it was spoken."""

    reply: Reply
    language: Language
    times_said: dict[str, int]

    def place_of(self, lines: Collection[str]) -> int | None:
        """Where the last of these lines comes among the things said."""
        places = [i for i, event in enumerate(self.reply.said) if event.line in lines]
        return places[-1] if places else None

    def span_of(self, scene: Sequence[Event]) -> tuple[int, int]:
        """Where a scene starts and stops being read out; at the very end if it is not."""
        said = self.reply.said
        start = self.place_of({scene[0].line}) if scene else None
        if start is None:
            return len(said), len(said)
        return start, max(
            (i + 1 for i in range(start, len(said)) if said[i] in scene), default=start
        )

    def time_after(self, count: int) -> int:
        """Milliseconds until the last word of the first `count` things has been said."""
        part = replace(self.reply, said=self.reply.said[:count], question=None)
        words = speak(part, self.language, self.times_said).text
        return milliseconds(_CLOSING_SOUNDS.sub("", words))


def milliseconds(speech: str) -> int:
    sounds = sum(speech.count(sound.url) * sound.seconds for sound in SOUNDS.values())
    pauses = sum(map(int, _PAUSE.findall(speech))) / 1000
    seconds = sounds + pauses + len(ssml.plain_text(speech)) / LETTERS_A_SECOND
    return round(1000 * (seconds + LEAD_IN_SECONDS)) if seconds else 0


def until_the_wait(speech: str) -> int:
    """Milliseconds until its waiting music starts, or else until it ends."""
    starts = (speech.find(ssml.sound(name)) for name in ("wait", "long_wait"))
    return milliseconds(speech[: min((at for at in starts if at >= 0), default=len(speech))])

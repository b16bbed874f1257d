"""A script as captions that keep behind Alexa's voice, for someone who cannot hear her well."""

from itertools import groupby

from skill.language.phrasing.script import LETTERS_A_SECOND, Script, text_of
from skill.party.household import Captions

# They are kept in the household's document. Only a recital of the rules comes near this.
MOST_LETTERS = 1500


def captions_of(script: Script) -> Captions:
    """Whispers and private lines take their time, but leave no words."""
    runs, at, letters = [(0.0, "")], 0.0, 0
    for line in script.lines:
        is_private = bool(line.event and line.event.is_private)
        for is_shown, group in groupby(line.parts, lambda part: part.kind in ("words", "spelled")):
            parts = list(group)
            text = text_of(parts).lstrip(". ") if is_shown and not is_private else ""
            letters += len(text)
            if text and letters <= MOST_LETTERS:
                began, earlier = runs[-1]
                if at - began <= len(earlier) / _pace(parts[0].rate) + 0.1:
                    runs[-1] = began, f"{earlier}{text} "
                else:
                    runs.append((round(at, 1), f"{text} "))
            at += sum(part.seconds for part in parts)
    return tuple(run for run in runs if run[1])


def said_by(captions: Captions, seconds: float, rate: int) -> str:
    """The whole words that have been said, this long into the reply."""
    said = "".join(text[: max(0, int((seconds - at) * _pace(rate)))] for at, text in captions)
    return said[: said.rfind(" ") + 1]


def _pace(rate: int) -> float:
    return LETTERS_A_SECOND * rate / 100

"""How long a reply keeps the table in suspense. Alexa does not report how far she has got."""

from skill.language.phrasing import ssml
from skill.language.phrasing.sounds import SOUNDS

WORDS_A_SECOND = 2.5


def seconds_of_suspense(speech: str) -> float:
    """An upper estimate of the time until its result has been told; 0 if it has none."""
    if ssml.sound("fanfare") not in speech:
        result, reaction, _ = speech.rpartition(ssml.sound("react"))
        speech = result + reaction
    sounds = sum(speech.count(sound.url) * sound.seconds for sound in SOUNDS.values())
    return sounds + len(ssml.plain_text(speech).split()) / WORDS_A_SECOND

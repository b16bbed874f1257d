"""A script as SSML. ask-sdk-core escapes nothing, so all text is escaped here."""

import html
import re

from skill.language.phrasing.script import Part, Parts
from skill.language.phrasing.sounds import SOUNDS

MAX_CLIPS = 5
_NOT_XML = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def ssml_of(parts: Parts, whispers: bool = True) -> str:
    """Without the outer `speak`. `whispers` is whether Alexa can, in this language."""
    return "".join(_rendered(part, whispers) for part in within_clip_limit(parts)).strip()


def at_rate(ssml: str, percent: int) -> str:
    """Only the speech between the clips is slowed or hurried."""
    if percent == 100:
        return ssml
    pieces = re.split("(<audio [^>]*/>)", ssml)
    pieces[::2] = (
        f'<prosody rate="{percent}%">{p}</prosody>' if p.strip() else p for p in pieces[::2]
    )
    return "".join(pieces)


def within_clip_limit(parts: Parts) -> Parts:
    """The earliest sounds are dropped, since the last ones are the table's time to think."""
    dropped = [at for at, part in enumerate(parts) if part.kind == "sound"][:-MAX_CLIPS]
    return tuple(part for at, part in enumerate(parts) if at not in dropped)


def _rendered(part: Part, whispers: bool) -> str:
    text = html.escape(_NOT_XML.sub(" ", part.text), quote=False)
    match part.kind:
        case "sound":
            return f'<audio src="{SOUNDS[part.text].url}"/>'
        case "pause":
            return f'<break time="{round(part.pause * 1000)}ms"/>'
        case "spelled":  # Otherwise option A may be read as the article.
            return f'<say-as interpret-as="characters">{text}</say-as>'
        case "whisper" if whispers:
            return f'<amazon:effect name="whispered">{text}</amazon:effect>'
        case "whisper":
            return f'<prosody volume="x-soft">{text}</prosody>'
    return text

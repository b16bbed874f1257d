"""SSML's small pieces. ask-sdk-core escapes nothing, so all text goes through `escaped`."""

import html
import re

from skill.language.phrasing.sounds import SOUNDS

MAX_CLIPS = 5
_NOT_XML = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_TAG = re.compile(r"<[^>]*>")
_AUDIO = re.compile(r"<audio [^>]*> ?")
_SENTENCE_START = re.compile(r"^((?:<(?:audio|break)[^>]*>| )*)([^\W\d_])")


def escaped(text: str) -> str:
    return html.escape(_NOT_XML.sub(" ", text), quote=False)


def sound(name: str) -> str:
    return f'<audio src="{SOUNDS[name].url}"/>'


def pause(seconds: float) -> str:
    return f'<break time="{round(seconds * 1000)}ms"/>'


def spelled(text: str) -> str:
    """Otherwise option A may be read as the article."""
    return f'<say-as interpret-as="characters">{escaped(text)}</say-as>'


def whispered_twice(secret: str) -> str:
    whisper = f'<amazon:effect name="whispered">{escaped(secret)}</amazon:effect>'
    stop = "" if secret.endswith((".", "?", "!")) else "."
    return f"{whisper}{stop} {pause(1)} {whisper}{stop} {pause(1)}"


def capitalised(ssml: str) -> str:
    return _SENTENCE_START.sub(lambda start: start[1] + start[2].upper(), ssml)


def within_clip_limit(ssml: str) -> str:
    """The earliest sounds are dropped, since the last ones are the table's time to think."""
    extra = ssml.count("<audio ") - MAX_CLIPS
    return _AUDIO.sub("", ssml, count=extra) if extra > 0 else ssml


def plain_text(ssml: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", ssml)).split())

"""SSML as an Echo would play it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal
from xml.etree import ElementTree

from skill.language.phrasing.sounds import SOUNDS

_SOUND_NAMES = {sound.url: name for name, sound in SOUNDS.items()}


@dataclass(frozen=True)
class Part:
    kind: Literal["words", "whisper", "sound", "pause"]
    # The words, or the sound's name.
    text: str = ""
    seconds: float = 0


def plain_text(ssml: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", ssml)).split())


def parts_of(ssml: str) -> list[Part]:
    """Raises ValueError unless the SSML is well formed and its tags and sounds are known."""
    try:
        root = ElementTree.fromstring(ssml.replace("<speak>", '<speak xmlns:amazon="amazon">', 1))
    except ElementTree.ParseError as error:
        raise ValueError(f"the SSML is not well formed: {error}") from error
    parts: list[Part] = []
    for part in _walk(root):
        if part.kind == "words" and parts and parts[-1].kind == "words":
            part = Part("words", parts.pop().text + part.text)
        parts.append(part)
    tidied = (Part(part.kind, " ".join(part.text.split()), part.seconds) for part in parts)
    return [part for part in tidied if part.text or part.kind == "pause"]


def _walk(element: ElementTree.Element) -> Iterator[Part]:
    if element.tag == "audio":
        name = _SOUND_NAMES.get(element.get("src", ""))
        if name is None:
            raise ValueError(f"unknown sound {element.get('src')}")
        yield Part("sound", name, SOUNDS[name].seconds)
    elif element.tag == "break":
        time = element.get("time", "0s")
        yield Part("pause", seconds=float(time.rstrip("ms")) / (1000 if "ms" in time else 1))
    elif element.tag == "{amazon}effect" or element.get("volume") == "x-soft":
        yield Part("whisper", "".join(element.itertext()))
    elif element.tag not in ("speak", "say-as", "prosody"):
        raise ValueError(f"unknown tag {element.tag}")
    else:
        yield Part("words", element.text or "")
        for child in element:
            yield from _walk(child)
            yield Part("words", child.tail or "")

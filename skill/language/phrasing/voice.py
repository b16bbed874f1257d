"""Words a reply: teaching a rule the first time, and never using one wording twice running."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from skill.games.events import Event
from skill.games.question import Question
from skill.host.remarks import Help
from skill.host.turn import Reply
from skill.language.language import Data, Language
from skill.language.phrasing import ssml
from skill.language.phrasing.templates import Filler


@dataclass(frozen=True)
class Speech:
    """SSML, without the outer `speak`."""

    text: str
    reprompt: str
    times_said: dict[str, int]


def speak(reply: Reply, language: Language, times_said: Mapping[str, int]) -> Speech:
    voice = _Voice(reply, language, times_said)
    lines = [voice.line(event) for event in reply.said]
    reprompt = ""
    if question := reply.question:
        lines.append(voice.ask(question))
        reprompt = voice.about(question, "reprompt")
    text = ssml.within_clip_limit(" ".join(filter(None, lines)))
    return Speech(text, reprompt, voice.times_said)


def caption(said: Event | Question, reply: Reply, language: Language) -> str:
    """One line in its plainest wording, as text for a screen."""
    voice = _Voice(reply, language, {})
    if isinstance(said, Question):
        entry = language.entry("questions", said.what, reply.game)
    else:
        entry = language.entry("lines", said.line, reply.game)
    template = entry.get("again") or _wordings(entry)[0]
    return ssml.plain_text(voice.filler.fill(template, said))


class _Voice:
    def __init__(self, reply: Reply, language: Language, times_said: Mapping[str, int]) -> None:
        self.reply = reply
        self.language = language
        self.filler = Filler(language, reply.names)
        self.times_said = dict(times_said)

    def line(self, event: Event) -> str:
        if isinstance(event, Help):
            return self.about(self.reply.question, "help") if self.reply.question else ""
        return self._next(
            event.line, self.language.entry("lines", event.line, self.reply.game), event
        )

    def ask(self, question: Question) -> str:
        entry = self.language.entry("questions", question.what, self.reply.game)
        if "again" in entry and not self.reply.asked_afresh:
            return self.about(question, "again")
        return self._next(f"{question.what}?", entry, question)

    def about(self, question: Question, part: str) -> str:
        entry = self.language.entry("questions", question.what, self.reply.game)
        return self.filler.fill(entry[part], question)

    def _next(self, key: str, entry: Data, facts: Any) -> str:
        lessons, wordings = entry.get("teach", []), _wordings(entry)
        templates = [*lessons, *wordings]
        if len(templates) == 1:
            return self.filler.fill(templates[0], facts)
        # A line that a game has replaced keeps its own count, or its lesson might never be given.
        key = entry.get("counted_as", key)
        turn = min(self.times_said.get(key, 0), len(templates) - 1)
        self.times_said[key] = turn + 1 if turn + 1 < len(templates) else len(lessons)
        return self.filler.fill(templates[turn], facts)


def _wordings(entry: Data) -> list[str]:
    return [entry["say"]] if isinstance(entry["say"], str) else list(entry["say"])

"""Fills a line's template from an event's or a question's fields, each worded by its type."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from string import Formatter
from typing import Any

from skill.cards.card import YES_NO
from skill.games.events import Option, Secret
from skill.games.question import Form, Question, SeatId, Seats, Term
from skill.host.listening import LETTERS
from skill.host.remarks import Spelled
from skill.language.language import Language
from skill.language.phrasing import ssml


@dataclass(frozen=True)
class Filler:
    language: Language
    names: Mapping[SeatId, str]

    def fill(self, template: str, facts: Any) -> str:
        """`facts` is a dataclass. The template is ours; whatever goes into it is escaped."""
        parts = []
        for literal, field, spec in _parsed(template):
            parts.append(literal)
            if field:
                parts.append(self._field(field, spec, facts))
        return ssml.capitalised("".join(parts))

    def _field(self, field: str, spec: str, facts: Any) -> str:
        if field == "sound":
            return ssml.sound(spec)
        if field == "pause":
            return ssml.pause(float(spec))
        if field.startswith("name["):
            return ssml.escaped(self.language.names[field[5:-1]])
        value = getattr(facts, field)
        if "/" in spec:
            return _agreeing(spec.split("/"), value if isinstance(value, int) else len(value))
        if field == "choices":
            return self._joined(self._choices(facts), spec)
        return self._worded(value, _types(facts.__class__)[field], spec)

    def _worded(self, value: Any, kind: Any, spec: str) -> str:
        if isinstance(value, Option):
            return _option(value, letter_only=spec == "letter")
        if kind == tuple[Option, ...]:
            *first, last = map(_option, value)
            return f"{'. '.join(first)}. {self.language.shared['grammar']['or'].title()} {last}"
        if isinstance(value, tuple):
            each = {Seats: SeatId, tuple[Term, ...]: Term}.get(kind, str)
            return self._joined([self._worded(item, each, "") for item in value], spec)
        if kind in (SeatId, SeatId | None):
            return ssml.escaped(self.names[value])
        if kind in (Term, Term | None):
            return ssml.escaped(self.language.names[value])
        if kind is Secret:
            return ssml.whispered_twice(value)
        return ssml.spelled(value) if kind is Spelled else ssml.escaped(str(value))

    def _choices(self, question: Question) -> list[str]:
        if question.form is Form.OPTION:
            options = question.choices
            return [_option(Option(options, i), letter_only=True) for i in range(len(options))]
        kind = SeatId if question.form is Form.PLAYER else Term
        return [self._worded(choice, kind, "") for choice in question.choices]

    def _joined(self, items: Sequence[str], spec: str) -> str:
        if spec == "each":
            return f" {ssml.pause(0.6)} ".join(f"{item}." for item in items)
        if len(items) < 2:
            return "".join(items)
        return (
            f"{', '.join(items[:-1])} {self.language.shared['grammar'][spec or 'and']} {items[-1]}"
        )


def _option(option: Option, letter_only: bool = False) -> str:
    text = ssml.escaped(option.options[option.index])
    if option.options == YES_NO:
        return text
    letter = ssml.spelled(LETTERS[option.index])
    return letter if letter_only else f"{letter}, {text}"


def _agreeing(forms: Sequence[str], count: int) -> str:
    """Two forms are for one and for many; three are for none, one and many."""
    return forms[min(count, 2)] if len(forms) == 3 else forms[count != 1]


@cache
def _parsed(template: str) -> list[tuple[str, str, str]]:
    parsed = Formatter().parse(template)
    return [(ssml.escaped(text), field or "", spec or "") for text, field, spec, _ in parsed]


@cache
def _types(facts: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(facts)}

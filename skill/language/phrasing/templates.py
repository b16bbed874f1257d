"""Fills a line's template from an event's or a question's fields, each worded by its type."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cache
from string import Formatter
from typing import Any

from skill.cards.card import LETTERS, YES_NO
from skill.games.events import Secret
from skill.games.question import Form, Option, SeatId, Seats, Term
from skill.language.labels import label
from skill.language.language import Language
from skill.language.phrasing import grammar
from skill.language.phrasing.script import Part, Parts
from skill.party.party import Party
from skill.party.remarks import Spelled


@dataclass
class Filler:
    language: Language
    party: Party

    def fill(self, template: str, facts: Any) -> Parts:
        """`facts` is a dataclass."""
        parts: list[Part] = []
        for literal, field, spec in _parsed(template):
            parts += self._after(literal, self._field(field, spec, facts) if field else [])
        return _tidied(parts)

    def _after(self, words: str, parts: list[Part]) -> list[Part]:
        """Our own words, and then a fact."""
        first = next((part for part in parts if part.text), None)
        if first and first.kind == "words":
            words = grammar.joined_to(words, first.text, self.language)
            cased = _words(grammar.cased_after(words, first.text, self.language))
            parts = [cased if part is first else part for part in parts]
        return [_words(words), *parts]

    def _each_after(self, befores: Iterable[str], items: Iterable[list[Part]]) -> list[Part]:
        pairs = zip(befores, items, strict=True)
        return [part for before, item in pairs for part in self._after(before, item)]

    def _field(self, field: str, spec: str, facts: Any) -> list[Part]:
        if field == "sound":
            return [Part("sound", spec)]
        if field == "pause":
            return [Part("pause", pause=float(spec))]
        if field.startswith("name["):
            return [_words(self.language.names[field[5:-1]])]
        if field == "others_up":
            others = tuple(seat for seat in self.party.seat_ids if seat != facts.player)
            return self._worded(others, Seats, "person")
        value = getattr(facts, field)
        if "/" in spec:
            count = value if isinstance(value, int) else len(value)
            return [_words(grammar.agreeing(spec.split("/"), count, self.language))]
        if field != "choices":
            return self._worded(value, _types(facts.__class__)[field], spec)
        if facts.form is Form.OPTION:
            letters = [self._option(Option(value, at), "letter") for at in range(len(value))]
            return self._joined(letters, spec)
        return self._worded(value, Seats if facts.form is Form.PLAYER else tuple[Term, ...], spec)

    def _worded(self, value: Any, kind: Any, spec: str) -> list[Part]:
        if isinstance(value, Option):
            return self._option(value, spec)
        if kind == tuple[Option, ...]:
            last = f". {self.language.shared['grammar']['or'].lstrip().capitalize()}"
            return self._each_after(
                ["", *[". "] * (len(value) - 2), last], map(self._option, value)
            )
        if isinstance(value, tuple):
            each = {Seats: SeatId, tuple[Term, ...]: Term}.get(kind, str)
            return self._joined([self._worded(item, each, spec) for item in value], spec)
        if kind in (SeatId, SeatId | None):
            seat = self.party.seat(value)
            if spec == "person" and seat.people:
                return [_words(seat.in_turn[0])]
            return [_words(label(seat, self.party, self.language))]
        if kind in (Term, Term | None):
            return [_words(self.language.names[value])]
        if kind is Secret:
            stop = _words(" " if value.endswith((".", "?", "!")) else ". ")
            once = [Part("whisper", value), stop, Part("pause", pause=1)]
            return [*once, _words(" "), *once]
        return [Part("spelled" if kind is Spelled else "words", str(value))]

    def _option(self, option: Option, spec: str = "") -> list[Part]:
        text, letter = option.options[option.index], Part("spelled", LETTERS[option.index])
        if option.options == YES_NO:
            return [_words(self.language.names[text])]
        return [letter] if spec == "letter" else [letter, _words(f", {text}")]

    def _joined(self, items: Sequence[list[Part]], spec: str) -> list[Part]:
        if spec == "each":
            gap = [_words(" "), Part("pause", pause=0.6), _words(" ")]
            return [part for item in items for part in (*gap, *item, _words("."))][len(gap) :]
        return self._each_after(
            grammar.separators(len(items), "or" if spec == "or" else "and", self.language), items
        )


def _words(text: str) -> Part:
    return Part("words", text)


def _tidied(parts: Iterable[Part]) -> Parts:
    """Runs of words are joined, and the first letter is a capital."""
    tidy: list[Part] = []
    for part in parts:
        if part.kind == "words" and tidy and tidy[-1].kind == "words":
            tidy[-1] = _words(tidy[-1].text + part.text)
        elif part.text or part.pause:
            tidy.append(part)
    first = next((at for at, part in enumerate(tidy) if part.is_spoken), None)
    if first is not None and tidy[first].kind == "words":
        text = tidy[first].text
        at = len(text) - len(text.lstrip(" ¡¿"))
        tidy[first] = _words(text[:at] + text[at : at + 1].upper() + text[at + 1 :])
    return tuple(tidy)


@cache
def _parsed(template: str) -> list[tuple[str, str, str]]:
    return [(text, field or "", spec or "") for text, field, spec, _ in Formatter().parse(template)]


@cache
def _types(facts: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(facts)}

"""Reading a text that has neither options nor a deck beside it.

Any such text would pass as a yes-or-no card. Without this, an open question, a title or a list
of options would be read out in the game for a yes or a no.
"""

import re
from collections import Counter
from collections.abc import Sequence

from skill.cards.card import Card
from skill.cards.importing.checks import checked_card
from skill.cards.importing.either_or import either_or
from skill.cards.importing.errors import MAX_OPTION, Refusal, quoted
from skill.cards.importing.grammar import Grammar, Kind
from skill.cards.importing.rows import Row, asks, is_finished
from skill.cards.importing.vocabulary import Vocabulary

_LETTERED = re.compile(r"\(?[a-d][.):] ", re.IGNORECASE)
_LIST = re.compile(r"[,;|/]|\b[Bb]\) ")
_GAP = re.compile(r"(\S)([ \xa0]{2,})(?=\S)")


class LoneTexts:
    """Each is judged with the rest of its table in mind."""

    def __init__(self, rows: Sequence[Row], words: Vocabulary) -> None:
        self._words = words
        self._among_questions = 2 * sum(any(map(asks, row.cells)) for row in rows) >= len(rows)
        self._kinds = {row.number: self._kind(*row.filled) for row in rows if len(row.filled) == 1}
        counts = Counter(self._kinds.values())
        self._mostly_open = counts["open"] > counts["yes_or_no"] + counts["statement"]
        self._asking = {row.number for row in rows if len(row.filled) == 1 and asks(*row.filled)}

    def read(self, card: Card, row: Row) -> tuple[Card, str]:
        """The card that was meant, and the key of the note that says so."""
        text, grammar = card.question, self._words.grammar_of(card.question)
        if len(row.cells) == 1 and _has_spaced_columns(row.source.strip()):
            raise Refusal("spaced_columns", text=quoted(text))
        if offered := either_or(text, grammar):
            return self._with_options(card, *offered), "either_or"
        kind = grammar.kind(text)
        _check_for_options(text, kind, grammar)
        if kind == "fragment":
            raise Refusal(self._what_fragment_is(row), text=quoted(text))
        is_unmarked = "?" not in text and not is_finished(text)
        if is_unmarked and grammar.opens("either_or", text):
            raise Refusal("maybe_title", text=quoted(text))
        if is_unmarked and kind == "open" and self._among_questions:
            raise Refusal("maybe_title", text=quoted(text))
        if kind == "open" or (kind == "unclear" and self._mostly_open):
            return checked_card(text, [], "who_said_what", self._words), "open"
        return card, "maybe_either_or" if grammar.has("or", text) else ""

    def read_for_its_deck(self, card: Card) -> tuple[Card, str]:
        """The writer chose a deck that asks for options, and left them out."""
        grammar = self._words.grammar_of(card.question)
        if offered := either_or(card.question, grammar):
            return self._with_options(card, *offered), "either_or"
        return card, "maybe_open" if grammar.kind(card.question) == "open" else ""

    def _kind(self, text: str) -> Kind:
        return self._words.grammar_of(text).kind(text)

    def _with_options(self, card: Card, question: str, options: Sequence[str]) -> Card:
        if len(longest := max(options, key=len)) > MAX_OPTION:
            raise Refusal("long_choice", text=quoted(longest), limit=MAX_OPTION)
        return checked_card(question, options, card.deck, self._words)

    def _what_fragment_is(self, row: Row) -> str:
        """Advice to remove a title would lose the options that are listed under a question."""
        first = last = row.number
        while self._kinds.get(first - 1) == "fragment" and row.number - first < 4:
            first -= 1
        last += self._kinds.get(last + 1) == "fragment"
        if first < last:
            return "like_an_option" if first - 1 in self._asking else "fragment"
        return "maybe_title" if self._among_questions else "fragment"


def _has_spaced_columns(line: str) -> bool:
    """Not the two spaces that some people type after a sentence, or one slip of the thumb."""
    gaps = _GAP.findall(line)
    if not is_finished(line):
        return len(gaps) > 1 or any(len(gap) > 2 or before == "?" for before, gap in gaps)
    return any(before == "?" for before, _ in gaps) and any(before.isalnum() for before, _ in gaps)


def _check_for_options(text: str, kind: Kind, grammar: Grammar) -> None:
    """Refuse options that were typed after their question, or on a line of their own."""
    if "?" not in text and _LETTERED.match(text):
        raise Refusal("like_an_option", text=quoted(text))
    _, mark, tail = text.rpartition("?")
    if listed := (
        _list_after(tail, kind, grammar) if mark and tail else _list_within(text, kind, grammar)
    ):
        raise Refusal("like_options", text=quoted(listed.strip(" ,;|?")))


def _list_after(tail: str, kind: Kind, grammar: Grammar) -> str:
    """What follows the question mark, if it is not an aside or another sentence."""
    has_items, is_open = bool(_LIST.search(tail)), kind == "open"
    if tail.startswith(" ("):
        is_list = is_open and has_items and not grammar.opens("examples", tail)
    elif is_finished(tail):
        is_list = is_open and has_items and grammar.kind(tail) == "fragment"
    else:
        is_list = has_items or (is_open and any(map(str.isalnum, tail)))
    return tail if is_list else ""


def _list_within(text: str, kind: Kind, grammar: Grammar) -> str:
    """The list in "Which pet: cat, dog?" or "Best pet, cat, dog"."""
    tail = text.rstrip("?").partition(": ")[2]
    if "," in tail and grammar.kind(tail) == "fragment" and kind != "statement":
        return tail
    is_list = kind == "open" and not is_finished(text) and text.count(",") > 1
    return text.partition(",")[2] if is_list else ""

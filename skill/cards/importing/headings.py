"""Finding the header row, and which column holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from skill.cards.importing.errors import Refusal, quoted
from skill.cards.importing.rows import Row, asks, is_finished, plain_words
from skill.cards.importing.vocabulary import Vocabulary

HEADER_WITHIN = 50
"""How many filled rows from the top the header may be."""

_LONGEST_HEADING = 60
_OPTION_COLUMNS = 8
# "Option D (optional)" and "Answer 1 - keep it short", but not "Option (A)" or "Option - A".
_ASIDE = re.compile(r"\(.{2,}\)| [-–] [^?]{2,}$")
_FIRST_TWO = {"option 0", "option 1"}
_DOTS = ("...", "…")


@dataclass(frozen=True)
class Columns:
    """Where each part of a card is, counting from 0. A list of choices has no question."""

    question: int | None
    options: tuple[int | None, ...]
    deck: int | None = None
    comebacks: tuple[int | None, ...] = ()
    headings: tuple[str, ...] = ()
    lumped: int | None = None
    """A column that tries to hold all of the options."""

    @property
    def used(self) -> set[int]:
        parts = (self.question, *self.options, self.deck, *self.comebacks)
        return {column for column in parts if column is not None}


def header_score(row: Row, words: Vocabulary) -> int:
    """How many of a card's parts the row names, or 0 if it is not a header."""
    roles = _roles(row, words)
    if "question" not in roles:
        return 0
    # "question" is also a deck's name, so it can close the row of a card that has no header.
    last_of_many = roles[-1] == "question" and len(row.filled) > 1
    if last_of_many and "deck" not in roles and _is_sentence(row.filled[0]):
        return 0
    return len(set(roles) - {""})


def names_question(row: Row, words: Vocabulary) -> bool:
    """A quick first test for a header."""
    return any(words.heads("question", _label(cell)) for cell in row.filled)


def find_header(rows: Sequence[Row], words: Vocabulary) -> int | None:
    """The header's index. A title can be "Questions" too, so a fuller header is preferred."""
    scores = [header_score(row, words) for row in rows[:HEADER_WITHIN]]
    fuller = [index for index, score in enumerate(scores) if score > 1]
    bare = [index for index, score in enumerate(scores) if score == 1]
    if fuller:
        return fuller[0]
    return max(bare, key=lambda index: len(rows[index].filled), default=None)


def names_options(row: Row, words: Vocabulary) -> bool:
    """Whether the row heads option columns, even if it has no question column."""
    is_card = any(map(asks, row.cells)) or any(_is_sentence(cell) for cell in row.filled[:1])
    return set(_roles(row, words)) >= _FIRST_TWO and not is_card


def columns_of(header: Row, words: Vocabulary) -> Columns:
    found: dict[str, int] = {}
    for column, role in enumerate(_roles(header, words)):
        if role and found.setdefault(role, column) != column and role != "all_options":
            first, second = quoted(header.cells[found[role]]), quoted(header.cells[column])
            raise Refusal("same_columns", first=first, second=second)
    options, comebacks = (
        tuple(found.get(f"{part} {position}") for position in range(_OPTION_COLUMNS))
        for part in ("option", "comeback")
    )
    lumped = found.get("all_options") if options[0] is None else None
    question, deck = found.get("question"), found.get("deck")
    return Columns(question, options, deck, comebacks, header.cells, lumped)


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 2 or (" " in text and is_finished(text) and not text.endswith(_DOTS))


def _roles(row: Row, words: Vocabulary) -> list[str]:
    """For each cell: a part such as "question", "option 0" or "comeback 2", or nothing."""
    labels = [_label(cell) for cell in row.cells]
    roles = [_role(label, words) if label else "" for label in labels]
    if "option 0" not in roles:
        for position, column in enumerate(_unnumbered_options(labels, words)):
            roles[column] = f"option {position}"
    has_other_parts = {"option 0", "deck"} & set(roles)
    if "question" not in roles and has_other_parts and not any(map(asks, row.cells)):
        for name in map(plain_words, words.listed("headings", "question_at_a_pinch")):
            if name in labels:
                roles[labels.index(name)] = "question"
                break
    return roles


def _unnumbered_options(labels: Sequence[str], words: Vocabulary) -> list[int]:
    """The columns under "Answer, Answer, Answer", or "This, That"."""
    named = [(column, label) for column, label in enumerate(labels) if label]
    same = [column for column, label in named if words.heads("option", label)]
    this = [column for column, label in named if words.heads("first_choice", label)]
    if len(same) > 1 or not this:
        return same if len(same) > 1 else []
    that = [column for column, label in named if words.heads("second_choice", label)]
    return [this[0], that[-1]] if that else []


def _label(heading: str) -> str:
    if not 0 < len(heading) <= _LONGEST_HEADING:
        return ""
    # "Question #" heads the cards' numbers, not their questions.
    return plain_words(re.sub(r"(?<=\w) ?#$", " number", _ASIDE.sub("", heading) or heading))


def _role(label: str, words: Vocabulary) -> str:
    for role in ("question", "deck", "all_options"):
        if words.heads(role, label):
            return role
    if label in words.positions:
        return f"option {words.positions[label]}"
    for part in ("option", "comeback"):
        if (position := words.position(part, label)) is not None:
            return f"{part} {position}"
    # A slip in typing one heading would silently take an option from every card.
    word, _, rest = label.partition(" ")
    if rest in words.positions:
        spellings = map(plain_words, words.listed("headings", "option_mistyped"))
        if get_close_matches(word, spellings, cutoff=0.8):
            return f"option {words.positions[rest]}"
    return ""

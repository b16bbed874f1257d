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


@dataclass(frozen=True)
class Columns:
    """Where each part of a card is, counting from 0."""

    question: int
    options: tuple[int | None, ...]
    deck: int | None
    headings: tuple[str, ...] = ()
    lumped: int | None = None
    """A column that tries to hold all of the options."""

    @property
    def used(self) -> set[int]:
        return {c for c in (self.question, *self.options, self.deck) if c is not None}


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
    return {"0", "1"} <= set(_roles(row, words)) and not any(map(asks, row.cells))


def columns_of(header: Row, words: Vocabulary) -> Columns:
    found: dict[str, int] = {}
    for column, role in enumerate(_roles(header, words)):
        if role and found.setdefault(role, column) != column and role != "all_options":
            first, second = quoted(header.cells[found[role]]), quoted(header.cells[column])
            raise Refusal("same_columns", first=first, second=second)
    options = tuple(found.get(str(position)) for position in range(_OPTION_COLUMNS))
    lumped = found.get("all_options") if options[0] is None else None
    return Columns(found["question"], options, found.get("deck"), header.cells, lumped)


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 2 or (" " in text and is_finished(text))


def _roles(row: Row, words: Vocabulary) -> list[str]:
    """For each cell: "question", "deck", "all_options", an option's position, or nothing."""
    labels = [_label(cell) for cell in row.cells]
    roles = [_role(label, words) for label in labels]
    unnumbered = [n for n, label in enumerate(labels) if words.heads("option", label)]
    if len(unnumbered) > 1 and "0" not in roles:
        for position, column in enumerate(unnumbered):
            roles[column] = str(position)
    if "question" not in roles and {"0", "deck"} & set(roles) and not any(map(asks, row.cells)):
        for name in words.headings["question_at_a_pinch"]:
            if name in labels:
                roles[labels.index(name)] = "question"
                break
    return roles


def _label(heading: str) -> str:
    if len(heading) > _LONGEST_HEADING:
        return ""
    # "Question #" heads the cards' numbers, not their questions.
    return plain_words(re.sub(r"(?<=\w) ?#$", " number", _ASIDE.sub("", heading) or heading))


def _role(label: str, words: Vocabulary) -> str:
    for role in ("question", "deck", "all_options"):
        if words.heads(role, label):
            return role
    # A slip in typing one heading would silently take an option from every card.
    word, _, rest = label.partition(" ")
    mistyped = get_close_matches(word, words.headings["option_mistyped"], cutoff=0.8)
    position = words.option_position(rest if mistyped and rest in words.positions else label)
    return "" if position is None else str(position)

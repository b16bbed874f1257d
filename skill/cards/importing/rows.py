"""A row of text cells, which is what every kind of file is reduced to."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from skill.cards.importing.errors import MAX_QUESTION, Refusal

# Not \s, which would also swallow some of the control characters that must be reported.
_SPACES = re.compile(r"[\t-\r \xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    line: int = 0
    """Where the row starts in a text file: a cell can hold line breaks."""
    source: str = ""
    """The row as it was typed in a text file."""
    fault: Refusal | None = None
    """Why the row could not be split into cells."""
    unreadable: Mapping[int, Refusal] = field(default_factory=dict)
    """Why a cell has no text, by column. It matters only if that column is used."""
    has_bullet: bool = False
    """Whether a bullet or a list number was taken from its start."""
    mending: str = ""
    """The key of the note that says how it was put together from several lines."""

    @property
    def place(self) -> Refusal:
        moved = self.line not in (0, self.number)
        return Refusal("at_row_and_line" if moved else "at_row", row=self.number, line=self.line)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def tidy(text: str) -> str:
    """Remove the differences that nobody can see or hear."""
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip(" ")
    # Joining accents is slow on a long run of them, and text this long is never a card's.
    return text if len(text) > 3 * MAX_QUESTION else unicodedata.normalize("NFC", text)


def without_trailing_blanks(cells: Iterable[str]) -> tuple[str, ...]:
    kept = list(cells)
    while kept and not kept[-1]:
        kept.pop()
    return tuple(kept)


def unaccented(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text[:MAX_QUESTION].casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plain_words(label: str) -> str:
    """A heading or a deck's name, without its case, accents, punctuation or underscores."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(label[:MAX_QUESTION])))


def asks(text: str) -> bool:
    return text.endswith("?")


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence, or a lead-in to options, does."""
    return text.rstrip("\"'”’)").endswith(("?", "!", ".", ":", "…"))

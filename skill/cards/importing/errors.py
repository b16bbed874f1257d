"""The limits on a file of cards, and how a refusal is worded."""

from skill.cards.card import MAX_OPTION as MAX_OPTION
from skill.cards.card import MAX_QUESTION as MAX_QUESTION
from skill.language.language import Language

MAX_BYTES = 2 * 1024 * 1024
MAX_CARDS = 5_000
MAX_COMEBACK = 100
# Past these a file is not read any further, whatever its rows turn out to hold.
MAX_ROWS = 4 * MAX_CARDS
MAX_COLUMNS = 200
MAX_CELLS = 20 * MAX_CARDS

_QUOTED = 40


class DeckError(ValueError):
    """The cards cannot be used. The message is for the person who wrote them."""


class Refusal(Exception):
    """A key in a language's importing/refusals.toml, and what fills its gaps."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key, self.details = key, details

    def worded(self, language: Language) -> str:
        texts = language.data("importing/refusals")
        details = {
            name: detail.worded(language) if isinstance(detail, Refusal) else detail
            for name, detail in self.details.items()
        }
        return str(texts["refusals"][self.key]).format(**texts["advice"], **details)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey or hide."""
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """Enough of someone's text for them to recognise it in a message."""
    return f'"{printable(text[:_QUOTED])}{"..." if len(text) > _QUOTED else ""}"'

"""A family's own cards, read from a file, an upload or a form, and written out again.

bytes -> rows (`text_rows`, `workbook`) -> columns (`layout`) -> cards (`table`, `checks`).
"""

from skill.cards.importing.checks import make_card
from skill.cards.importing.errors import MAX_BYTES, MAX_CARDS, DeckError
from skill.cards.importing.reader import Reading, read_cards

__all__ = ["MAX_BYTES", "MAX_CARDS", "DeckError", "Reading", "make_card", "read_cards"]

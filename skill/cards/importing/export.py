"""Cards to a file that reads back the same, and whose cells a spreadsheet leaves as text."""

import csv
import io
import re
from collections.abc import Sequence

from skill.cards.card import LETTERS, YES_NO, Card
from skill.cards.importing.text_guard import guarded
from skill.cards.importing.vocabulary import Vocabulary
from skill.language.language import Language

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
EXTENSIONS = (*_SEPARATORS, ".xlsx")


def write_cards(cards: Sequence[Card], extension: str, languages: Sequence[Language]) -> bytes:
    """A file of one of the `EXTENSIONS`, headed in the first language."""
    words = Vocabulary(languages)
    rows = _rows(cards, words)
    if extension not in _SEPARATORS:
        return _workbook(rows)
    text = io.StringIO()
    # Quotes keep a cell whole in a spreadsheet that splits at semicolons too.
    writer = csv.writer(text, delimiter=_SEPARATORS[extension], quoting=csv.QUOTE_ALL)
    writer.writerows([guarded(cell, words) for cell in row] for row in rows)
    # Without the byte-order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _rows(cards: Sequence[Card], words: Vocabulary) -> list[list[str]]:
    written = words.language.data("importing/words")["written"]
    answers = [words.language.names[answer] for answer in YES_NO]
    comebacks = [written["comeback"].format(letter=letter) for letter in LETTERS]
    rows = [[written["question"], *LETTERS, written["deck"], *comebacks]]
    for card in cards:
        # Left blank, yes and no would be worked out again from the question's wording.
        options = answers if card.options == YES_NO and card.deck != "adverbs" else card.options
        deck = words.titles[card.deck]
        rows.append([card.question, *_padded(options), deck, *_padded(card.comebacks)])
    has_comebacks = any(card.comebacks for card in cards)
    return rows if has_comebacks else [row[: -len(comebacks)] for row in rows]


def _padded(cells: Sequence[str]) -> list[str]:
    return [*cells, *[""] * len(LETTERS)][: len(LETTERS)]


def _workbook(rows: Sequence[Sequence[str]]) -> bytes:
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            # In a workbook "_x0041_" stands for "A", unless its underscore is escaped likewise.
            escaped = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
            cell = book.worksheets[0].cell(number, column, escaped or None)
            cell.data_type, cell.number_format = "s", "@"
    book.save(data)
    return data.getvalue()

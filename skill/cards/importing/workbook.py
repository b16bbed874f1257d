"""An xlsx workbook to rows. Imported only when needed, because openpyxl is slow to load."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from skill.cards.importing.archive import Part, unpack
from skill.cards.importing.cell_text import cell_text
from skill.cards.importing.errors import MAX_BYTES, MAX_CARDS, MAX_COLUMNS, MAX_ROWS, Refusal
from skill.cards.importing.rows import Row, tidy, without_trailing_blanks
from skill.language.language import Language

# A few bytes can name a far-off cell or repeat a long text, so reading has its own allowance:
# one for each row and each cell, empty or not, and one for each character.
_ALLOWANCE = 2 * MAX_BYTES
_LAST_ROW = 1_048_576


def workbook_sheets(data: bytes, language: Language) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its title."""
    try:
        unpacked, parts = unpack(data)
        # openpyxl warns of features that it would lose on saving, and we never save.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            workbook = load_workbook(unpacked, read_only=True, data_only=True, keep_links=False)
            with closing(workbook):
                reader = _SheetReader(parts, language)
                visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
                return {sheet.title: list(reader.rows(sheet)) for sheet in visible}
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise almost anything.
        raise Refusal("workbook_damaged") from error


class _SheetReader:
    def __init__(self, parts: dict[str, Part], language: Language) -> None:
        self._words = language.data("importing/words")["cells"]
        self._parts = parts
        self._allowance = _ALLOWANCE
        self._rows = 0

    def rows(self, sheet: Any) -> Iterator[Row]:
        # openpyxl has no public link from a sheet to its part, nor a type for a streamed sheet.
        part = self._parts[sheet._worksheet_path]
        merges = dict(_merged_down(part))
        carried: dict[int, tuple[int, str]] = {}
        # The size that a sheet declares is often wrong, in either direction.
        sheet.reset_dimensions()
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._spend(1 + len(cells))
            if number > _LAST_ROW:
                raise Refusal("workbook_too_large")
            texts, unreadable = self._texts(cells, part) if cells else ({}, {})
            if not texts and not unreadable:
                continue
            self._rows += 1
            if self._rows > MAX_ROWS:
                raise Refusal("too_many_cards", limit=MAX_CARDS)
            # A cell merged downwards, such as a deck's name, belongs to each of its rows.
            for column, text in texts.items():
                carried[column] = merges.get((number, column), number), text
            texts = {c: text for c, (last, text) in carried.items() if number <= last}
            width = max(texts, default=-1) + 1
            row = without_trailing_blanks(texts.get(column, "") for column in range(width))
            yield Row(number, row, unreadable=unreadable)

    def _texts(self, cells: Any, part: Part) -> tuple[dict[int, str], dict[int, Refusal]]:
        texts, unreadable = {}, {}
        for column, cell in enumerate(cells[:MAX_COLUMNS]):
            if cell is EMPTY_CELL:
                continue
            if cell.value is not None:
                self._spend(len(str(cell.value)))
                if text := tidy(unescape(cell_text(cell.value, cell.number_format, self._words))):
                    texts[column] = text
            # A formula whose saved result is empty text has the type "str".
            elif cell.data_type == "n" and part.formulas & {cell.coordinate, ""}:
                unreadable[column] = Refusal("unsaved_formula", cell=cell.coordinate)
        return texts, unreadable

    def _spend(self, amount: int) -> None:
        self._allowance -= amount
        if self._allowance < 0:
            raise Refusal("workbook_too_large")


def _merged_down(part: Part) -> Iterator[tuple[tuple[int, int], int]]:
    """Each merged range's first cell (its row, and its column from 0), with its last row."""
    for merge in part.merges:
        first, _, last = merge.partition(":")
        row, column = coordinate_to_tuple(first)
        yield (row, column - 1), coordinate_to_tuple(last or first)[0]

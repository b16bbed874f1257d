"""Lines of text to rows, given the separator."""

import csv
import re
from collections.abc import Iterator, Sequence

from skill.cards.importing.errors import MAX_COLUMNS, Refusal
from skill.cards.importing.rows import Row, tidy, without_trailing_blanks

# A stray quote must not swallow the rest of the file.
_MAX_LINES_IN_ROW = 50

Line = tuple[int, str]
"""A line's number in the file, and its text."""


def split_rows(lines: Sequence[Line], separator: str) -> Iterator[Row]:
    """The rows that hold anything, numbered as a spreadsheet would show them."""
    index = lines_inside_cells = 0
    while index < len(lines):
        start, source = lines[index]
        cells, taken, fault = source.split(separator), 1, None
        if '"' in source:
            try:
                cells, taken = _quoted_row(lines[index : index + _MAX_LINES_IN_ROW], separator)
            except csv.Error:
                cells, fault = _hand_quoted_row(source, separator)
            source = "\n".join(text for _, text in lines[index : index + taken])
        if any(cells[MAX_COLUMNS:]):
            fault = Refusal("too_many_columns", limit=MAX_COLUMNS)
        tidied = without_trailing_blanks(map(tidy, without_trailing_blanks(cells[:MAX_COLUMNS])))
        if tidied or fault:
            yield Row(start - lines_inside_cells, tidied, start, source, fault)
        lines_inside_cells += lines[index + taken - 1][0] - start
        index += taken


def _quoted_row(lines: Sequence[Line], separator: str) -> tuple[list[str], int]:
    texts = (text + "\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num


def _hand_quoted_row(source: str, separator: str) -> tuple[list[str], Refusal | None]:
    """A line that is not strict CSV: spaces follow a quote, or a cell opens with a quotation."""
    snug = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', source)
    try:
        return _quoted_row([(0, snug)], separator)[0], None
    except csv.Error:
        cells = source.split(separator)
    return cells, Refusal("open_quote") if any(cell.count('"') % 2 for cell in cells) else None

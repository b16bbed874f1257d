"""Deciding whether text is a table or plain lines, and reading it as that."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from skill.cards.importing.errors import MAX_CARDS, MAX_CELLS, MAX_ROWS, Refusal
from skill.cards.importing.headings import HEADER_WITHIN, find_header, header_score, names_options
from skill.cards.importing.rows import Row, asks, is_finished, tidy
from skill.cards.importing.splitting import Line, split_rows
from skill.cards.importing.text_guard import unguarded
from skill.cards.importing.vocabulary import Vocabulary

_SEPARATORS = "\t;,|"
_QUESTION_ENDS = ("?", ":", "…", "...")
_SEPARATOR_HINT = re.compile(r'"?sep=([^\w" ])"?[,;\t]*\s*', re.IGNORECASE)
# What comes along when cards are copied from a chat or a README: a fence, a rule, a comment.
_DECORATION = re.compile(r"```\w*\s*|[-=|: ]*+(?<=[-=|: ]{3})|#+ [^?,;|\t]*")
# "1.", "(2)", "3 -", "Q4:", a bullet or a tick box.
_BULLET = re.compile(
    r"^\s*(\(?\d{1,4}[.)](\s+|(?=[A-Z¿]))|(\d{1,4}( [-–]|:)|[F-Z]\d{0,4}:|[F-Z]\d{1,4}[.)])\s+"
    r"|[-*•–◦▪●☐□]\s+(\[[ x]\] )?)"
)
_EMPHASIS = re.compile(r"^\*\*([^*]+)\*\*\s*$")


def text_rows(text: str, words: Vocabulary, named_csv: bool) -> list[Row]:
    rows = _rows(_lines(text), words, named_csv)
    if sum(len(row.cells) for row in rows) > 2 * MAX_CELLS:
        raise Refusal("too_many_cells", limit=2 * MAX_CELLS)
    return [replace(row, cells=tuple(unguarded(cell, words) for cell in row.cells)) for row in rows]


def _rows(lines: Sequence[Line], words: Vocabulary, named_csv: bool) -> list[Row]:
    if lines and (hint := _SEPARATOR_HINT.fullmatch(lines[0][1])):
        return list(split_rows(lines[1:], hint[1]))
    if separator := _header_separator(lines, words):
        return list(split_rows(lines, separator))
    bulleted = {number for number, source in lines if _BULLET.match(source)}
    lines = [(number, _EMPHASIS.sub(r"\1", _BULLET.sub("", source))) for number, source in lines]
    return [replace(row, has_bullet=row.line in bulleted) for row in _unheaded(lines, named_csv)]


def _unheaded(lines: Sequence[Line], named_csv: bool) -> list[Row]:
    tables = {separator: list(split_rows(lines, separator)) for separator in _SEPARATORS}
    for separator, rows in tables.items():
        if _is_grid(rows, separator, named_csv):
            return rows
    evidence = {
        separator: sum(_has_columns(row, separator, named_csv) for row in rows)
        for separator, rows in tables.items()
    }
    separator = max(evidence, key=evidence.__getitem__)
    if evidence[separator]:
        return [_whole(row) if _is_one_question(row) else row for row in tables[separator]]
    # A spreadsheet with one column quotes the cells that have commas or line breaks.
    return [row if _is_one_cell(row) else _whole(row) for row in tables[","]]


def _lines(text: str) -> list[Line]:
    lines = []
    for number, source in enumerate(re.split(r"\r\r?\n|\r|\n", text), 1):
        if source.strip(_SEPARATORS + " ") and not _DECORATION.fullmatch(source):
            lines.append((number, source))
            if len(lines) > MAX_ROWS:
                raise Refusal("too_many_cards", limit=MAX_CARDS)
    return lines


def _header_separator(lines: Sequence[Line], words: Vocabulary) -> str | None:
    """The separator that gives the fullest header of more than one column."""
    scores = {}
    for separator in _SEPARATORS:
        top = list(islice(split_rows(lines, separator), HEADER_WITHIN))
        index = find_header(top, words)
        if index is None and any(names_options(row, words) for row in top[:3]):
            scores[separator] = 0
        if index is not None and len(top[index].cells) > 1:
            scores[separator] = header_score(top[index], words)
    return max(scores, key=scores.__getitem__, default=None)


def _is_grid(rows: Sequence[Row], separator: str, named_csv: bool) -> bool:
    """Whether every line has two cells, which prose with a comma in it would not keep up."""
    if len(rows) < 2 or any(len(row.cells) != 2 or row.fault for row in rows):
        return False
    if any(other in rows[0].source for other in "\t;|" if other != separator):
        return False
    if not is_finished(rows[0].cells[1]) and (named_csv or separator != ","):
        return True
    is_unspaced = all(re.search(rf"\{separator}(?!\s|\d{{3}}\b)", row.source) for row in rows)
    return is_unspaced and not any(asks(row.cells[1]) and row.cells[1][0].islower() for row in rows)


def _has_columns(row: Row, separator: str, named_csv: bool) -> bool:
    """Whether the row uses the separator as no sentence would."""
    if not row.cells or separator not in row.source:
        return False
    if row.source.rstrip(" ").endswith(separator * 2):
        return True
    if len(row.filled) < 2:
        return False
    if any(cell.endswith(_QUESTION_ENDS) for cell in row.filled[:-1]):
        return True
    if _is_one_question(row):
        return False
    if len(row.filled) == 2:
        return separator == "\t" and not is_finished(row.cells[-1])
    if separator in "\t|" or (named_csv and not is_finished(row.cells[-1])):
        return True
    # Prose puts a space after a comma, except in a number such as 1,000.
    return bool(re.search(rf"{separator}(?!\s|\d{{3}}\b)", row.source))


def _is_one_question(row: Row) -> bool:
    """Whether the row is one sentence that happens to have separators in it."""
    return (
        len(row.cells) > 1
        and all(row.cells)
        and row.source.strip().count("\t") < 2
        and asks(row.source.rstrip(" \t\"'”’)"))
        and not any(cell.endswith(_QUESTION_ENDS) for cell in row.cells[:-1])
    )


def _is_one_cell(row: Row) -> bool:
    return len(row.cells) == 1 and not row.fault


def _whole(row: Row) -> Row:
    return replace(row, cells=(tidy(row.source),), fault=None)

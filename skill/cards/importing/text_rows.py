"""Deciding whether text is a table or plain lines, and reading it as that."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from skill.cards.importing.errors import MAX_CARDS, MAX_ROWS, Refusal
from skill.cards.importing.headings import HEADER_WITHIN, find_header, header_score
from skill.cards.importing.rows import Row, asks, is_finished, tidy
from skill.cards.importing.splitting import Line, split_rows
from skill.cards.importing.vocabulary import Vocabulary

_SEPARATORS = "\t;,|"
_QUESTION_ENDS = ("?", ":", "…", "...")
_SEPARATOR_HINT = re.compile(r'"?sep=([^\w" ])"?[,;\t]*\s*', re.IGNORECASE)
# What comes along when cards are copied from a chat or a README: a fence, a rule, a comment.
_DECORATION = re.compile(r"```\w*\s*|[-=|: ]*+(?<=[-=|: ]{3})|#+ [^?,;|\t]*")
_BULLET = re.compile(r"^\s*(\d{1,4}[.)]|[-*•–])\s+")


def text_rows(text: str, words: Vocabulary, named_csv: bool) -> list[Row]:
    lines = _lines(text)
    if lines and (hint := _SEPARATOR_HINT.fullmatch(lines[0][1])):
        return list(split_rows(lines[1:], hint[1]))
    separator = _header_separator(lines, words)
    if separator:
        return list(split_rows(lines, separator))
    lines = [(number, _BULLET.sub("", source)) for number, source in lines]
    tables = {separator: list(split_rows(lines, separator)) for separator in _SEPARATORS}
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
        if index is not None and len(top[index].cells) > 1:
            scores[separator] = header_score(top[index], words)
    return max(scores, key=scores.__getitem__, default=None)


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

"""Which columns each row is to be read by, whether or not the table has a header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skill.cards.card import LETTERS
from skill.cards.importing.broken_lines import mended
from skill.cards.importing.errors import Refusal, quoted
from skill.cards.importing.headings import (
    Columns,
    columns_of,
    find_header,
    header_score,
    names_options,
    names_question,
)
from skill.cards.importing.rows import Row, asks, is_finished, plain_words
from skill.cards.importing.vocabulary import Vocabulary

Placed = tuple[Row, Columns | Refusal]

_TITLE_ROWS = 2
_WORDS_IN_LABEL = 2
_MOSTLY = 0.8


def laid_out(rows: Sequence[Row], words: Vocabulary, has_deck: bool) -> list[Placed]:
    """The rows that should be cards. `has_deck`: the sheet's name gives its cards their deck."""
    header = find_header(rows, words)
    if header is None:
        header = _header_of_choices(rows, words)
    if header is not None:
        return list(_with_header(rows[:header], rows[header:], words))
    rows = _below_title(rows if has_deck else mended(rows, words), words)
    if not has_deck and (columns := _pair_of_choices(rows, words)):
        if _is_numbered_pair(rows[0], words):
            return [(row, columns) for row in rows[1:]]
        return [(rows[0], _maybe_headings(rows) or columns), *((row, columns) for row in rows[1:])]
    return list(_without_header(rows, words))


def _header_of_choices(rows: Sequence[Row], words: Vocabulary) -> int | None:
    """A header that names just two options, over rows that hold nothing like a question."""
    header = next((n for n, row in enumerate(rows) if len(row.filled) > 1), None)
    if header is None or header > _TITLE_ROWS or not names_options(rows[header], words):
        return None
    try:
        used = columns_of(rows[header], words).used
    except Refusal:
        return header
    if len(used) > 2:
        return None
    others = (
        cell for row in rows[header + 1 :] for n, cell in enumerate(row.cells) if n not in used
    )
    has_questions = any(asks(cell) or len(cell.split()) > _WORDS_IN_LABEL for cell in others)
    return None if has_questions else header


def _with_header(above: Sequence[Row], rows: Sequence[Row], words: Vocabulary) -> Iterator[Placed]:
    header = rows[0]
    # One lone question may be a title, such as "How well do you know us?".
    questions = [row for row in above if any(map(asks, row.cells))]
    for row in questions:
        if len(questions) > 1 or len(row.filled) > 2:
            yield row, Refusal("above_header", header=header.place)
    if len(header.cells) == 1:
        rows = [header, *mended(rows[1:], words)]
    columns = Columns(None, ())
    for row in rows:
        if row.cells == header.cells or _is_another_header(row, columns, words):
            try:
                columns = columns_of(row, words)
            except Refusal as refusal:
                yield row, refusal
                return
        elif not _is_only_notes(row, columns):
            yield row, columns


def _is_another_header(row: Row, columns: Columns, words: Vocabulary) -> bool:
    """Tables that were pasted one under another each bring their header."""
    deck = row.cell(columns.deck)
    has_deck = deck and words.deck_named(deck) and not words.heads("question", plain_words(deck))
    if has_deck or any(map(asks, row.cells)) or not names_question(row, words):
        return False
    return header_score(row, words) > 1


def _is_only_notes(row: Row, columns: Columns) -> bool:
    """Whether the row has no part of a card, as when rows are numbered ahead of time."""
    has_part = any(row.cell(column) or column in row.unreadable for column in columns.used)
    return not (has_part or row.fault or any(map(asks, row.cells)))


def _below_title(rows: Sequence[Row], words: Vocabulary) -> Sequence[Row]:
    """Drop a title and subtitle that ask nothing and stand apart from a list of questions."""

    def is_title(row: Row) -> bool:
        return len(row.filled) == 1 and _is_fragment(row.filled[0], words) and not row.fault

    first = next((n for n, row in enumerate(rows) if not is_title(row)), 0)
    if not 0 < first <= _TITLE_ROWS:
        return rows
    is_apart = rows[first].number > rows[first - 1].number + 1
    is_apart |= rows[first].has_bullet and not any(row.has_bullet for row in rows[:first])
    return rows[first:] if is_apart and not any(map(is_title, rows[first:])) else rows


def _pair_of_choices(rows: Sequence[Row], words: Vocabulary) -> Columns | None:
    """Two columns of choices with no question, and perhaps a column of "or" between them."""
    shapes = set()
    for row in rows:
        filled = [(column, cell) for column, cell in enumerate(row.cells) if cell]
        if len(filled) == 3 and words.grammar_of(filled[1][1]).is_only("or", filled[1][1]):
            del filled[1]
        elif len(filled) != 2 or len(rows) < 2 or not all(_is_choice(c, words) for _, c in filled):
            return None
        shapes.add(tuple(column for column, _ in filled))
    if len(shapes) != 1:
        return None
    [pair] = shapes
    # A column of labels, such as categories or row numbers, is not a column of choices.
    cells = [[row.cell(column) for row in rows[1:]] for column in pair]
    are_numbers = [all(not re.search(r"[^\W\d]", cell) for cell in each) for each in cells]
    repeats = any(len(each) > 1 and 2 * len(set(each)) <= len(each) for each in cells)
    return None if are_numbers[0] != are_numbers[1] or repeats else Columns(None, pair)


def _is_numbered_pair(row: Row, words: Vocabulary) -> bool:
    """Whether the row is a header such as "Column1, Column2" or "Side A, Side B"."""
    first, second = (cell.casefold() for cell in (row.filled[0], row.filled[-1]))
    ends = [words.positions.get(cell[-1]) for cell in (first, second)]
    return first[:-1] == second[:-1] and ends == [0, 1]


def _maybe_headings(rows: Sequence[Row]) -> Refusal | None:
    """ "Red, Blue" is a card among other single words, but above phrases it may be a header."""
    top, *body = (row.filled for row in rows)
    is_wordy = [" " in cells[0] or " " in cells[-1] for cells in body]
    if " " in top[0] + top[-1] or len(top) > 2 or sum(is_wordy) <= _MOSTLY * len(body):
        return None
    return Refusal("maybe_headings", first=quoted(top[0]), second=quoted(top[-1]))


def _without_header(rows: Sequence[Row], words: Vocabulary) -> Iterator[Placed]:
    starts = (next((n for n, cell in enumerate(row.cells) if cell), 0) for row in rows)
    left = min(starts, default=0)
    after = left + 1 + len(LETTERS)
    for row in rows:
        first, second = row.cell(left), row.cell(left + 1)
        has_deck = words.deck_named(row.cell(after)) is not None
        columns = Columns(left, tuple(range(left + 1, len(row.cells))))
        if row is rows[0] and not has_deck and (refusal := _unknown_header(rows, words)):
            yield row, refusal
            return
        if asks(second) and not is_finished(first) and _is_label(first, second, words):
            yield row, Refusal("question_not_first")
        elif len(row.cells) == after + 1 and (has_deck or not row.cell(after - 1)):
            yield row, replace(columns, options=columns.options[:-1], deck=after)
        else:
            yield row, columns


def _unknown_header(rows: Sequence[Row], words: Vocabulary) -> Refusal | None:
    top, body = rows[0], rows[1:]
    if len(top.filled) < 2 or any(map(is_finished, top.cells)) or top.filled[0].count(" ") > 1:
        return None
    asking = [column for row in body for column, cell in enumerate(row.cells) if asks(cell)]
    if asking and top.cell(asking[0]):
        return Refusal("unknown_question_heading", heading=quoted(top.cell(asking[0])))
    return Refusal("no_question_column") if asking or names_options(top, words) else None


def _is_label(first: str, second: str, words: Vocabulary) -> bool:
    """Whether the first cell is a number or a category, and the second is the question."""
    is_question = words.grammar_of(second).kind(second) != "unclear" and second[0].isupper()
    return len(first.split()) == 1 or (is_question and _is_fragment(first, words))


def _is_choice(text: str, words: Vocabulary) -> bool:
    return not asks(text) and _is_fragment(text.rstrip("."), words)


def _is_fragment(text: str, words: Vocabulary) -> bool:
    return words.grammar_of(text).kind(text) == "fragment"

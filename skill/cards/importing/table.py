"""A table's rows to cards, with a problem noted for each row that cannot be one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skill.cards.card import Card
from skill.cards.importing.checks import LETTERS, checked_card
from skill.cards.importing.errors import Refusal, quoted
from skill.cards.importing.headings import (
    Columns,
    columns_of,
    find_header,
    header_score,
    names_options,
)
from skill.cards.importing.rows import Row, asks, is_finished, plain_words
from skill.cards.importing.stray_text import check_lone_text, opens_as_yes_or_no, reads_as_card
from skill.cards.importing.vocabulary import Vocabulary


@dataclass(frozen=True)
class Problem:
    row: Row
    cause: Refusal


@dataclass(frozen=True)
class Table:
    words: Vocabulary
    deck: str
    """For a table that has no deck column."""

    def read(self, rows: Sequence[Row]) -> Iterator[Card | Problem]:
        header = find_header(rows, self.words)
        if header is None:
            return self._without_header(rows)
        return self._with_header(rows[:header], rows[header:])

    def _with_header(self, above: Sequence[Row], rows: Sequence[Row]) -> Iterator[Card | Problem]:
        # One lone question may be a title, such as "How well do you know us?".
        questions = [row for row in above if any(map(asks, row.cells))]
        for row in questions:
            if len(questions) > 1 or len(row.filled) > 2:
                yield Problem(row, Refusal("above_header", header=rows[0].place))
        among_questions = any(any(map(asks, row.cells)) for row in rows)
        for row in rows:
            # Tables that were pasted one under another each bring their header.
            is_header = header_score(row, self.words) > 1 and not any(map(asks, row.cells))
            if is_header or row.cells == rows[0].cells:
                try:
                    columns = columns_of(row, self.words)
                except Refusal as error:
                    yield Problem(row, error)
                    return
            elif not _is_only_notes(row, columns):
                yield self._card(row, columns, among_questions)

    def _without_header(self, rows: Sequence[Row]) -> Iterator[Card | Problem]:
        rows = self._below_title(rows)
        starts = (next((n for n, cell in enumerate(row.cells) if cell), 0) for row in rows)
        left = min(starts, default=0)
        after = left + 1 + len(LETTERS)
        among_questions = any(len(row.filled) > 1 or any(map(asks, row.cells)) for row in rows)
        for row in rows:
            first, last = row.cell(left), row.cell(after)
            has_deck = self.words.deck_named(last) is not None
            if row is rows[0] and not has_deck and self._is_unknown_header(row, rows):
                yield Problem(row, Refusal("no_question_column"))
                return
            if not is_finished(first) and asks(row.cell(left + 1)) and len(first.split()) == 1:
                yield Problem(row, Refusal("question_not_first"))
                continue
            if len(row.cells) == after + 1 and (has_deck or not row.cell(after - 1)):
                columns = Columns(left, tuple(range(left + 1, after)), after)
            else:
                columns = Columns(left, tuple(range(left + 1, len(row.cells))), None)
            yield self._card(row, columns, among_questions)

    def _below_title(self, rows: Sequence[Row]) -> Sequence[Row]:
        """Drop a title and subtitle that ask nothing and stand apart from a list of questions."""
        reads = [any(reads_as_card(cell, self.words) for cell in row.cells) for row in rows]
        first = next((n for n, row in enumerate(rows) if len(row.filled) != 1 or reads[n]), 0)
        apart = first in (1, 2) and rows[first].number > rows[first - 1].number + 1
        rest = rows[first:]
        asking = any(any(map(asks, row.cells)) for row in rest)
        return rest if apart and asking and all(reads[first:]) else rows

    def _is_unknown_header(self, row: Row, rows: Sequence[Row]) -> bool:
        if len(row.filled) < 2 or any(map(is_finished, row.cells)) or row.filled[0].count(" ") > 1:
            return False
        return names_options(row, self.words) or any(any(map(asks, other.cells)) for other in rows)

    def _card(self, row: Row, columns: Columns, among_questions: bool) -> Card | Problem:
        try:
            _check_layout(row, columns)
            options = [row.cell(column) for column in columns.options]
            deck = self.deck if columns.deck is None else row.cell(columns.deck)
            card = checked_card(row.cell(columns.question), options, deck, self.words)
            if not deck:
                _check_ignored_columns(row, columns, self.words)
                if not any(options):
                    check_lone_text(card.question, among_questions, self.words)
            return card
        except Refusal as error:
            return Problem(row, error)


def _is_only_notes(row: Row, columns: Columns) -> bool:
    """Whether the row has no part of a card, as when rows are numbered ahead of time."""
    has_part = any(row.cell(column) or column in row.unreadable for column in columns.used)
    return not (has_part or row.fault or any(map(asks, row.cells)))


def _check_layout(row: Row, columns: Columns) -> None:
    """Refuse a row whose cells may not be what their columns say."""
    if row.fault:
        raise row.fault
    for column, reason in row.unreadable.items():
        if column in columns.used:
            raise reason
    question = row.cell(columns.question)
    runs_on = question and not is_finished(question) and f"{question}, " in row.source
    if runs_on and any(map(asks, row.cells[columns.question + 1 :])):
        raise Refusal("question_cut", text=quoted(question))
    if "000" in row.cells and (number := re.search(r"\b\d{1,3}(,000)+\b", row.source)):
        raise Refusal("number_cut", number=number[0])
    if row.cell(columns.lumped):
        raise Refusal("lumped_options")
    if columns.headings:
        for column in range(min(columns.used), len(row.cells)):
            if row.cells[column] and not any(columns.headings[column : column + 1]):
                raise Refusal("no_heading", text=quoted(row.cells[column]))


def _check_ignored_columns(row: Row, columns: Columns, words: Vocabulary) -> None:
    """Refuse a row whose deck or options seem to be under headings that are not known."""
    ignored = {
        column: heading
        for column, heading in enumerate(columns.headings)
        if row.cell(column) and column not in columns.used
    }
    for column, heading in ignored.items():
        # A type such as "funny" or "yes/no" describes a card that is in the right deck already.
        elsewhere = words.deck_named(row.cell(column)) not in (None, "questions", "yes_or_no")
        if elsewhere and columns.deck is None and words.heads("maybe_deck", plain_words(heading)):
            raise Refusal("deck_elsewhere", text=quoted(row.cell(column)), heading=quoted(heading))
    question = row.cell(columns.question)
    beside = [quoted(heading) for column, heading in ignored.items() if column > columns.question]
    needs_options = asks(question) and not opens_as_yes_or_no(question, words)
    if needs_options and len(beside) > 1 and set(columns.options) == {None}:
        raise Refusal("maybe_options", first=beside[0], second=beside[1])

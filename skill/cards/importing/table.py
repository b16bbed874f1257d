"""A table's rows to cards, with a problem noted for each row that cannot be one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skill.cards.card import Card
from skill.cards.importing.checks import checked_card, with_comebacks
from skill.cards.importing.either_or import bare_choice
from skill.cards.importing.errors import MAX_CARDS, Refusal, quoted
from skill.cards.importing.headings import Columns
from skill.cards.importing.layout import laid_out
from skill.cards.importing.lone_text import LoneTexts
from skill.cards.importing.rows import Row, asks, is_finished, plain_words
from skill.cards.importing.vocabulary import Vocabulary

_SHORTEST_UNMARKED_QUESTION = 3


@dataclass(frozen=True)
class Taken:
    row: Row
    card: Card
    note: str
    """The key of what the writer should know about how it was read, if anything."""


@dataclass(frozen=True)
class Problem:
    row: Row
    cause: Refusal


def read_table(rows: Sequence[Row], deck: str, words: Vocabulary) -> Iterator[Taken | Problem]:
    """`deck` is for a table that has no deck column."""
    placed = laid_out(rows, words, bool(deck))
    if len(placed) > MAX_CARDS:
        raise Refusal("too_many_cards", limit=MAX_CARDS)
    lone = LoneTexts([row for row, _ in placed], words)
    for row, columns in placed:
        try:
            if isinstance(columns, Refusal):
                raise columns
            _check_layout(row, columns)
            yield Taken(row, *_card(row, columns, deck, lone, words))
        except Refusal as refusal:
            yield Problem(row, refusal)


def _card(
    row: Row, columns: Columns, deck: str, lone: LoneTexts, words: Vocabulary
) -> tuple[Card, str]:
    question, note = row.cell(columns.question), ""
    options = [row.cell(column) for column in columns.options]
    if columns.deck is not None:
        deck = row.cell(columns.deck)
    if columns.question is None:
        grammar = words.grammar_of(" ".join(options))
        question, note = grammar.question_for_choices, "choices"
        options = [bare_choice(option, grammar) for option in options]
    card = checked_card(question, options, deck, words)
    if not deck:
        _check_ignored_columns(row, columns, words)
    if not any(options) and not deck:
        card, note = lone.read(card, row)
    elif not any(options) and card.options:
        card, note = lone.read_for_its_deck(card)
    elif not (deck or note or columns.headings):
        _check_is_question(question, words)
    return with_comebacks(card, [row.cell(each) for each in columns.comebacks], words), note


def _check_layout(row: Row, columns: Columns) -> None:
    """Refuse a row whose cells may not be what their columns say."""
    if row.fault:
        raise row.fault
    for column, reason in row.unreadable.items():
        if column in columns.used:
            raise reason
    question = row.cell(columns.question)
    runs_on = question and not is_finished(question) and f"{question}, " in row.source
    if runs_on and any(map(asks, row.cells[row.cells.index(question) + 1 :])):
        raise Refusal("question_cut", text=quoted(question))
    if "000" in row.cells and (number := re.search(r"\b\d{1,3}(,000)+\b", row.source)):
        raise Refusal("number_cut", number=number[0])
    if row.cell(columns.lumped):
        raise Refusal("lumped_options")
    if columns.headings:
        for column in range(min(columns.used), len(row.cells)):
            if row.cells[column] and not any(columns.headings[column : column + 1]):
                raise Refusal("no_heading", text=quoted(row.cells[column]))


def _check_is_question(text: str, words: Vocabulary) -> None:
    """With no header to vouch for it, "cats, dogs, fish" is not a question and two options."""
    is_short = len(text.split()) < _SHORTEST_UNMARKED_QUESTION and not is_finished(text)
    if is_short and words.grammar_of(text).kind(text) == "fragment":
        raise Refusal("not_a_question", text=quoted(text))


def _check_ignored_columns(row: Row, columns: Columns, words: Vocabulary) -> None:
    """Refuse a row whose deck or options seem to be under headings that are not known."""
    unknown, used = [], columns.used
    for column, heading in enumerate(columns.headings):
        if column in used or not (text := row.cell(column)):
            continue
        label = plain_words(heading)
        if columns.deck is None and words.heads("maybe_deck", label):
            # A type such as "funny" or "yes/no" describes a card that is in the right deck already.
            if words.deck_named(text) not in (None, "questions", "yes_or_no"):
                raise Refusal("deck_elsewhere", text=quoted(text), heading=quoted(heading))
        elif column > min(used) and not words.heads("notes", label):
            unknown.append(quoted(heading))
    question = row.cell(columns.question)
    lacks_options = len(unknown) > 1 and set(columns.options) == {None}
    if lacks_options and words.grammar_of(question).kind(question) != "yes_or_no":
        raise Refusal("maybe_options", first=unknown[0], second=unknown[1])

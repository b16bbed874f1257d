"""A file of cards, whatever its kind, to all of its cards or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skill.cards.card import Card
from skill.cards.importing.decoding import decode
from skill.cards.importing.errors import MAX_BYTES, MAX_CARDS, DeckError, Refusal, quoted
from skill.cards.importing.headings import find_header, header_score, names_options
from skill.cards.importing.rows import Row, asks
from skill.cards.importing.table import Problem, Taken, read_table
from skill.cards.importing.text_rows import text_rows
from skill.cards.importing.vocabulary import Vocabulary
from skill.language.language import Language

_LISTED = 10
_ROWS_SAMPLED = 100
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")

Tables = dict[str, list[Row]]
"""By the title of their sheet, if there is more than one."""


@dataclass(frozen=True)
class Reading:
    cards: list[Card]
    notes: list[str]
    """A line for each thing that had to be worked out, for the writer to check."""


def read_cards(data: bytes, filename: str, languages: Sequence[Language]) -> Reading:
    """Read CSV, TSV, xlsx or plain lines, or raise `DeckError` naming the bad rows.

    The file may be in any of the languages, and messages are in the first. The content decides
    the kind of file. Its name only settles whether commas are columns where nothing else does.
    """
    words = Vocabulary(languages)
    try:
        tables, guessed_word = _tables(data, filename, words)
        taken = _every_card(tables, words)
    except Refusal as refusal:
        raise DeckError(refusal.worded(words.language)) from None
    return Reading([each.card for each in taken], list(_notes(taken, guessed_word, words)))


def _tables(data: bytes, filename: str, words: Vocabulary) -> tuple[Tables, str]:
    """The tables that hold cards, and a word to check if the encoding was a guess."""
    if len(data) > MAX_BYTES:
        raise Refusal("file_too_large", megabytes=MAX_BYTES // 2**20)
    if not data.startswith(_ZIP):
        text, guessed_word = decode(data)
        return {"": text_rows(text, words, filename.lower().endswith(".csv"))}, guessed_word

    from skill.cards.importing.workbook import workbook_sheets

    sheets = {name: rows for name, rows in workbook_sheets(data, words.language).items() if rows}
    if len(sheets) < 2:
        return {"": next(iter(sheets.values()), [])}, ""
    tables = {title: rows for title, rows in sheets.items() if _holds_cards(title, rows, words)}
    if not tables:
        raise Refusal("no_sheet")
    return tables, ""


def _holds_cards(title: str, rows: list[Row], words: Vocabulary) -> bool:
    """Tell a sheet of cards from a sheet of notes."""
    if names_options(rows[0], words) or words.deck_named(title):
        return True
    # Notes that explain the columns have a row such as "question | what to ask".
    header = find_header(rows, words)
    top = None if header is None else rows[header]
    if top and (header_score(top, words) > 1 or len(top.filled) == 1):
        return True
    body = rows if header is None else rows[header + 1 :]
    return 2 * sum(any(map(asks, row.cells)) for row in body) > len(body)


def _every_card(tables: Tables, words: Vocabulary) -> list[Taken]:
    taken, problems = [], []
    for title, rows in tables.items():
        words.expect(" ".join(row.cells) for row in rows[:_ROWS_SAMPLED])
        deck = title if len(tables) > 1 and words.deck_named(title) else ""
        for result in read_table(rows, deck, words):
            if isinstance(result, Problem):
                place = result.row.place
                place = Refusal("on_sheet", sheet=quoted(title), place=place) if title else place
                problems.append(Refusal("problem", place=place, cause=result.cause))
            else:
                taken.append(result)
            if len(taken) + len(problems) > MAX_CARDS:
                raise Refusal("too_many_cards", limit=MAX_CARDS)
    if len(problems) > _LISTED:
        problems[_LISTED:] = [Refusal("and_more", count=len(problems) - _LISTED)]
    if problems:
        raise DeckError("\n".join(problem.worded(words.language) for problem in problems))
    if not taken:
        raise Refusal("only_header" if any(tables.values()) else "empty")
    return taken


def _notes(taken: Sequence[Taken], guessed_word: str, words: Vocabulary) -> Iterator[str]:
    notes = words.language.data("importing/notes")
    if guessed_word:
        yield notes["encoding"].format(word=quoted(guessed_word))
    for key, note in notes["cards"].items():
        if cards := [each.card for each in taken if key in (each.note, each.row.mending)]:
            first = cards[0]
            yield note.format(
                count=len(cards),
                deck=words.titles[first.deck],
                question=quoted(first.question),
                options=", ".join(map(quoted, first.options)),
            )

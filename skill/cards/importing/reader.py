"""A file of cards, whatever its kind, to all of its cards or none."""

from skill.cards.card import Card
from skill.cards.importing.decoding import decode
from skill.cards.importing.errors import MAX_BYTES, MAX_CARDS, DeckError, Refusal, quoted
from skill.cards.importing.headings import find_header, header_score, names_options
from skill.cards.importing.rows import Row, asks
from skill.cards.importing.table import Problem, Table
from skill.cards.importing.text_rows import text_rows
from skill.cards.importing.vocabulary import Vocabulary
from skill.language.language import Language

_LISTED = 10
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")


def read_cards(data: bytes, filename: str, language: Language) -> list[Card]:
    """Read CSV, TSV, xlsx or plain lines, or raise `DeckError` naming the bad rows.

    The content decides the kind of file. The name only settles whether commas are columns
    in text that has no header and no other sign.
    """
    try:
        cards, problems = _read(data, filename, Vocabulary(language))
    except Refusal as refusal:
        raise DeckError(refusal.worded(language)) from None
    if len(problems) > _LISTED:
        problems[_LISTED:] = [Refusal("and_more", count=len(problems) - _LISTED)]
    if problems:
        raise DeckError("\n".join(problem.worded(language) for problem in problems))
    return cards


def _read(data: bytes, filename: str, words: Vocabulary) -> tuple[list[Card], list[Refusal]]:
    if len(data) > MAX_BYTES:
        raise Refusal("file_too_large", megabytes=MAX_BYTES // 2**20)
    tables = _tables(data, filename, words)
    cards, problems = [], []
    for title, rows in tables.items():
        deck = title if len(tables) > 1 and words.deck_named(title) else ""
        for result in Table(words, deck).read(rows):
            if isinstance(result, Problem):
                place = result.row.place
                place = Refusal("on_sheet", sheet=quoted(title), place=place) if title else place
                problems.append(Refusal("problem", place=place, cause=result.cause))
            else:
                cards.append(result)
            if len(cards) + len(problems) > MAX_CARDS:
                raise Refusal("too_many_cards", limit=MAX_CARDS)
    if not cards and not problems:
        raise Refusal("only_header" if any(tables.values()) else "empty")
    return cards, problems


def _tables(data: bytes, filename: str, words: Vocabulary) -> dict[str, list[Row]]:
    """The tables that hold cards, by the title of their sheet if there is more than one."""
    if not data.startswith(_ZIP):
        return {"": text_rows(decode(data), words, named_csv=filename.lower().endswith(".csv"))}

    from skill.cards.importing.workbook import workbook_sheets

    sheets = {name: rows for name, rows in workbook_sheets(data, words.language).items() if rows}
    if len(sheets) < 2:
        return {"": next(iter(sheets.values()), [])}
    tables = {title: rows for title, rows in sheets.items() if _holds_cards(title, rows, words)}
    if not tables:
        raise Refusal("no_sheet")
    return tables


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

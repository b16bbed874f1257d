"""A wrong or ambiguous file is refused whole, with the row and the cause."""

import random

import pytest

from skill.cards.importing import MAX_BYTES, MAX_CARDS
from tests.importing.reading import read_cards, refusal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\nquestion,A,B\nFine?,x,y\n\nWhy?,x", "row 6: There is only one option"),
        ('question,A,B\n"Two\nlines?",x,y\nWhy?,x', "row 3 (line 4): There is only one option"),
        ("question,A,B\n,x,y", "row 2: There are options but no question"),
        ("question,A,C\nWhy?,x,y", "row 2: Option B is empty"),
        ("question,A,B,C,D,E\nWhy?,1,2,3,4,5", 'row 2: There is a fifth option, "5"'),
        ("question,A,B,C,D\nWhy?,1,2,3,4,5", 'row 2: "5" is in a column with no heading'),
        ("Why?,1,2,3,4,5", 'row 1: There is a fifth option, "5"'),
        ("Why?,1,2,,,Trivia", 'row 1: There is no deck called "Trivia"'),
        ("question,A,B,C\nIf wet, would you go?,x,y", "row 2: The question is cut at the comma"),
        ('question,A,B\n"Why?,x,y\nFine?,x,y', "row 2: A double quote is not closed"),
        ("question,options\nWhy?,x / y", "row 2: Each option needs a column of its own"),
        ("question,A,Option A\nWhy?,x,y", "row 1: Two columns mean the same"),
        ("Frage;Eins;Zwei\nWarum?;x;y", 'row 1: These headings have no "question" column'),
        ("1,Why?,x,y", "row 1: The question is not in the first column"),
        ("Why?,x,y\nquestion,A,B\nHow?,x,y", "row 1: This card is above the header"),
        ("Why?,x,y\nHard ones\nHow?,x,y", 'row 2: "Hard ones" may be a title'),
        ("Our questions\nDo you hum?", 'row 1: "Our questions" may be a title'),
        ("question,A,B\nWhy?,x,y\nTotal: 1 card", 'row 3: "Total: 1 card" may be a title'),
        ("Cats or dogs?\nA. Cats.", 'row 2: "A. Cats." looks like an option'),
        ("Which pet? A) cat B) dog", 'row 1: "A) cat B) dog" looks like options'),
        ("Which pet? cat, dog, fish", 'row 1: "cat, dog, fish" looks like options'),
        ("question,A,B\nWhy?;x;y", 'row 2: "x;y" looks like options'),
        ("question,Red,Blue\nWhich drink?,x,y", 'row 2: Are "Red" and "Blue" options?'),
        ("question,Game\nA snack?,Great Minds", 'row 2: "Great Minds" is a deck, but its column'),
        ("question,A,B,C\nHow many?,5,1,000", "row 2: The number 1,000 is cut at its comma"),
        ("Fine?\nWhy\0?", "row 2: The question has a control character"),
        ("question,A,B\nWhy?" + ",x" * 500, "row 2: There are more than 200 columns"),
        ("", "The file is empty"),
        ("\ufeff \n,,,\n", "The file is empty"),
        ("question,A,B\n", "The file has a header but no cards"),
    ],
)
def test_the_message_names_the_row_and_the_cause(text, message):
    [line] = refusal(text).splitlines()
    assert line.startswith(message)


def test_ten_bad_rows_are_named_and_the_rest_counted():
    lines = refusal("question,A\n" + "Why?,x\n" * 25).splitlines()
    assert [line.split(":")[0] for line in lines[:10]] == [f"row {n}" for n in range(2, 12)]
    assert lines[10:] == ["...and 15 more."]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), ".xls"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi Why?}", "rich text"),
        (b"<html><table><tr><td>Why?", "web page"),
        (b'[\n  {\n "deck": "questions"}]', "JSON"),
        (b"PK\x03\x04 cut short", "damaged"),
        (random.Random(1).randbytes(3000), "not a text file"),
        (bytes(3000), "not a text file"),
        ("Любишь чай?".encode("cp1251"), "encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_named_with_the_way_out(data, kind):
    message = refusal(data)
    assert kind in message
    assert "Save it as CSV" in message


def test_the_limit_on_cards_is_exact():
    assert len(read_cards(b"question\n" + b"Why?\n" * MAX_CARDS)) == MAX_CARDS
    assert "more than 5,000 cards" in refusal(b"Why?\n" * (MAX_CARDS + 1))
    assert "more than 5,000 cards" in refusal(b"x\n" * (MAX_BYTES // 2))


def test_the_limit_on_size_is_exact():
    assert len(read_cards(b"Why?".ljust(MAX_BYTES))) == 1
    assert "2 MB" in refusal(b"Why?".ljust(MAX_BYTES + 1))

import csv
import io

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from skill.cards.importing import DeckError
from skill.cards.importing.export import EXTENSIONS, write_cards
from tests.importing.reading import ENGLISH, make_card, read_cards

RISKY = [
    "=1+1",
    "+3",
    "-3",
    "@home",
    "1/2",
    "007",
    "3.0",
    "1e5",
    "50%",
    "£5",
    "1 May",
    "3 PM",
    "true",
]
HARMLESS = ["12", "'90s", "'99", "3 cats", "a;=1+1", 'say "hi"', "_x0041_", "'=1", "#1", "A", "B"]
CARDS = [
    *(make_card(f"{text} then?", [text, "other"]) for text in RISKY + HARMLESS),
    make_card("Would you rather hop or skip?", []),
    make_card("What scares you?", [], "just kidding"),
    make_card("Sum?", ["1", "2", "3"], "", ["", "=1+1, as ever."]),
    make_card("question", ["A", "B"]),
    make_card("Do you hum?", [], "yes or no"),
    make_card("sep=;", [], "great minds"),
    make_card("smugly", ["smug"], "adverb"),
]


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_export_reads_back_the_same(extension):
    assert read_cards(write_cards(CARDS, extension, [ENGLISH])) == CARDS


def test_csv_cells_that_a_spreadsheet_would_change_are_marked_as_text():
    text = write_cards(CARDS, ".csv", [ENGLISH]).decode("utf-8-sig")
    options = [row[1] for row in csv.reader(io.StringIO(text))][1:]
    assert options[: len(RISKY) + 4] == [*(f"'{text}" for text in RISKY), *HARMLESS[:4]]


def test_a_workbook_holds_only_text():
    sheet = load_workbook(io.BytesIO(write_cards(CARDS, ".xlsx", [ENGLISH]))).active
    cells = [cell for row in sheet for cell in row if cell.value is not None]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert [cell.value for cell in sheet["B"][1 : len(RISKY) + 1]] == RISKY


texts = st.lists(
    st.sampled_from([*"'=+-@,;|\"#?01/ é猫", "A) ", "B) ", "or", "May", "yes", "no", "question"]),
    min_size=1,
    max_size=5,
).map("".join)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(texts, st.lists(texts, min_size=2, max_size=4), st.sampled_from(EXTENSIONS))
def test_any_card_reads_back_the_same(question, options, extension):
    try:
        card = make_card(question, options)
    except DeckError:
        reject()
    assert read_cards(write_cards([card], extension, [ENGLISH])) == [card]

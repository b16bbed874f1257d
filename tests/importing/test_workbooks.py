import subprocess
import sys
from datetime import date, datetime, time, timedelta

import pytest

from skill.cards.importing import MAX_CARDS, DeckError
from tests.importing.reading import read_cards
from tests.importing.workbooks import SHEET, edited, saved, workbook, zipped

HEADER = ["Question", "A", "B", "deck"]
ONE_CARD = [HEADER, ["Why?", "x", "y"]]


def questions(data):
    return [card.question for card in read_cards(data)]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (3, "General", "3"),
        (3.0, "@", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (-2.5, "0.00", "-2.50"),
        (1e21, "General", "1000000000000000000000"),
        (1200, "#,##0", "1,200"),
        (7, "000", "007"),
        (0.07, "0%", "7%"),
        (0.125, "0.0%", "12.5%"),
        (5, '"£"#,##0;[Red]\\-"£"#,##0', "£5"),
        (5, "#,##0.00\\ [$€-407]", "5.00 €"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "TRUE"),
        (date(2024, 12, 25), "mm-dd-yy", "25 December 2024"),
        (date(2024, 1, 2), "d-mmm", "2 January"),
        (date(1999, 3, 1), "mmm-yy", "March 1999"),
        (datetime(2024, 1, 2, 9, 5), "m/d/yy h:mm", "2 January 2024 9:05"),
        (time(19, 30), "h:mm AM/PM", "7:30 PM"),
        (timedelta(hours=36), "[h]:mm:ss", "36:00"),
        ("two_x000D_\nlines", "General", "two lines"),
    ],
)
def test_a_cell_reads_as_its_author_saw_it(value, number_format, text):
    book = workbook([HEADER, ["Which?", value, "other"]])
    book["Cards"]["B2"].number_format = number_format
    assert read_cards(saved(book))[0].options == (text, "other")


def test_a_problem_has_the_row_number_that_the_sheet_shows():
    rows = [["Our cards"], [], [None, *HEADER], [], [None, "Why?", "x"]]
    with pytest.raises(DeckError, match=r"^row 5: There is only one option"):
        read_cards(saved(workbook(rows)))


FORMULA = [HEADER, ["Sum?", "=1+1", "three"]]


def test_a_formula_gives_its_saved_result():
    assert read_cards(edited(FORMULA, "<v/>", "<v>2</v>"))[0].options == ("2", "three")


def test_a_formula_with_no_saved_result_is_refused():
    with pytest.raises(DeckError, match="row 2: Cell B2 is a formula with no saved result"):
        read_cards(saved(workbook(FORMULA)))


def test_formulas_that_are_empty_or_in_unused_columns_do_no_harm():
    rows = [["question", "A", "length"], ["Why?", '=""', "=LEN(A2)"]]
    assert questions(edited(rows, '<c r="B2">', '<c r="B2" t="str">')) == ["Why?"]


def test_text_that_looks_like_a_formula_stays_text():
    book = workbook(FORMULA)
    book["Cards"]["B2"].data_type = "s"
    assert read_cards(saved(book))[0].options == ("=1+1", "three")


def test_a_merged_deck_cell_covers_its_rows():
    book = workbook([["deck", "question"], ["Great Minds", "One?"], [None, "Two?"], [None, "3?"]])
    book["Cards"].merge_cells("A2:A3")
    decks = [card.deck for card in read_cards(saved(book))]
    assert decks == ["great_minds", "great_minds", "questions"]


def test_every_visible_sheet_of_cards_is_read_and_notes_are_not():
    notes = [["Made by us"], ["question", "what to ask"], ["A", "the first option"]]
    book = workbook(Notes=notes, One=ONE_CARD, Two=[["How?"]], Old=[["When?"]])
    book["Old"].sheet_state = "hidden"
    assert questions(saved(book)) == ["Why?", "How?"]


def test_a_sheet_named_after_a_deck_holds_that_deck():
    cards = read_cards(saved(workbook(Ours=ONE_CARD, Adverbs=[["smugly", "smug"]])))
    assert [card.deck for card in cards] == ["questions", "adverbs"]


def test_a_problem_names_its_sheet_when_there_are_several():
    with pytest.raises(DeckError, match='sheet "Two", row 2: '):
        read_cards(saved(workbook(One=ONE_CARD, Two=[HEADER, ["How?", "x"]])))


@pytest.mark.parametrize("size", ["A1:A1", "A1:XFD1048576"])
def test_the_declared_size_is_not_believed(size):
    assert read_cards(edited(ONE_CARD, "A1:D2", size))[0].options == ("x", "y")


def test_the_limit_on_cards_covers_all_sheets():
    half = [["Why?"]] * (MAX_CARDS // 2)
    assert len(read_cards(saved(workbook(One=half, Two=half)))) == MAX_CARDS
    with pytest.raises(DeckError, match="more than 5,000 cards"):
        read_cards(saved(workbook(One=half, Two=half, Three=ONE_CARD)))


FAR_TOO_MUCH = {
    "bytes": lambda: " " * 30_000_000,
    "elements": lambda: "<row/>" * 500_000,
    "a far row": lambda: '<row r="99999999999"/>',
    "attributes": lambda: '<row a="" b="" c="" d=""/>' * 300_000,
    "wide rows": lambda: '<row><c r="GR1"><v>1</v></c></row>' * 2_000,
}


@pytest.mark.parametrize("what", FAR_TOO_MUCH)
def test_a_workbook_that_unpacks_to_far_more_is_refused(what):
    with pytest.raises(DeckError, match="too large"):
        read_cards(edited(ONE_CARD, "</sheetData>", FAR_TOO_MUCH[what]() + "</sheetData>"))


@pytest.mark.parametrize(
    ("part", "before", "unneeded"),
    [
        ("xl/styles.xml", "</fonts>", '<font><sz val="not a size"/></font>'),
        (SHEET, "</worksheet>", '<dataValidations><dataValidation sqref="?"/></dataValidations>'),
    ],
)
def test_fonts_and_rules_are_never_loaded_so_they_cannot_hold_the_reader(part, before, unneeded):
    assert questions(edited(ONE_CARD, before, unneeded + before, part=part)) == ["Why?"]


def test_styled_runs_are_one_text_and_cells_need_no_address():
    runs = "<r><t>Do you </t></r><r><rPr><b/></rPr><t>hum?</t></r><rPh><t>guide</t></rPh>"
    row = f'<row><c t="inlineStr"><is>{runs}</is></c></row></sheetData>'
    assert questions(edited(ONE_CARD, "</sheetData>", row)) == ["Why?", "Do you hum?"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_xml_entities_are_refused(encoding):
    doctype = '<!DOCTYPE worksheet [<!ENTITY ha "ha"><!ENTITY haha "&ha;&ha;">]>'
    with pytest.raises(DeckError, match="XML entities"):
        read_cards(edited(ONE_CARD, "<worksheet", doctype + "<worksheet", encoding))


def test_a_damaged_sheet_gives_no_cards():
    with pytest.raises(DeckError, match="damaged"):
        read_cards(edited(ONE_CARD, "</sheetData>", "<row"))


@pytest.mark.parametrize(
    ("part", "kind"),
    [
        ("content.xml", r"\.ods"),
        ("Index/Document.iwa", "Numbers"),
        ("word/document.xml", "Word"),
        ("cards.csv", "zip archive"),
    ],
)
def test_other_zipped_formats_are_named(part, kind):
    with pytest.raises(DeckError, match=f"{kind}.*Save it as CSV"):
        read_cards(zipped({part: "x"}))


def test_reading_text_does_not_load_openpyxl():
    code = "import sys, tests.importing.reading as r; r.read_cards(b'Why?'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "skill.cards.importing" in loaded
    assert "openpyxl" not in loaded

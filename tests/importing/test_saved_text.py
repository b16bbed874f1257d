"""However a text file was saved, it gives the same cards as a clean one."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skill.cards.card import YES_NO, Card
from tests.importing.reading import read_cards, refusal

HEADER = ["question", "A", "B", "C", "D", "deck"]
ROWS = [
    ["If it rains, what’s your café order?", "tea; no milk", 'a "flat" white', "3", "", ""],
    ["Do you snore?", "", "", "", "", ""],
    ["What is your motto?", "", "", "", "", "Who Said What?"],
]
CARDS = [
    Card(deck="questions", question=ROWS[0][0], options=tuple(ROWS[0][1:4])),
    Card(deck="questions", question="Do you snore?", options=YES_NO),
    Card(deck="who_said_what", question="What is your motto?"),
]


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


CLEAN = saved([HEADER, *ROWS])
FORMS = {
    "clean": CLEAN,
    "semicolons": saved([HEADER, *ROWS], delimiter=";"),
    "tabs": saved([HEADER, *ROWS], delimiter="\t"),
    "sep line": "sep=;\n" + saved([HEADER, *ROWS], delimiter=";"),
    "all quoted": saved([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "spaces round quotes": saved([HEADER, *ROWS], quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "capitals": saved([[name.upper() for name in HEADER], *ROWS]),
    "Option A": saved(
        [["Question ", "Option A", "option_b", "OptionC", "Option D (optional)", "Deck"], *ROWS]
    ),
    "numbered": saved([["Questions", "Answer 1", "Choice 2", "3", "Fourth option", "deck"], *ROWS]),
    "asides": saved(
        [["Question - keep it short", "Option (A)", "Option - B", "C (if any)", "D", "deck"], *ROWS]
    ),
    "a form's headings": saved(
        [["What is your question?", "1st option", "Possible answer 2", "C", "D", "deck"], *ROWS]
    ),
    "mistyped heading": saved(
        [["question", "Option A", "Option B", "Optoin C", "D", "deck"], *ROWS]
    ),
    "unnumbered": saved([["question", *["Answer"] * 4, "deck"], *ROWS]),
    "question numbers": saved([["Question #", *HEADER], *(["7", *row] for row in ROWS)]),
    "dashes for no option": saved([HEADER, *([*(c or "-" for c in r[:5]), r[5]] for r in ROWS)]),
    "lettered options": CLEAN.replace("tea;", "A) tea;")
    .replace('"a "', '"b. a "')
    .replace(",3", ",(C) 3"),
    "scrambled by Excel": CLEAN.encode().decode("cp1252"),
    "reversed": saved(row[::-1] for row in [HEADER, *ROWS]),
    "extra columns": saved([["No.", *HEADER, "Used?"], *(["7", *row, "yes"] for row in ROWS)]),
    "index column": saved([["", *HEADER], *([n, *row] for n, row in enumerate(ROWS))]),
    "title": "Our cards, 2nd edition; by us\n\n" + CLEAN,
    "title that asks": "How well do you know us?,,,,,\n" + CLEAN,
    "title like a heading": "Questions\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n  \n"),
    "trailing commas": CLEAN.replace("\n", ",,\n"),
    "quoted line break": CLEAN.replace("rains, ", "rains,\r\n\r\n"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "separate accents": CLEAN.replace("é", "e\u0301"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "two tables": saved([HEADER, ROWS[0], HEADER[::-1], ROWS[1][::-1], ROWS[2][::-1]]),
    "no header": saved(ROWS),
    "no header, semicolons": saved(ROWS, delimiter=";"),
    "no header, tabs": saved(ROWS, delimiter="\t"),
    "no header, title": "Our cards\n\n" + saved(ROWS),
    "no header, line break": saved(ROWS).replace('order?"', 'order?\n"'),
}


@pytest.mark.parametrize("filename", ["", "cards.CSV", "cards.txt", "cards.xlsx"])
@pytest.mark.parametrize("form", FORMS)
def test_every_layout_gives_the_same_cards(form, filename):
    assert read_cards(FORMS[form].encode(), filename) == CARDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "cp1252", "mac_roman", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_encoding_gives_the_same_cards(encoding):
    assert read_cards(CLEAN.encode(encoding)) == CARDS


def test_lines_added_in_another_encoding_do_not_spoil_the_rest():
    cards = read_cards("Café or not?\n".encode() + "Crêpe or not?\n".encode("cp1252"))
    assert [card.question for card in cards] == ["Café or not?", "Crêpe or not?"]


QUESTIONS = [
    "Would you eat a bug, a worm, or a snail?",
    "Do you like red,green,or blue?",
    "For £1,000,000, would you sing; or hum?",
    '"Moist" is a fine word, is it not?',
    "You have, at least once, eaten soap.",
    "Question everything?",
    "Question - do you hum?",
]


@pytest.mark.parametrize("filename", ["", "cards.txt", "cards.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(QUESTIONS),
        "\n".join(["Question", *QUESTIONS]),
        "\n".join(["Family quiz!", "For game night:", "", *QUESTIONS]),
        "\n".join(f"{n}.\t{question}" for n, question in enumerate(QUESTIONS, 1)),
        "\n".join(f"- {question}" for question in QUESTIONS),
        saved([question] for question in QUESTIONS),
    ],
)
def test_plain_lines_are_yes_or_no_cards_whatever_their_commas(text, filename):
    assert read_cards(text.encode(), filename) == [
        Card(deck="questions", question=question, options=YES_NO) for question in QUESTIONS
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Do you hum?", "do you snore", "Be honest, have you peeked"],
        ["Do you hum? Be honest, now.", "Do you snore? (yes/no)", "You would eat a bug!"],
        ["Never have I ever sung", "Ever been to São Paulo, or SÃO TOMÉ"],
    ],
)
def test_a_card_need_not_end_with_a_question_mark(lines):
    assert [card.question for card in read_cards("\n".join(lines).encode())] == lines


def test_notes_beside_yes_or_no_cards_are_ignored():
    [card] = read_cards(b"Question,Author,Type\nDo you hum?,Zoe,yes/no")
    assert card == Card(deck="questions", question="Do you hum?", options=YES_NO)


def test_an_initial_is_not_an_options_letter():
    [card] = read_cards(b"Best author?,A. A. Milne,Roald Dahl")
    assert card.options == ("A. A. Milne", "Roald Dahl")


def test_typed_lines_can_mix_questions_with_and_without_options():
    cards = read_cards(b"Cats or dogs?, cats, dogs\nIf pushed, would you sing, or hum?")
    assert [(card.question, card.options) for card in cards] == [
        ("Cats or dogs?", ("cats", "dogs")),
        ("If pushed, would you sing, or hum?", YES_NO),
    ]


def test_the_name_settles_whether_spaced_commas_are_columns():
    line = b"Best pizza topping, ham, pineapple"
    assert read_cards(line, "cards.csv")[0].options == ("ham", "pineapple")
    assert "looks like options" in refusal(line, "cards.txt")


@pytest.mark.parametrize("question", ["Which grade?", "Give this game a grade"])
def test_a_card_that_resembles_a_header_is_a_card(question):
    [card] = read_cards(f"{question},A,B,,,question".encode())
    assert (card.question, card.options) == (question, ("A", "B"))


def test_markup_and_formulas_stay_text():
    [card] = read_cards(b"question,A,B,C,D\n<b>Tom</b> &amp; {x}?,=1+1,[red],007,3.0")
    assert card.question == "<b>Tom</b> &amp; {x}?"
    assert card.options == ("=1+1", "[red]", "007", "3.0")


phrases = st.text('xyzé猫,;|"’<&=#-', max_size=12).map(lambda text: f"{text}w")


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(phrases, st.lists(phrases, min_size=2, max_size=4, unique=True)), min_size=1
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_any_saved_table_is_read_back_exactly(cards, separator, encoding):
    rows = [HEADER, *([question, *options] for question, options in cards)]
    read = read_cards(saved(rows, delimiter=separator).encode(encoding))
    assert [(card.question, list(card.options)) for card in read] == cards

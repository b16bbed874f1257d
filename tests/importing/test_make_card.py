import pytest

from skill.cards.card import YES_NO, Card
from skill.cards.importing import DeckError
from tests.importing.reading import make_card


@pytest.mark.parametrize(
    ("name", "deck", "options"),
    [
        ("", "questions", YES_NO),
        ("question", "questions", YES_NO),
        ("Funny You Should Ask", "questions", YES_NO),
        ("JUST KIDDING!", "just_kidding", YES_NO),
        ("Who Said What?", "who_said_what", ()),
        ("who_said_what", "who_said_what", ()),
        ("yes or no", "yes_or_no", ()),
        ("Yes/No", "yes_or_no", ()),
        ("Great Minds Think Alike", "great_minds", ()),
        ("great-minds", "great_minds", ()),
        ("Do It Like This", "adverbs", ()),
        ("adverb cards", "adverbs", ()),
    ],
)
def test_decks_go_by_the_names_that_people_write(name, deck, options):
    assert make_card(" Why? ", ["", ""], name) == Card(deck=deck, question="Why?", options=options)


def test_an_adverb_takes_even_one_other_word():
    assert make_card("smugly", ["smug", "", "", ""], "adverb").options == ("smug",)


def test_yes_and_no_written_out_are_the_same_as_none():
    for deck in ("", "yes or no"):
        assert make_card("Why?", ["Yes", "NO"], deck) == make_card("Why?", [], deck)


def test_text_at_the_limits_is_kept():
    card = make_card("q" * 200, ["a" * 60, "👩\u200d🚀"])
    assert (card.question, card.options) == ("q" * 200, ("a" * 60, "👩\u200d🚀"))


@pytest.mark.parametrize(
    ("question", "options", "deck", "cause"),
    [
        (" ", [], "", "no question"),
        ("", ["a", "b"], "", "options but no question"),
        ("???", [], "", "no words"),
        ("Why?", ["a"], "", "only one option"),
        ("Why?", ["a", "", "c"], "", "Option B is empty"),
        ("Why?", ["Tea", "jam", "tea!"], "", "Options A and C are the same"),
        ("Why?", list("abcde"), "", 'fifth option, "e"'),
        ("q" * 201, [], "", "201 characters, and the limit is 200"),
        ("Why?", ["a", "b" * 61], "", "Option B is too long"),
        ("\x1b[2JWhy?", [], "", r"control character \(U\+001B\)"),
        ("Why\ud800?", [], "", "control character"),
        ("Why?", ["a\u202e", "b"], "", "Option A has a control character"),
        ("Caf\ufffd?", [], "", "lost in saving"),
        ("Why?", ["#REF!", "b"], "", "spreadsheet error"),
        ("Why?", ["a", "b"], "great minds", "has no options"),
        ("Why?", [], "Trivia", 'no deck called "Trivia".*Who Said What.*Do It Like This'),
        ("Why?", [], "\x1b[2J", r'called "\\x1b\[2J"'),
        ("Why?", [], "Randomness", "cannot be home-made.*Funny You Should Ask"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(question, options, deck, cause):
    with pytest.raises(DeckError, match=cause):
        make_card(question, options, deck)

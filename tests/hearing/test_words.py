import pytest

from skill.language.hearing.numbers import Numbers
from skill.language.hearing.words import normalise
from tests.hearing.english import VOCAB


@pytest.mark.parametrize(
    ("text", "plain"),
    {
        "  Um,   B. ": "um b",
        "It’s Zoë's!": "its zoes",
        "fish&chips": "fish & chips",
        "Mary-Jane": "mary jane",
        "Søren Straße Łukasz": "soren strasse lukasz",
        "yes👍🏽please ❤️ ™": "yes please",
        "Ｂ": "b",
        "राम": "राम",
        "a\x00b\tc": "a b c",
    }.items(),
)
def test_normalise(text, plain):
    assert normalise(text) == plain


@pytest.mark.parametrize(
    ("text", "words"),
    {
        "twenty five": "25",
        "two three": "two three",
        "two hundred fifty one": "251",
        "1,000 cats": "1000 cats",
        "three thousand": "3000",
        "twenty twenty": "twenty twenty",
        "a hundred and one": "a 101",
        "two thousand and five": "2005",
        "a hundred and Sam": "a hundred and sam",
        "twenty and one": "twenty and one",
        "1.25": "1 point 2 5",
        "-5": "minus 5",
    }.items(),
)
def test_long_numbers_become_one_word(text, words):
    assert VOCAB.split(text) == tuple(words.split())


GERMAN = {
    "units_first": True,
    "run_together": True,
    "joiners": {"und": 1},
    "values": {"ein": 1, "zwei": 2, "zwanzig": 20, "fünfzig": 50, "hundert": 100, "tausend": 1000},
}
FRENCH = {
    "take_teens": [60, 80],
    "joiners": {"et": 20},
    "values": {"un": 1, "quatre": 4, "sept": 7, "dix": 10, "onze": 11, "dix sept": 17}
    | {"vingt": 20, "soixante": 60, "quatre vingt": 80, "cent": 100},
}
SPANISH = {"joiners": {"y": 30}, "values": {"uno": 1, "dos": 2, "treinta": 30, "doscientos": 200}}


@pytest.mark.parametrize(
    ("grammar", "text", "digits"),
    [
        (GERMAN, "einundzwanzig", "21"),
        (GERMAN, "zweitausendzweihundertzweiundfünfzig", "2252"),
        (GERMAN, "zwei und zwanzig", "22"),
        (GERMAN, "ein hund und zwei", "ein hund und zwei"),
        (FRENCH, "quatre vingt dix sept", "97"),
        (FRENCH, "soixante et onze", "71"),
        (FRENCH, "quatre cent vingt et un", "421"),
        (FRENCH, "un et quatre", "un et quatre"),
        (SPANISH, "doscientos treinta y uno", "231"),
        (SPANISH, "uno y dos", "uno y dos"),
    ],
)
def test_other_ways_of_counting_need_only_data(grammar, text, digits):
    assert Numbers(grammar).in_digits(text.split()) == tuple(digits.split())

import pytest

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
    }.items(),
)
def test_long_numbers_become_one_word(text, words):
    assert VOCAB.split(text) == tuple(words.split())

import pytest

from skill.language.hearing.sounds import sounds
from skill.language.hearing.vocabulary import expand
from tests.hearing.english import ENGLISH, VOCAB

WORD_LISTS = ["counts", "free_answers", "names", "options", "predictions", "talk", "yes_no"]


def test_brackets_expand():
    assert expand("(i|we|) say,\n ok") == ["i say", "we say", "say", "ok"]


@pytest.mark.parametrize("file", WORD_LISTS)
def test_listed_phrases_are_written_as_they_will_be_heard(file):
    listings = [
        value for value in ENGLISH.data(f"hearing/{file}").values() if isinstance(value, str)
    ]
    phrases = [phrase for listing in listings for phrase in expand(listing)]
    assert [phrase for phrase in phrases if " ".join(VOCAB.split(phrase)) != phrase] == []


@pytest.mark.parametrize(
    "pair", ["night/knight", "phone/fone", "write/right", "mail/male", "sea/c", "4/for"]
)
def test_spellings_of_one_sound(pair):
    first, second = pair.split("/")
    assert sounds(VOCAB, (first,)) == sounds(VOCAB, (second,))

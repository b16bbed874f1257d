import pytest

from skill.voice.expectation import Expectation
from skill.voice.judging import Speech, Token, Transcript
from skill.voice.matching import best_match

EXPECTED = Expectation(
    "en",
    "",
    frozenset({"b", "ravi", "rosa", "beekeeper"}),
    frozenset(),
    {},
    ("Ravi", "Rosa", "a beekeeper"),
)


def transcript(text, rivals):
    """The word that is among `rivals` has them. The others are certain."""
    tokens = [
        Token(f" {word}", [(f" {rival}", odds) for rival, odds in rivals.items()])
        if word in rivals
        else Token(f" {word}", [(f" {word}", 1.0)])
        for word in text.split()
    ]
    return Transcript(text, tokens)


@pytest.mark.parametrize(
    ("text", "odds", "match"),
    [
        ("Raffi", {"Ravi.": 0.3}, Speech("Ravi.")),
        ("It's Raffi", {"It's Ravi.": 0.3}, Speech("It's Ravi.")),
        ("Raffi", {"Ravi.": 0.1}, Speech("Ravi.", is_doubtful=True)),
        ("Raffi", {"Ravi.": 0.3, "Rosa.": 0.1}, Speech("Ravi.", is_doubtful=True)),
        ("Raffi", {"Ravi.": 0.001}, None),
    ],
)
def test_a_name_is_taken_if_it_fits_better_than_what_was_written(text, odds, match):
    heard = transcript(text, {"Raffi": 0.2, "R": 0.1})
    assert best_match(heard, EXPECTED, lambda text: odds.get(text, 0)) == match


def test_a_letter_may_be_the_start_of_an_option():
    heard = transcript("Maybe B. Keeper", {"B.": 0.3, "bee": 0.2})
    assert best_match(heard, EXPECTED, {"Maybe beekeeper.": 0.4}.get) == Speech("Maybe beekeeper.")


@pytest.mark.parametrize(
    ("text", "rivals"),
    [
        ("Repeat", {"Repeat": 0.8, "R": 0.1}),
        ("Not Rosa", {"Rosa": 0.3, "R": 0.2}),
        ("Maybe B.", {"B.": 0.3, "bee": 0.2}),
        ("Wow", {"Wow": 0.2}),
        ("Raffi said that he would be here by eight", {"Raffi": 0.2, "R": 0.1}),
    ],
)
def test_clear_words_answers_and_talk_are_left_alone(text, rivals):
    assert best_match(transcript(text, rivals), EXPECTED, pytest.fail) is None

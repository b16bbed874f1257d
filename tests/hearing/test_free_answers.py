import pytest

from skill.language.hearing.free_answers import (
    guess_is_right,
    hear_guess,
    hear_thought,
    same_thought,
)
from tests.hearing.english import ENGLISH, spoken


@pytest.mark.parametrize(
    ("said", "guess"),
    {
        "Slowly!": "slowly",
        "helpfully": "helpfully",
        "um is it slowly": "slowly",
        "my guess is lazy": "lazy",
        "I think he's doing it angrily": "angrily",
        "is he eating it nervously": "nervously",
        "she looks really sad": "sad",
        "in a grumpy way": "grumpy",
        "like a robot": "robot",
        "definitely sadly": "sadly",
        "seriously": "seriously",
        "sadly no wait angrily": "angrily",
        "sad no wait angry": "angry",
        "not sadly, angrily": "angrily",
        "sadly not angrily": "sadly",
        "no I said gently": "gently",
        "slow lee": "slow lee",
        "fast": "fast",
        "um": None,
        "really": None,
        "I don't know": None,
        "hold on": None,
        "do it again": None,
        "what is he doing": None,
        "that's so funny": None,
        "ha ha ha": None,
        "pass the chips": None,
        "the dog is barking loudly": None,
        "not sadly": None,
        "oh my god": None,
        "this is really hard": None,
        "good one": None,
        "so funny": None,
        "be quiet": None,
        "I'm going to say sad": "sad",
        "": None,
    }.items(),
)
def test_a_guess(said, guess):
    assert hear_guess(spoken(said)) == guess


@pytest.mark.parametrize(
    "pair",
    [
        *("lazily/lazily", "lazy/lazily", "gentle/gently", "dramatic/dramatically", "shy/shyly"),
        *("terrible/terribly", "true/truly", "good/well", "full/fully", "musical/musically"),
        *("weekly/weakly", "week/weakly", "horse/hoarsely", "board/bored", "slow lee/slowly"),
        *("angryly/angrily", "wobbly/wobbly", "wibbly/wibblily", "sneakily/sneaky", "Sad!/sadly"),
        "robot/like a robot",
    ],
)
def test_right_guesses(pair):
    guess, adverb = pair.split("/")
    assert guess_is_right(guess, [adverb], ENGLISH)


@pytest.mark.parametrize(
    "pair",
    [
        *("madly/sadly", "badly/sadly", "coldly/boldly", "proudly/loudly", "lowly/slowly"),
        *(
            "crazily/lazily",
            "hungrily/angrily",
            "unhappily/happily",
            "quietly/quickly",
            "ear/early",
        ),
        *(
            "gent/gently",
            "sill/silly",
            "carelessly/carefully",
            "wearily/warily",
            "ly/sadly",
            "/sadly",
        ),
    ],
)
def test_wrong_guesses(pair):
    guess, adverb = pair.split("/")
    assert not guess_is_right(guess, [adverb], ENGLISH)


def test_a_listed_word_and_its_adjective_count():
    assert guess_is_right("furious", ["angrily", "crossly", "furiously"], ENGLISH)


@pytest.mark.parametrize(
    ("said", "thought"),
    {
        "um I wrote sprouts": "sprouts",
        "my answer is fish & chips": "fish and chips",
        "I put down the beach, I think": "the beach",
        "mine is ice cream": "ice cream",
        "cats no wait dogs": "dogs",
        "no I said dogs": "dogs",
        "nothing": "nothing",
        "Maya wrote pizza": "pizza",
        "a wishing well": "a wishing well",
        "well": "well",
        "alexa": "alexa",
        "um": None,
        "I wrote": None,
        "I don't know": None,
        "what was the question": None,
    }.items(),
)
def test_a_thought(said, thought):
    assert hear_thought(spoken(said)) == thought


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("sprouts", "the sprout", True),
        ("ice cream", "Ice-creams", True),
        ("snow man", "snowman", True),
        ("strawberries", "a strawberry", True),
        ("mice", "mouse", True),
        ("tomatoes", "tomato", True),
        ("seven", "7", True),
        ("my mom", "mum", True),
        ("gray", "grey", True),
        ("sprouts", "brussels sprouts", False),
        ("cat", "bat", False),
        ("hot dog", "dog", False),
        ("plan", "plane", False),
        ("bus", "bu", False),
        ("vitamin a", "vitamin", False),
        ("", "", False),
    ],
)
def test_only_a_clear_match_is_the_same(first, second, same):
    assert same_thought(first, second, ENGLISH) is same


@pytest.mark.parametrize(
    "pair", ["1.5|15", "-5|5", "A+|A-", "A+|A", "C#|C", "1:30|130", "£5|$5", "🍕|🍎", "a 🐶|a 🐱"]
)
def test_signs_tell_thoughts_apart(pair):
    assert not same_thought(*pair.split("|"), ENGLISH)


@pytest.mark.parametrize(
    "pair", ["1.5|one point five", "-5|minus five", "A+|a plus", "🍕|🍕", "pizza 🍕|pizza"]
)
def test_a_sign_matches_its_words(pair):
    assert same_thought(*pair.split("|"), ENGLISH)

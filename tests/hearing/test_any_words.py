"""Whatever is said, hearing gives one of the answers on offer or none."""

from hypothesis import given, settings
from hypothesis import strategies as st

from skill.language.hearing.choices import hear_choice
from skill.language.hearing.counts import hear_count
from skill.language.hearing.free_answers import hear_guess, hear_thought, same_thought
from skill.language.hearing.names import hear_name, hear_names
from skill.language.hearing.players import hear_player
from skill.language.hearing.predictions import hear_predictions
from skill.language.hearing.result import Maybe, Sure
from skill.language.hearing.words import normalise
from skill.language.hearing.yes_no import hear_yes_no
from tests.hearing.english import ENGLISH, VOCAB, hear_option, spoken

VOCABULARY = """
    a b c d be one two 7 hundred first last not no yes wait or and but for too same as pass says say
    would because everyone rest me i my the um sam bea will leo grandma van
    phone dog slowly is it all 李 🎉 & , - '
"""
PHRASES = st.lists(st.sampled_from(VOCABULARY.split()), max_size=9).map(" ".join)
TEXTS = PHRASES | st.text(max_size=300)
OPTIONS = st.just(["yes", "no"]) | st.lists(PHRASES | st.text(max_size=20), min_size=2, max_size=4)
NAMES = ["Sam", "Bea", "Will", "Grandma Jo", "李"]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


def values(heard):
    return [heard.value] if isinstance(heard, Sure | Maybe) else []


@seeded
@given(TEXTS, OPTIONS, st.sampled_from([*NAMES, "Leo"]))
def test_predictions_name_seated_players_and_real_options(text, options, asked):
    heard = hear_predictions(
        spoken(text), options, predictors=NAMES, asked=asked, made={"Sam": 1}, subject="Leo", last=1
    )
    for predictions in values(heard):
        assert predictions
        assert set(predictions) <= {*NAMES, "Leo"}
        assert set(predictions.values()) <= {None, *range(len(options))}


@seeded
@given(TEXTS, OPTIONS)
def test_single_answers_are_on_offer(text, options):
    assert set(values(hear_option(spoken(text), options))) <= set(range(len(options)))
    assert set(values(hear_choice(spoken(text), {"x": options, "y": ["dog"]}))) <= {"x", "y"}
    assert set(values(hear_player(spoken(text), NAMES))) <= set(NAMES)
    assert set(values(hear_count(spoken(text), 3))) <= {0, 1, 2, 3}
    assert set(values(hear_yes_no(spoken(text)))) <= {True, False}


@seeded
@given(OPTIONS)
def test_an_option_in_its_own_words_is_that_option(options):
    plain = [VOCAB.plain(option) for option in options]
    for option in filter(normalise, options):
        (index,) = values(hear_option(spoken(option), options))
        assert same_thought(plain[index], option, ENGLISH)


@seeded
@given(TEXTS)
def test_free_words_are_never_blank(text):
    for heard in (
        *hear_names(spoken(text)),
        hear_name(spoken(text)),
        hear_guess(spoken(text)),
        hear_thought(spoken(text)),
    ):
        assert heard is None or normalise(heard)


@seeded
@given(TEXTS)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)

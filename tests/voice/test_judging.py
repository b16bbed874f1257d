import pytest

from skill.games.question import Form
from skill.language.catalogue import language_for, locales
from skill.voice.expectation import Expectation, expectation
from skill.voice.judging import Speech, Token, Transcript, judge, may_be_noise, reconsider
from tests.support.table import Table

COUNTING = Expectation(
    "en", "", frozenset({"two", "three", "five"}), frozenset({"thank you", "ha"}), {"2": "two"}
)


def transcript(text, rivals):
    """Each word is certain, but for the first if it has `rivals`."""
    tokens = [Token(word, [(word, 1.0)]) for word in text.split()]
    if rivals:
        tokens[0] = Token(tokens[0].text, list(rivals.items()))
    return Transcript(text, tokens)


@pytest.mark.parametrize(
    ("text", "rivals", "verdict"),
    [
        ("Two.", {"Two": 0.9}, Speech("Two.")),
        ("Two.", {"Two": 0.3, " two": 0.3}, Speech("Two.")),
        ("2", {"2": 0.3, "Two": 0.3}, Speech("2")),
        ("Two. Two.", {}, Speech("Two.")),
        ("Two. Three.", {}, Speech("Two. Three.")),
        ("Well, two.", {"Well": 0.2}, Speech("Well, two.")),
        ("Stop.", {"Stop": 0.9, "Five": 0.01}, Speech("Stop.")),
        ("Two.", {"Two": 0.3}, Speech("Two.")),
        ("Two.", {"Two": 0.2}, Speech("Two.", is_doubtful=True)),
        ("Two of them.", {"Two": 0.2}, Speech("Two of them.", is_doubtful=True)),
        ("Two.", {"Two": 0.6, "Three": 0.3}, Speech("Two.", is_doubtful=True)),
        ("Stop.", {"Stop": 0.3}, Speech("Stop.", is_doubtful=True)),
        ("Bye.", {"Bye": 0.6, "Five": 0.3}, Speech("five", is_doubtful=True)),
        ("Thank you!", {}, None),
        ("Ha ha ha", {}, None),
        ("...", {}, None),
        ("", {}, None),
    ],
)
def test_how_far_a_transcript_is_trusted(text, rivals, verdict):
    assert judge(transcript(text, rivals), COUNTING) == verdict


@pytest.mark.parametrize(
    ("by_whisper", "by_detector", "is_suspect"),
    [(0.08, 0.01, False), (0.01, 0.2, False), (0.2, 0, True), (0.05, 0.15, True)],
)
def test_a_slight_suspicion_of_noise_counts_if_it_is_shared(by_whisper, by_detector, is_suspect):
    assert may_be_noise(by_whisper, by_detector) == is_suspect


def test_a_transcript_that_ran_on_is_doubted():
    assert judge(transcript("Two.", {})._replace(is_cut_off=True), COUNTING).is_doubtful


@pytest.mark.parametrize(
    ("speech", "is_an_answer"),
    [
        (Speech("Oh, two."), True),
        (Speech("Two.", is_doubtful=True), False),
        (Speech("Who wants tea?"), False),
        (Speech("We had two of those when we lived by the sea."), False),
    ],
)
def test_an_answer_is_told_from_talk(speech, is_an_answer):
    assert speech.is_an_answer(COUNTING) == is_an_answer


@pytest.mark.parametrize(
    ("unprompted", "is_taken"),
    [
        (Speech("Just two."), True),
        (Speech("2"), True),
        (Speech("two"), False),
        (Speech("Just two.", is_doubtful=True), False),
        (Speech("Bye."), False),
        (None, False),
    ],
)
def test_only_a_clear_answer_in_other_words_settles_a_doubt(unprompted, is_taken):
    doubted = Speech("Two.", is_doubtful=True)
    assert reconsider(doubted, unprompted, COUNTING) == (unprompted if is_taken else doubted)


def test_the_options_and_names_are_expected(table):
    table.starts_funny(card=("What would you say?", "thank you", "a {big} hello"))
    expected = expectation(table.sees, table.language)
    for phrase in ("thank you", "a {big} hello", "Maya", "Sam"):
        assert phrase in expected.prompt
    assert {"b", "thank", "hello", "priya"} <= expected.answers
    assert "thank you" not in expected.noise
    assert expected.choices == ("thank you", "a {big} hello")


@pytest.mark.parametrize(
    ("locale", "words", "is_an_answer"),
    [
        ("en-US", "I'd love some tea.", False),
        ("en-US", "I'd say 'D'.", True),
        ("en-US", "B's the one.", True),
        ("fr-FR", "C'est l'heure d'aller au lit.", False),
        ("fr-FR", "C'est la deuxième.", True),
    ],
)
def test_answers_are_found_as_whisper_spells_them(table, locale, words, is_an_answer):
    expected = expectation(table.starts_funny().sees, language_for(locale))
    assert expected.is_answered_by(words) == is_an_answer


def test_no_count_is_tried_against_a_sound():
    table = Table().starts_cheese().plays_until("matches")
    assert not expectation(table.sees, table.language).choices


def test_the_secret_adverb_is_not_expected():
    table = Table().starts_cheese().plays_until("word")
    expected = expectation(table.sees, table.language)
    assert expected.prompt == table.language.data("voice/recogniser")["prompts"]["guess"]
    assert not expected.answers


@pytest.mark.parametrize("locale", locales())
def test_every_language_has_a_prompt_for_every_form_of_question(locale):
    wording = language_for(locale).data("voice/recogniser")
    for form in Form:
        assert wording["prompts"][form.name.lower()].format(names="Ana", options="tea")
    assert wording["noise"]["phrases"]

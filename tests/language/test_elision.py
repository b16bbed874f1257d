"""French runs words together. Hearing parts them, and Alexa says them back as they were."""

import pytest

from skill.language.catalogue import language_for
from skill.language.hearing.free_answers import hear_guess, hear_thought, whole_guess
from skill.language.hearing.options import card
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.templates import Intent, intents_in

FRENCH = language_for("fr-CA")


@pytest.mark.parametrize(
    ("words", "thought"),
    {
        "J'ai écrit un verre d'eau.": "un verre d'eau",
        "à la plage": "à la plage",
        "euh, je n'aime pas l'école": "je n'aime pas l'école",
        "ne pas dormir": "ne pas dormir",
        "c'est l'arc-en-ciel": "l'arc-en-ciel",
    }.items(),
)
def test_a_written_answer_is_said_back_as_it_was_written(words, thought):
    assert hear_thought(Utterance(words, FRENCH)) == thought


@pytest.mark.parametrize("guess", ["à toute vitesse", "en colère", "comme un bébé"])
def test_so_is_a_guess(guess):
    said = Utterance(f"je dirais {guess}", FRENCH)
    assert whole_guess(said, hear_guess(said)) == guess


@pytest.mark.parametrize(
    ("words", "intent"),
    {
        "change le pion d'Anaïs en vert": Intent(
            "change_piece", {"player": "anaïs", "piece": "vert"}
        ),
        "qu'est-ce qu'Éloi a dit": Intent("what_was_said", {"player": "éloi"}),
        "il reste combien d'essais": Intent("help"),
    }.items(),
)
def test_a_slot_may_follow_an_elided_word(words, intent):
    assert intents_in(words, FRENCH)[0] == intent


@pytest.mark.parametrize(
    ("words", "index"),
    {"c'est l'éclair": 1, "c'est la D": 3, "il a dit C": 2, "c'est A": 0}.items(),
)
def test_an_elided_word_or_a_verb_is_not_a_letter(words, index):
    said = Utterance(words, FRENCH)
    options = ("un croissant", "un éclair", "une tarte", "du pain")
    assert card(said.vocab, options).hear(said.words) == Sure(index)

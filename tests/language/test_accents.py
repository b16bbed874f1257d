"""Players may leave accents out. Alexa may not, or she would mispronounce what she repeats."""

import pytest

from skill.language.catalogue import language_for
from skill.language.hearing.free_answers import (
    hear_guess,
    hear_named_thoughts,
    hear_thought,
    whole_guess,
)
from skill.language.hearing.utterance import Utterance
from skill.language.understanding.templates import Intent, intents_in

SPANISH = language_for("es-MX")


@pytest.mark.parametrize(
    ("words", "guess"),
    {
        "creo que lo hace con sueño": "con sueño",
        "¿Rápidamente?": "rápidamente",
        "como un bebé": "como un bebé",
        "está muy triste": "triste",
    }.items(),
)
def test_a_guess_keeps_its_accents_and_the_words_that_open_it(words, guess):
    said = Utterance(words, SPANISH)
    assert whole_guess(said, hear_guess(said)) == guess


def test_a_written_answer_keeps_its_accents():
    assert hear_thought(Utterance("Yo puse Año Nuevo.", SPANISH)) == "año nuevo"
    both = Utterance("piña, y Óscar puso melón", SPANISH)
    assert hear_named_thoughts(both, ["Ana", "Óscar"], "Ana") == {"Ana": "piña", "Óscar": "melón"}


@pytest.mark.parametrize(
    ("words", "intent"),
    {
        "¿A quién le toca?": Intent("whose_turn"),
        "a quien le toca": Intent("whose_turn"),
        "anade a Begoña": Intent("add_player", {"new_name": "begoña"}),
    }.items(),
)
def test_a_command_needs_no_accents_and_its_slots_keep_theirs(words, intent):
    assert intents_in(words, SPANISH)[0] == intent

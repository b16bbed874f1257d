"""What the game does with words that the recogniser is unsure of."""

from types import SimpleNamespace

import pytest

from skill.terminal.microphone import Microphone
from skill.voice.judging import Speech


def mumbles(table, words):
    unsure = SimpleNamespace(hear=lambda wav, expected: Speech(words, is_doubtful=True))
    return Microphone(unsure, table.host, table.echo, lambda: table.sees).play(b"")[0]


@pytest.mark.parametrize(("reply", "predicted"), [("yes", ["B"]), ("no", []), ("C", ["C"])])
def test_a_doubtful_answer_is_checked(table, reply, predicted):
    table.starts_funny()
    assert "B, your phone?" in mumbles(table, "B.").speech
    assert not table.predictions
    table.says(reply)
    assert list(table.predictions.values()) == predicted


@pytest.mark.parametrize("words", ["Undo.", "Skip this card.", "Stop."])
def test_a_doubtful_command_is_not_obeyed(table, words):
    table.starts_funny().says("A")
    before = table.party
    assert mumbles(table, words).listening
    assert table.party == before

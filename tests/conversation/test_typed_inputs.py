"""A button or a box is never read as a sentence."""

import pytest

from skill.language.understanding.utterances import Words
from skill.party import moves
from tests.support.bot import FUNNY
from tests.support.moments import one_of_each_question


@pytest.mark.parametrize(
    "names",
    [
        ("Ana Lucia", "Tom"),
        ("The Boss", "Anna Maria Lopez"),
        ("Stop", "Yes", "Salt and Pepper"),
        ("🦊", "🐙", "<b>7</b>"),
    ],
)
def test_one_box_is_one_name_whatever_is_in_it(table, names):
    table.opens()
    table.says(FUNNY)
    table.sends(moves.Names(names))
    table.sends(moves.Press(0))
    table.sends(moves.Press(0))
    assert (table.names, table.asking[0]) == (list(names), "prediction")


@pytest.mark.parametrize("text", ["stop", "undo", "add sugar", "we matched", "no, I said B"])
def test_a_typed_answer_is_only_an_answer(text):
    table = one_of_each_question()["thought"].copy()
    outcome = table.sends(moves.Typed(text))
    assert outcome.question.what == "thought"
    assert list(table.party.state.round.answers.values()) == [text]


@pytest.mark.parametrize("given", [moves.Press(1), Words("B")])
def test_only_the_question_that_an_answer_carries_tells_whether_it_is_stale(table, given):
    asked = table.starts_funny().sees.asking.id
    table.says("move Sam forward two")
    table.sends(given, asked)
    assert table.predictions == {"Priya": "B"}
    assert "moved on" in table.sends(given, asked).script.text
    assert table.predictions == {"Priya": "B"}


def test_every_button_of_every_question_is_taken():
    for what, table in one_of_each_question().items():
        asking = table.sees.asking
        for button in (*asking.buttons, *asking.extras):
            trial = table.copy()
            outcome = trial.sends(moves.Press(button.press))
            assert not outcome.missed, (what, button)
            assert trial.party != table.party or not outcome.question, (what, button)


def test_a_recognisers_doubt_brings_a_check(table):
    table.starts_funny().sends(Words("your phone", is_doubtful=True))
    assert (table.asking[0], table.predictions) == ("check", {})
    table.says("yes")
    assert table.predictions == {"Priya": "B"}

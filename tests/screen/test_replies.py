"""Which replies are drawn, and what the skill makes of a screen's events."""

import random

import pytest

from skill.alexa.screen import directives
from skill.alexa.screen.lettering import SMALLEST
from tests.screen.tables import ShowTable
from tests.support.bot import CHEESE, FUNNY, LONG_NAMES, Bot
from tests.support.moments import HARMLESS
from tests.support.table import FAMILY


def kinds_of_directive(played):
    return [each["type"] for each in played.response.get("directives", ())]


@pytest.mark.parametrize(("game", "seats"), [(FUNNY, 8), (CHEESE, 6)])
def test_a_whole_game_is_drawn_and_played_by_touch(game, seats):
    table, bot, chance = ShowTable("round"), Bot(game, LONG_NAMES[:seats]), random.Random(1)
    table.opens()
    table.says(f"play a quick game of {game}")
    for _ in range(1000):
        view, asking, buttons = table.view, table.sees.asking, table.buttons_at()
        marks = (mark for layer in table.screen["layers"] for mark in layer["marks"])
        assert all(mark.get("size", SMALLEST) >= SMALLEST for mark in marks), view["asking"]
        if view["over"]:
            break
        if any("skipTo" in button for button in buttons):
            table.says("repeat")
        elif chance.random() < 0.1:
            table.says(*chance.choice(HARMLESS))
        elif view["board"] and asking.buttons:
            labels = [each.label for each in (*asking.buttons, *asking.extras)]
            assert [each["label"].strip() for each in buttons] == labels
            table.sends_event(table.screen["question"], chance.choice(buttons)["index"])
            assert table.question != asking.id
        else:
            assert not view["board"] or view["asking"]["what"] in ("word", "thought")
            table.says(bot.answer(view, table.played.ssml))
    assert table.view["winners"]


def test_a_board_with_no_special_spaces_is_drawn():
    table = ShowTable("large").starts_funny()
    table.rig(board=("start", *["plain"] * 10, "finish"))
    table.says("everyone says A", "A")
    assert "Alexa.Presentation.APL.RenderDocument" in kinds_of_directive(table.played)


def test_a_speaker_with_no_screen_is_sent_no_apl():
    table = ShowTable(has_screen=False).starts_funny()
    table.says("use phones", "everyone says b", "b")
    kinds = {kind for _, played in table.transcript for kind in kinds_of_directive(played)}
    assert {kind.split(".")[0] for kind in kinds} == {"Dialog"}


def test_a_late_touch_does_not_answer_the_next_question(table):
    late = table.starts_funny().screen["question"]
    table.says("a")
    table.sends_event(late, 1)
    assert (table.predictions, table.asking) == ({"Priya": "A"}, ("prediction", "Sam"))
    assert table.screen["question"] == table.question


@pytest.mark.parametrize("place", [3, -1, 0.5, "b", None, [0]])
def test_a_touch_on_no_button_answers_nothing(table, place):
    table.starts_funny().touches(place)
    assert table.predictions == {}
    assert table.played.listening


def test_apl_may_send_a_whole_number_as_a_fraction(table):
    table.starts_funny().touches(1.0)
    assert table.predictions == {"Priya": "B"}


def test_a_screen_polls_only_for_phones(table):
    assert table.starts_funny().screen["poll"] is None


def test_a_poll_saves_nothing_until_the_last_phone_is_in_and_then_scores_the_card(table):
    table.starts_funny().seats_phones(*FAMILY).says("repeat")
    screen = table.screen
    assert screen["poll"]
    table.store.calls.clear()
    assert table.sends_event(screen["question"]) == ""
    assert table.store.calls == ["read"]
    for name in FAMILY:
        table.taps(name, 1)
    table.sends_event(screen["question"])
    assert table.spaces == dict.fromkeys(FAMILY, 3)


def test_a_turn_that_cannot_be_drawn_is_still_told(table, monkeypatch, caplog):
    table.starts_funny()
    monkeypatch.setattr(directives, "datasource", None)
    assert "Sam" in table.says("b")
    assert kinds_of_directive(table.played) == ["Dialog.UpdateDynamicEntities"]
    assert "screen" in caplog.text

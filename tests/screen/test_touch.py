"""Fingers, a remote and the screen's own timer, in Amazon's renderer."""

import pytest

from skill.alexa.screen.asking import tick_id
from tests.screen.tables import PHONES_URL, WORDS, ShowTable
from tests.support.table import FAMILY, POWER_CUT


def drawn(viewhost, table):
    """The last reply's screen, once Alexa has finished speaking."""
    return viewhost.shows(table.response, table.viewport).runs()


def touch(viewhost, table, words):
    drawn(viewhost, table).touches(words)
    (event,) = viewhost.take_events()
    assert viewhost.problems == []
    table.sends_event(*event)


def test_a_family_touches_its_way_from_the_launch_to_a_winner(viewhost, table):
    table.opens()
    touch(viewhost, table, "Funny You Should Ask")
    table.says("Maya and Leo and Sam")
    touch(viewhost, table, "Yes")
    touch(viewhost, table, "Maya")
    table.places(Sam=len(table.view["board"]) - 2).has_read("Sam", "Leo", 2).holds(*POWER_CUT)
    touch(viewhost, table, "your phone")
    touch(viewhost, table, "hot showers")
    assert table.predictions == {"Sam": "B", "Maya": "C"}
    touch(viewhost, table, "your phone")
    assert table.view["winners"] == ["Sam"]
    assert table.sees.awards
    assert {WORDS["wins"], "Sam", *table.sees.awards} <= set(drawn(viewhost, table).words)


def test_a_card_takes_no_touch_while_it_is_read_and_a_double_tap_counts_once(viewhost, table):
    first, second = "tea", "coffee"
    table.starts_funny().draws("What do you drink?", first, second)
    viewhost.shows(table.response, table.viewport).waits_until(table.first_shows(first))
    viewhost.touches(first)
    assert viewhost.take_events() == []
    viewhost.runs().touches(first)
    viewhost.waits(300).touches(first)
    assert viewhost.take_events() == [[table.question, 0]]
    viewhost.waits(5_000).touches(second)
    assert viewhost.take_events() == [[table.question, 1]]


def test_a_side_question_can_be_waved_away(viewhost, table):
    table.starts_funny().says("add a player")
    touch(viewhost, table, table.sees.asking.extras[0].label)
    assert table.asking == ("prediction", "Priya")


@pytest.mark.parametrize("words", ["repeat", "remove a player"])
def test_a_televisions_remote_starts_on_the_first_answer_and_can_move(viewhost, words):
    table = ShowTable("tv").starts_funny()
    table.says(words)
    drawn(viewhost, table).presses("Enter")
    viewhost.waits(5_000).presses("ArrowRight", "Enter")
    assert [place for _, place in viewhost.take_events()] == [0, 1]


def test_the_room_code_and_its_qr_code_stay_until_done_is_touched(viewhost, table):
    table.starts_funny().says("use phones")
    code = table.view["room"]
    with viewhost.page.expect_response(f"{PHONES_URL}qr/{code}.png"):
        drawn(viewhost, table)
    assert code in viewhost.waits(30_000).words
    assert POWER_CUT[0] not in viewhost.words
    viewhost.touches(WORDS["done"])
    assert POWER_CUT[0] in viewhost.words
    assert viewhost.take_events() == []


def ticked(viewhost, table):
    return [name for name in FAMILY if viewhost.is_showing(tick_id(table.seat_of(name)))]


def waiting_for_phones(table):
    table.starts_cheese().seats_phones(*FAMILY).begins("who_said_what", "Who are you?")
    assert table.asking[0] == "slips"
    return table.screen["poll"]


def test_the_screen_moves_on_by_itself_when_every_phone_is_in(viewhost, table):
    poll = waiting_for_phones(table)
    viewhost.shows(table.response, table.viewport)
    assert viewhost.idles(poll["start"] // 1_000) == []
    viewhost.idles(2)

    def polls():
        (event,) = viewhost.idles(3)
        return table.sends_event(*event)

    table.taps("Leo", "a cat")
    assert polls() == ""
    assert "shouldEndSession" not in table.response
    viewhost.runs(table.response)
    assert ticked(viewhost, table) == ["Leo"]

    table.taps("Priya", "a dog")
    table.taps("Sam", "a fish")
    assert "a fish" in polls()
    assert table.asking[0] != "slips"
    assert viewhost.problems == []


def test_a_phone_is_ticked_off_on_a_card_that_has_just_been_read(viewhost, table):
    table.starts_funny().seats_phones(*FAMILY).says("repeat")
    drawn(viewhost, table)
    table.taps("Sam", 0)
    table.sends_event(table.screen["question"])
    assert ticked(viewhost.runs(table.response), table) == ["Sam"]


def test_polling_stops_when_nobody_answers(viewhost, table):
    poll = waiting_for_phones(table)
    assert drawn(viewhost, table).waits_until(poll["end"] - 4_000).idles(6)
    assert viewhost.idles(10) == []


def test_polling_stops_when_the_game_has_moved_on_elsewhere(viewhost, table):
    poll = waiting_for_phones(table)
    event, *_ = drawn(viewhost, table).waits_until(poll["start"]).idles(3)
    table.another_echo().say("ask prediction party to skip this card")
    assert table.sends_event(*event) == ""
    assert viewhost.runs(table.response).idles(10) == []

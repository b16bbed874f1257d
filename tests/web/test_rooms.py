"""How long a room lasts, and moving a seat to a new phone."""

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller
from skill.party.moves import Command
from skill.store.items import StoreError
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone, cheese_challenge, next_card, seat_phones


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL)


@pytest.mark.parametrize("use", ["voice", "phone"])
def test_a_room_lasts_as_long_as_it_is_used(table, use):
    (leo,) = seat_phones(table.starts_funny(), "Leo")
    code = table.view["room"]
    for hours in range(4):
        table.clock.wait(minutes=4 * 60)
        assert table.says("scores") if use == "voice" else leo.answers(hours % 2).json["me"]
    assert Phone(table).claims("Sam", code).status_code == 200
    table.clock.wait(minutes=6 * 60 + 1)
    assert (leo.looks().status_code, leo.knocks(code).status_code) == (404, 404)


def test_use_phones_gives_the_same_room_six_more_hours(table):
    table.starts_funny().says("use phones")
    code = table.view["room"]
    table.clock.wait(minutes=30)
    table.says("use phones")
    table.clock.wait(minutes=359)
    assert Phone(table).knocks(code).status_code == 200


def test_a_turn_in_an_open_room_is_still_one_read_and_one_write(table):
    seat_phones(table.starts_funny(), "Leo")
    table.clock.wait(minutes=59)
    table.store.calls.clear()
    table.says("everyone says b")
    assert table.store.calls == ["read", "write"]


def test_a_closed_room_says_that_it_was_closed(table):
    (leo,) = seat_phones(table.starts_funny(), "Leo")
    code = table.view["room"]
    table.says("no more phones")
    for reply in (leo.knocks(code), Phone(table).claims("Sam", code)):
        assert (reply.status_code, "closed" in reply.json["error"]) == (410, True)


@pytest.mark.parametrize("is_a_page", [True, False])
def test_only_an_echo_speaks_of_the_alexa_app(table, is_a_page):
    caller = Caller(table.starts_funny().language, reports_progress=is_a_page)
    said = table.host.handle(LOCAL_HOUSEHOLD, caller, Command(name="use_phones")).script.text
    assert table.view["room"] in said
    assert ("Alexa app" in said) != is_a_page


def test_naming_mostly_the_same_people_again_keeps_their_phones(table):
    leo, sam = seat_phones(table.starts_funny(), "Leo", "Sam")
    table.says("play cheese touch", "yes", "zoe and leo and maya and priya", "yes")
    assert table.names == ["Zoe", "Leo", "Maya", "Priya"]
    assert (leo.name, sam.is_seated) == ("Leo", False)


@pytest.mark.parametrize("words", ["let the new phone in", "leo's phone died"])
def test_a_new_phone_asks_for_a_seat_and_the_table_agrees(table, words):
    (old,), new = seat_phones(table.starts_funny(), "Leo"), Phone(table)
    old.answers(1)
    question = table.asking
    assert new.claims("Leo").status_code == 200
    assert new.knocks(table.view["room"]).json["claimed"] == old.view["me"]
    assert (new.is_seated, table.asking) == (False, question)
    assert table.sees.claim == "A new phone asks for Leo's seat."
    assert ["new phone" in table.says("scores") for _ in range(2)] == [True, False]

    table.says(words)
    assert (old.is_seated, table.sees.claim) == (False, "")
    assert (new.scene["locked_in"], new.own["given"]) == ([new.view["me"]], None)
    table.says("undo")
    assert (old.is_seated, new.is_seated) == (True, False)


@pytest.mark.parametrize("words", ["keep the old phone", None])
def test_a_claim_that_is_refused_or_ignored_changes_nothing(table, words):
    (old,), new = seat_phones(table.starts_funny(), "Leo"), Phone(table)
    new.claims("Leo")
    assert Phone(table).claims("Leo").status_code == 409
    table.says(words) if words else table.clock.wait(minutes=3)
    assert "No phone is asking" in table.says("let the new phone in")
    assert new.knocks(table.view["room"]).json["claimed"] is None
    assert (old.is_seated, new.is_seated) == (True, False)


@pytest.mark.parametrize(
    ("challenge", "name"), [("do_it_like_this", "Leo"), ("great_minds", "Maya")]
)
def test_a_new_phone_is_told_what_to_say_to_hear_a_secret(table, challenge, name):
    cheese_challenge(table, challenge, "Maya", "Leo", "Priya", "Sam")
    new, secret = Phone(table), table.party.state.round.question
    new.claims(name)
    table.says("let the new phone in")
    assert new.own["secret"] == ""
    table.says(new.own["withheld"].split("“")[1].split("”")[0], "ready")
    assert secret in table.played.speech
    next_card(table)
    assert (new.own["secret"], new.own["withheld"]) == (table.party.state.round.question, "")


@pytest.mark.parametrize("is_seated", [True, False])
def test_one_failed_read_under_a_poll_is_tried_again_and_logs_nothing(table, is_seated, caplog):
    (leo,), code = seat_phones(table.starts_funny(), "Leo"), table.view["room"]
    read, failures = table.store.read, [StoreError("throttled")]

    def fail_once(key):
        if failures:
            raise failures.pop()
        return read(key)

    table.store.read = fail_once
    assert (leo if is_seated else Phone(table)).knocks(code).status_code == 200
    assert failures == caplog.records == []

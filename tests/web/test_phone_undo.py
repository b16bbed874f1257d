"""Undo, as phones see it."""

import pytest

from skill.party.history import STEPS_KEPT
from tests.support.table import FAMILY, Table
from tests.support.web import (
    PHONES_URL,
    Phone,
    cheese_challenge,
    locked_in,
    next_card,
    right_last_time,
    seat_phones,
)


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL)


@pytest.mark.parametrize("words", ["remove sam", "release sam's seat", "no more phones"])
def test_a_phone_that_lost_its_seat_has_it_again_after_an_undo(table, words):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    code = table.view["room"]
    table.says("everyone says b", "b")
    scored = table.spaces
    table.says(words)
    Phone(table).claims("Leo", code)
    assert not sam.knocks(code).json.get("me")
    table.says("undo")
    assert sam.knocks(code).json["me"]
    assert (sam.name, sam.answers(0).status_code, table.spaces) == ("Sam", 200, scored)


def test_closing_a_room_with_no_phones_in_it_can_be_undone(table):
    table.starts_funny().says("use phones")
    code = table.view["room"]
    table.says("no more phones", "undo")
    assert Phone(table).claims("Leo", code).status_code == 200


def test_undo_takes_back_the_tables_step_and_leaves_a_tap(table):
    (maya,) = seat_phones(table.starts_funny(), "Maya")
    next_card(table)
    table.says("move leo forward two")
    maya.answers(1)
    table.says("undo")
    assert (table.spaces["Leo"], maya.own["given"]) == (0, 1)


def test_after_a_reveal_is_undone_phones_may_change_their_answers(table):
    maya, *_ = phones = seat_phones(table.starts_funny(), *FAMILY)
    next_card(table)
    for phone in phones:
        phone.answers(0)
    table.says("ready", "undo")
    assert locked_in(table) == FAMILY
    assert maya.answers(1).status_code == 200
    assert not table.sees.may_move_on
    table.says("ready")
    assert sorted(right_last_time(table)) == ["Priya", "Sam"]


def test_after_a_reveal_is_undone_slips_may_be_matched_again(table):
    maya, *writers = cheese_challenge(table, "who_said_what", *FAMILY)
    slips = ["jam", "toast", "tea"]
    for phone, text in zip(writers, slips, strict=True):
        phone.answers(text)
    table.says("ready")
    rightly = [slips.index(text) for text in maya.own["to_match"]]
    maya.answers(rightly[1:] + rightly[:1])
    table.says("ready")
    assert right_last_time(table) == []
    table.says("undo")
    assert maya.answers(rightly).status_code == 200
    table.says("ready")
    assert sorted(right_last_time(table)) == ["Leo", "Priya", "Sam"]


def test_no_amount_of_tapping_pushes_the_tables_steps_out_of_undo(table):
    maya, sam = seat_phones(table.starts_funny(), "Maya", "Sam")
    next_card(table)
    table.says("move leo forward two")
    question = maya.asking["id"]
    for tap in range(STEPS_KEPT + 2):
        maya.answers(tap % 2, question)
    sam.answers(2)
    assert "Leo's move" in table.says("undo")
    assert (table.spaces["Leo"], maya.own["given"], sam.own["given"]) == (0, 1, 2)
    table.says("undo")
    assert locked_in(table) == []


@pytest.mark.parametrize("words", ["no more phones", "release maya's seat"])
def test_nobody_waits_for_phones_that_have_been_put_away(table, words):
    (phone,) = seat_phones(table.starts_funny(), "Maya")
    table.says("skip this card", "A", "B")
    waiting = table.party
    assert table.asking[0] == "phones"
    table.says(words)
    assert table.asking == ("prediction", "Maya")
    table.says("undo")
    assert (table.party, phone.is_seated) == (waiting, True)


def test_phones_return_by_themselves_to_a_room_whose_opening_was_undone(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    code = table.view["room"]
    assert "using phones" in table.says("undo")
    assert not sam.knocks(code).json.get("me")
    table.says("use phones")
    assert (table.view["room"], bool(sam.knocks(code).json["me"])) == (code, True)

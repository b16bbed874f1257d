"""Nobody learns a secret early from anything that the server sends."""

import json

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller
from skill.language.understanding.utterances import Words
from skill.party.phones import CaughtUp
from skill.views.phone import LONGEST_REST
from skill.web.site import as_json
from tests.support.table import FAMILY, POWER_CUT, Table
from tests.support.web import (
    PHONES_URL,
    Phone,
    cheese_challenge,
    names_of,
    seat_phones,
)


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL)


def everything_sent_to(table, *phones):
    """What these phones, someone who watches and the shared screen are given."""
    table.clock.wait(minutes=2)
    lobby = Phone(table, is_afar=True).knocks(table.view["room"]).json
    screen = as_json(table.sees)
    return json.dumps([lobby, screen, *(phone.view for phone in phones)], ensure_ascii=False)


def secret_of(table):
    return table.party.state.round.question


@pytest.mark.parametrize(
    ("challenge", "one", "another"),
    [(None, 0, 1), ("yes_or_no", 0, 1), ("who_said_what", "pizza", "sprouts")],
)
def test_what_a_player_answers_makes_no_difference_to_anyone_else(table, challenge, one, another):
    if challenge:
        maya, leo, priya, sam = cheese_challenge(table, challenge, *FAMILY)
    else:
        maya, leo, priya, sam = seat_phones(table.starts_funny(), *FAMILY)
    leo.answers(one)
    before = everything_sent_to(table, maya, priya, sam)
    assert leo.answers(another).status_code == 200
    assert everything_sent_to(table, maya, priya, sam) == before
    assert names_of(table, maya.scene["locked_in"]) == ["Leo"]


def test_the_adverb_goes_to_every_phone_but_the_guessers(table):
    maya, *actors = cheese_challenge(table, "do_it_like_this", *FAMILY)
    assert [phone.own["secret"] for phone in actors] == [secret_of(table)] * 3
    assert secret_of(table) not in everything_sent_to(table, maya) + table.played.ssml


def test_the_great_minds_question_is_the_players_alone_until_a_partner_is_picked(table):
    maya, leo, priya, sam = cheese_challenge(table, "great_minds", *FAMILY)
    assert maya.own["secret"] == secret_of(table)
    assert secret_of(table) not in everything_sent_to(table, leo, priya, sam) + table.played.ssml
    table.says("leo")
    assert leo.scene["card"]["text"] == secret_of(table)
    assert priya.asking is None


def test_a_typed_thought_stays_hidden_until_the_partner_has_spoken(table):
    maya, priya = cheese_challenge(table, "great_minds", "Maya", "Priya")
    table.says("leo")
    maya.answers("marmalade")
    table.says("ready")
    assert table.asking == ("thought", "Leo")
    assert "marmalade" not in everything_sent_to(table, priya) + table.played.ssml
    assert "marmalade" in table.says("toast")


def test_the_matcher_is_sent_the_same_whoever_wrote_what(table):
    maya, *writers = cheese_challenge(table, "who_said_what", *FAMILY)
    for phone, text in zip(writers, ("jam", "toast", "tea"), strict=True):
        phone.answers(text)
    table.says("ready")
    before, round_ = everything_sent_to(table, maya), table.party.state.round
    assert maya.asking["what"] == "author"

    authors = round_.shuffled[1:] + round_.shuffled[:1]
    answers = dict(zip(authors, map(round_.answers.get, round_.shuffled), strict=True))
    table.rig(round=round_.but(shuffled=authors, answers=answers))
    assert everything_sent_to(table, maya) == before


def test_a_borrowed_seat_shows_no_secret_until_the_next_card(table):
    cheese_challenge(table, "do_it_like_this", "Leo")
    (borrowed,) = seat_phones(table, "Sam")
    assert secret_of(table) not in everything_sent_to(table, borrowed)
    table.says("skip this card")
    assert borrowed.own["secret"] == secret_of(table)


def test_a_new_phone_is_not_told_what_the_last_one_chose(table):
    (old,) = seat_phones(table.starts_funny(), "Leo")
    table.says("skip this card")
    assert old.answers(1).json["own"]["given"] == 1
    table.says("release leo's seat")
    (new,) = seat_phones(table, "Leo")
    assert new.own["given"] is None


def test_a_phone_cannot_tell_a_just_kidding_card_from_a_real_one(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    real = sam.view, sam.answers(1).json
    table.holds(*POWER_CUT, deck="just_kidding").rig(phase="laughed", asked=None, choices={})
    assert table.asking[0] == "laughed"
    assert (sam.view, sam.answers(1).json) == real


def test_a_phone_waits_while_an_echo_tells_the_result(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    table.says("everyone says b")
    before = sam.looks().json
    table.says("b")
    assert sam.looks().json == before | {"scene": None, "own": None, "next_look": LONGEST_REST}
    table.clock.wait(minutes=1)
    assert sam.looks().json["scene"]["spaces"][before["me"]] == 3


def page_says(table, words):
    """The table's page, unlike an Echo, tells the host when it has caught up."""
    caller = Caller(table.language, reports_progress=True)
    table.host.handle(LOCAL_HOUSEHOLD, caller, Words(words) if words else CaughtUp())


def test_a_phone_waits_until_the_browser_table_has_told_the_result(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    page_says(table, "everyone says b")
    assert sam.looks().json["scene"]
    page_says(table, "b")
    table.clock.wait(minutes=0.9)
    assert not sam.looks().json["scene"]
    page_says(table, None)
    assert sam.looks().json["scene"]


def test_a_table_closed_in_mid_sentence_holds_the_phones_for_only_a_minute(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    page_says(table, "skip this card")
    assert not sam.looks().json["scene"]
    table.clock.wait(minutes=1)
    assert sam.looks().json["scene"]

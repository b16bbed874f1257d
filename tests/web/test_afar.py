"""Someone far away: watching with no seat, captions, and the lock."""

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller
from skill.language.phrasing.script import LETTERS_A_SECOND
from skill.language.understanding.utterances import Words
from skill.party.phones import CaughtUp
from tests.support.bot import Bot
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone, cheese_challenge, seat_phones


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL)


def watcher(table):
    table.says("use phones")
    phone = Phone(table, is_afar=True)
    phone.knocks(table.view["room"])
    table.clock.wait(minutes=2)
    return phone


def caption(phone, after_seconds=0):
    phone.table.clock.now += after_seconds
    return phone.looks().json["afar"]["caption"].strip()


def test_a_watcher_sees_the_board_and_the_card_but_can_change_nothing(table):
    gran = watcher(table.starts_funny().places(Leo=4))
    assert [space["kind"] for space in gran.view["afar"]["board"]] == table.view["board"]
    assert gran.scene["card"]["options"] == table.view["card"]["options"]
    assert (gran.spaces, gran.own) == (table.spaces, None)
    gran.holds(gran.ticket)
    assert gran.answers(0, table.sees.asking.id).status_code == 401
    assert gran.client.get("/phone/cards").status_code == 401
    table.store.calls.clear()
    gran.looks()
    assert table.store.calls == ["read"]


@pytest.mark.parametrize("asked", [[], ["speak slower"] * 2])
def test_captions_come_a_word_at_a_time_and_never_ahead_of_alexa(table, asked):
    gran = watcher(table.starts_funny())
    table.says(*asked, "everyone says b")
    rate = table.household.speech_rate / 100
    assert (rate < 1) == bool(asked)
    table.clock.wait(minutes=1)
    speech = table.says("b")
    shown = [caption(gran, bool(second)) for second in range(90)]
    for second, text in enumerate(shown):
        assert f"{speech} ".startswith(f"{text} ") or not text
        assert len(text) <= second * LETTERS_A_SECOND * rate
    assert len(set(shown)) > 10
    assert shown[-1] == speech


def test_the_end_of_a_reply_is_still_captioned_when_it_is_answered_at_once(table):
    gran = watcher(table.starts_funny())
    speech = table.says("scores")
    early = caption(gran, len(speech) / 14)
    table.says("b")
    assert early != speech
    assert f"{early} {caption(gran)}" == speech


def test_a_result_that_is_cut_short_by_undo_is_not_captioned(table):
    gran = watcher(table.starts_funny())
    table.says("everyone says b")
    table.clock.wait(minutes=1)
    table.says("c")
    table.clock.now += 1
    assert table.says("undo") == caption(gran, 120)


def test_captions_of_a_result_wait_for_the_tables_page(table):
    gran, page = watcher(table.starts_funny()), Caller(table.language, reports_progress=True)
    table.says("everyone says b")
    table.clock.wait(minutes=1)
    told = table.host.handle(LOCAL_HOUSEHOLD, page, Words("b")).script.text
    assert caption(gran, 50) == ""
    table.host.handle(LOCAL_HOUSEHOLD, page, CaughtUp())
    assert caption(gran).startswith("Leo says B")
    assert caption(gran) != told
    assert caption(gran, 60) == told


def test_a_result_that_deals_no_new_card_is_not_shown_early(table):
    gran = watcher(table.starts_funny())
    bot = Bot(seed=1)
    for _ in range(400):
        before = table.party.state
        table.says(bot.answer(table.view, table.played.ssml))
        if table.party.state.step == before.step and table.party.state.reveal != before.reveal:
            break
        if table.view["over"]:
            table.says("yes")
    else:
        pytest.fail("no such result came up")
    assert gran.looks().json["scene"] is None


@pytest.mark.parametrize("challenge", ["do_it_like_this", "great_minds"])
def test_a_whisper_is_never_captioned(table, challenge):
    cheese_challenge(table, challenge)
    gran, secret = watcher(table), table.party.state.round.question
    assert secret in table.says("ready")
    assert caption(gran, 120)
    assert secret not in gran.looks().text + table.household.room.model_dump_json()


def test_a_slip_dictated_behind_covered_ears_is_not_captioned(table):
    (leo,) = cheese_challenge(table, "who_said_what", "Leo")
    gran = watcher(table)
    leo.answers("toast")
    table.says("ready", "ready")
    assert "marmalade" in table.says("marmalade")
    assert "marmalade" not in caption(gran, 120) != ""


def test_a_locked_room_keeps_those_who_are_in_and_lets_nobody_else(table):
    (leo,), gran = seat_phones(table.starts_funny(), "Leo"), watcher(table)
    code, stranger = table.view["room"], Phone(table, is_afar=True)
    assert "locked" in table.says("lock the room")
    assert (leo.is_seated, gran.spaces) == (True, table.spaces)
    stranger.ticket = f"{LOCAL_HOUSEHOLD}.{'0' * 32}"
    assert stranger.knocks(code).status_code == 423
    assert [gran.claims(name).status_code for name in ("Sam", "Leo")] == [409, 409]
    for words, status in (("undo", 200), ("lock the room", 423), ("unlock the room", 200)):
        table.says(words)
        assert Phone(table).knocks(code).status_code == status


def test_a_new_room_is_closed_to_those_who_watched_the_last(table):
    gran, code = watcher(table.starts_funny()), table.view["room"]
    table.says("no more phones")
    assert gran.knocks(code).status_code == 410
    table.says("use phones")
    assert gran.knocks(code).status_code == 404

"""Joining a room, keeping a seat and giving it back."""

import io
import json
import zlib
from dataclasses import replace
from hashlib import blake2b

import pytest
import zxingcpp
from PIL import Image

from skill.app import LOCAL_HOUSEHOLD
from skill.host.guesses import CODES_ALLOWED
from skill.host.rooms import CODE_LETTERS
from tests.support.stored_games import path_for, restored
from tests.support.table import FAMILY, Table
from tests.support.web import PHONES_URL, Phone, seat_phones


@pytest.fixture
def table():
    table = Table(phones_url=PHONES_URL).starts_funny()
    table.says("use phones")
    return table


def wrong_codes(table, count=CODES_ALLOWED):
    codes = (a * 5 + b for a in CODE_LETTERS for b in CODE_LETTERS)
    return [code for code in codes if code != table.view["room"]][:count]


def test_the_code_leads_to_the_names_and_shows_which_are_taken(table):
    seat_phones(table, "Leo")
    lobby = Phone(table).knocks(table.view["room"]).json
    assert lobby["own"] is None
    assert [player["name"] for player in lobby["players"]] == FAMILY
    assert [player["name"] for player in lobby["players"] if player["has_phone"]] == ["Leo"]


def test_the_qr_code_decodes_to_the_link_that_alexa_sends_and_that_joins(table):
    phone = Phone(table)
    picture = Image.open(io.BytesIO(phone.client.get(f"/qr/{table.view['room']}.png").data))
    link = zxingcpp.read_barcode(picture.convert("L")).text
    assert link.startswith(PHONES_URL)
    assert link in table.played.response["card"]["content"]
    assert phone.claims("Leo", link.rpartition("/")[2]).status_code == 200


@pytest.mark.parametrize("path", ["/", "/join", "/join/", "/join/nonsense"])
def test_every_likely_address_leads_to_the_join_page(table, path):
    with Phone(table).client.get(path, follow_redirects=True) as page:
        assert (page.status_code, page.mimetype) == (200, "text/html")


def test_a_seat_that_nobody_has_cannot_be_taken(table):
    assert Phone(table).claims("Nobody").status_code == 409


@pytest.mark.parametrize("words", ["release leo's seat", "leo's phone died"])
def test_a_seat_released_by_voice_goes_to_another_phone(table, words):
    old, sam = seat_phones(table, "Leo", "Sam")
    table.says(words)
    new = Phone(table)
    assert new.claims("Leo").status_code == 200
    assert [phone.is_seated for phone in (old, new, sam)] == [False, True, True]


def test_a_phone_can_leave_its_seat(table):
    (leo,) = seat_phones(table, "Leo")
    leo.client.delete("/phone/seat")
    assert not any(player.has_phone for player in table.sees.players)
    assert not leo.is_seated


def test_a_seat_lasts_through_undo_and_into_another_game(table):
    (leo,) = seat_phones(table, "Leo")
    table.says("everyone says b", "undo", "play cheese touch", "yes")
    table.plays_until("slips", "ears", "all_ears", "partner")
    assert (leo.name, leo.scene["title"]) == ("Leo", "Cheese Touch")


@pytest.mark.parametrize("words", [["no more phones"], ["forget us", "yes"], ["remove sam"]])
def test_a_seat_goes_with_its_room_or_its_player(table, words):
    (sam,) = seat_phones(table, "Sam")
    table.says(*words)
    assert not sam.is_seated


def test_a_code_and_its_seats_expire_after_six_hours(table):
    code, (leo,) = table.view["room"], seat_phones(table, "Leo")
    table.clock.wait(minutes=359)
    assert (leo.looks().status_code, leo.knocks(code).status_code) == (200, 200)
    table.clock.wait(minutes=2)
    assert (leo.looks().status_code, leo.knocks(code).status_code) == (404, 404)
    assert not any(player.has_phone for player in table.sees.players)


def test_tokens_are_long_differ_and_are_not_stored(table):
    leo, sam = seat_phones(table, "Leo", "Sam")
    secrets = [phone.token.partition(".")[2] for phone in (leo, sam)]
    assert len(secrets[0]) == 32
    assert secrets[0] != secrets[1]
    assert secrets[0] not in table.household.model_dump_json()


def test_nothing_but_its_token_opens_a_seat(table):
    (leo,) = seat_phones(table, "Leo")
    question, (stored_hash,) = leo.asking["id"], table.household.room.seats.values()
    before, stranger = dict(table.store.items), Phone(table)
    for token in ("", "é", leo.token[:-1], f"{LOCAL_HOUSEHOLD}.{stored_hash}", "0" * 32 + ".0"):
        stranger.holds(token)
        replies = [
            stranger.answers(0, question),
            stranger.client.delete("/phone/seat"),
            stranger.client.get("/phone/cards"),
        ]
        assert [reply.status_code for reply in replies] == [401] * 3
        assert not stranger.is_seated
    assert table.store.items == before


def test_one_room_cannot_touch_another(table):
    neighbours = Table(store=table.store, phones_url=PHONES_URL, user_id="next door")
    neighbours.opens()
    neighbours.says("funny you should ask", "leo and zoe", "yes", "zoe", "use phones")
    their_leo = Phone(table)
    assert their_leo.claims("Leo", neighbours.played.response["card"]["content"][-7:-1]).json
    (our_leo,) = seat_phones(table, "Leo")
    ours = table.household

    assert their_leo.answers(0).status_code == 200
    assert [player["name"] for player in their_leo.view["players"]] == ["Leo", "Zoe"]
    their_leo.holds(f"{LOCAL_HOUSEHOLD}.{their_leo.token.partition('.')[2]}")
    assert their_leo.answers(0, our_leo.asking["id"]).status_code == 401
    assert table.household == ours


def test_after_ten_wrong_codes_even_the_right_one_waits_ten_minutes(table):
    guesser, code = Phone(table), table.view["room"]
    assert {guesser.knocks(wrong).status_code for wrong in wrong_codes(table)} == {404}
    assert guesser.knocks(code).headers["Retry-After"] == "600"
    assert guesser.claims("Leo").status_code == 429
    assert Phone(table, address="192.168.1.21").knocks(code).status_code == 200
    table.clock.wait(minutes=10)
    assert guesser.knocks(code).status_code == 200


def test_a_family_behind_one_address_is_not_shut_out_by_a_clumsy_cousin(table):
    seat_phones(table, "Leo")
    replies = [Phone(table).knocks(wrong).status_code for wrong in wrong_codes(table)]
    assert replies[-1] == 429
    assert Phone(table).claims("Sam").status_code == 200


def test_one_ipv6_network_shares_its_guesses(table):
    for number, wrong in enumerate(wrong_codes(table)):
        Phone(table, address=f"2001:db8::{number}").knocks(wrong)
    assert Phone(table, address="2001:db8::ffff").knocks(table.view["room"]).status_code == 429


def test_the_page_and_the_picture_do_not_tell_a_good_code_from_a_bad(table):
    client, (wrong,) = Phone(table).client, wrong_codes(table, 1)
    table.store.calls.clear()
    for path in (f"/join/{wrong}", f"/qr/{wrong}.png"):
        with client.get(path) as reply:
            assert reply.status_code == 200
    assert table.store.calls == []


def test_a_poll_is_one_read_and_a_small_reply(table):
    (leo,) = seat_phones(table, "Leo")
    table.store.calls.clear()
    assert len(leo.looks().data) < 2000
    assert table.store.calls == ["read"]


def test_a_token_from_the_last_release_still_holds_its_seat():
    """That release stored a 16-byte BLAKE2b of the whole token, by seat ID."""
    table, stored = restored(path_for("funny_you_should_ask", 1))
    token, item = f"{LOCAL_HOUSEHOLD}.{'7' * 32}", table.store.items[LOCAL_HOUSEHOLD]
    old = stored["items"][LOCAL_HOUSEHOLD]["json"]
    player = old["party"]["players"][1]
    old["room"]["seats"] = {player["id"]: blake2b(token.encode(), digest_size=16).hexdigest()}
    body = zlib.compress(json.dumps(old).encode())
    table.store.items[LOCAL_HOUSEHOLD] = replace(item, body=body)
    phone = Phone(table)
    phone.holds(token)
    assert phone.name == player["name"]

"""Playing from phones beside a plain speaker."""

import json
import random
import runpy
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.phones import phones_game
from skill.alexa.simulator.playback import parts_of
from skill.store.dynamo import DynamoStore
from skill.store.sqlite import SqliteStore
from tests.support.bot import CHEESE, CROWD, FUNNY, NAMES, THOUGHTS, Bot
from tests.support.deployed import Deployed
from tests.support.dynalite import ROOT
from tests.support.memory import MemoryStore
from tests.support.table import FAMILY, Table
from tests.support.web import (
    PHONES_URL,
    cheese_challenge,
    locked_in,
    names_of,
    right_last_time,
    seat_phones,
)

FRIDGE, PHONE, SHOWERS = range(3)


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL)


def test_a_card_played_on_phones_scores_as_a_spoken_one_does(table):
    maya, leo, priya, sam = seat_phones(table.starts_funny(), *FAMILY)
    for phone, choice in ((leo, PHONE), (priya, PHONE), (sam, FRIDGE), (maya, SHOWERS)):
        phone.answers(choice)
    sam.answers(PHONE)
    table.echo.touch(table.sees.asking.id)
    assert table.spaces == {"Maya": 0, "Leo": 2, "Priya": 3, "Sam": 3}
    assert maya.spaces == table.spaces


def test_only_those_without_a_phone_are_asked_aloud(table):
    leo, priya = seat_phones(table.starts_funny(), "Leo", "Priya")
    table.says("skip this card")
    assert table.asking == ("prediction", "Sam")
    table.says("a", "a")
    leo.answers(0)
    priya.answers(0)
    table.says("ready")
    assert right_last_time(table) == ["Priya", "Sam", "Maya"]


def test_a_dead_phone_costs_its_player_nothing(table):
    maya, leo, _, sam = seat_phones(table.starts_funny(), *FAMILY)
    table.says("skip this card")
    for phone in (maya, leo, sam):
        phone.answers(0)
    table.says("ready")
    assert table.asking == ("prediction", "Priya")
    table.says("a")
    assert "Priya" in right_last_time(table)


def test_a_late_tap_does_not_land_on_the_next_card(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    old_card = sam.asking["id"]
    table.says("skip this card")
    assert sam.answers(FRIDGE, old_card).status_code == 409
    assert locked_in(table) == []


def test_a_prediction_cannot_be_changed_once_the_room_has_heard_it(table):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    question = sam.asking["id"]
    sam.answers(FRIDGE)
    table.says("priya and maya say b")
    assert sam.answers(PHONE, question).status_code == 409
    assert table.predictions["Sam"] == "A"


@pytest.mark.parametrize("value", [-1, 3, 10**30, True, 0.0, None, "your phone", [0]])
def test_what_is_not_an_option_is_refused(table, value):
    (sam,) = seat_phones(table.starts_funny(), "Sam")
    assert sam.answers(value).status_code == 400
    assert locked_in(table) == []


@pytest.mark.parametrize("store", ["sqlite", "dynamodb"])
def test_eight_phones_and_a_voice_in_the_same_instant_lose_nothing(store, request, tmp_path):
    if store == "sqlite":
        store = SqliteStore(tmp_path / "party.sqlite3")
    else:
        store = DynamoStore(request.getfixturevalue("dynamo_table"))
    table = Table(store=store, phones_url=PHONES_URL)
    # This is about what is saved, not about how soon on a busy machine.
    table.host.households.budget = 120
    phones = seat_phones(table.starts_funny(NAMES), *NAMES)
    assert table.asking == ("prediction", "Carlos")
    questions = [phone.asking["id"] for phone in phones]
    all_read_before_any_writes(store, 9)

    with ThreadPoolExecutor(9) as pool:
        taps = [pool.submit(p.answers, PHONE, q) for p, q in zip(phones, questions, strict=True)]
        pool.submit(table.says, "hot showers").result()
    statuses = {name: tap.result().status_code for name, tap in zip(NAMES, taps, strict=True)}

    # Carlos both tapped and spoke. What the room heard stands, whichever came first.
    assert statuses.pop("Carlos") in (200, 409)
    assert set(statuses.values()) == {200}
    chosen = {table.party.speakers[seat]: at for seat, at in table.party.state.choices.items()}
    assert chosen in (dict.fromkeys(NAMES, PHONE) | {"Carlos": SHOWERS}, {}), chosen
    said = {} if chosen else table.party.state.reveal.said
    assert chosen or {table.party.speakers[seat]: text for seat, text in said.items()} == {
        **{name: "your phone" for name in NAMES if name != "Ben"},
        "Carlos": "hot showers",
    }


def all_read_before_any_writes(store, writers):
    """Forces the worst case: every writer starts from the same revision."""
    barrier, write, has_waited = threading.Barrier(writers, timeout=60), store.write, set()

    def write_together(*arguments):
        if threading.get_ident() not in has_waited:
            has_waited.add(threading.get_ident())
            barrier.wait()
        write(*arguments)

    store.write = write_together


def test_typed_markup_is_spoken_as_words(table):
    typed = ['<audio src="x"/> & co', "</speak>{player}", "{sound:cheese} \x00 ]]>"]
    _, *others = cheese_challenge(table, "who_said_what", *FAMILY)
    for phone, text in zip(others, typed, strict=True):
        assert phone.answers(text).status_code == 200
    table.says("ready")
    words = " ".join(part.text for part in parts_of(table.played.ssml) if part.kind == "words")
    for text in (*typed[:2], "{sound:cheese} ]]>"):
        assert text in words


@pytest.mark.parametrize("text", ["", " \n ", "x" * 81, 0])
def test_a_written_answer_has_one_to_eighty_characters(table, text):
    (leo,) = cheese_challenge(table, "who_said_what", "Leo")
    assert leo.answers(text).status_code == 400
    assert leo.answers("x" * 80).status_code == 200


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
@pytest.mark.parametrize("holders", [["Leo"], ["Maya", "Priya"], FAMILY], ids=len)
def test_any_mix_of_phones_and_voices_finishes_a_game(table, game, holders):
    """A phone now and then fails to answer, as a flat one would."""
    if game == FUNNY:
        phones = seat_phones(table.starts_funny(), *holders)
    else:
        phones = cheese_challenge(table, "who_said_what", *holders)
    bot, chance, taps = Bot(game), random.Random(1), 0
    for _ in range(1000):
        if table.view["over"]:
            break
        for phone in phones:
            bot.secret = phone.own["secret"] or bot.secret
            if (asking := phone.asking) and chance.random() < 0.8:
                value = chance.choice(range(len(asking["buttons"])) or THOUGHTS)
                assert phone.answers(value, asking["id"]).status_code == 200
                taps += 1
        table.says(bot.answer(table.view, table.played.ssml))
    assert taps
    assert names_of(table, phones[0].scene["winners"]) == table.view["winners"] != []
    assert phones[0].scene["awards"] == list(table.sees.awards)


@pytest.mark.parametrize("value", [[0, 1], [0, 0, 1], [0, 1, 3], [0, 1, 2, 2], []])
def test_slips_matched_at_once_each_need_a_different_name(table, value):
    maya, *writers = cheese_challenge(table, "who_said_what", *FAMILY)
    for phone, text in zip(writers, ("jam", "toast", "tea"), strict=True):
        phone.answers(text)
    table.says("ready")
    assert maya.answers(value).status_code == 400
    assert table.party.state.round.guesses == ()


def test_eight_phones_make_under_a_third_of_the_requests_of_a_look_a_second():
    game = phones_game(MemoryStore())
    assert len(game.tap_seconds) > 100
    assert game.requests < game.at_a_look_a_second / 3


def test_phones_play_through_their_deployed_function_while_an_echo_hosts(
    monkeypatch, dynamo_table, dynalite
):
    monkeypatch.setenv("PHONES_URL", PHONES_URL)
    table = Deployed(monkeypatch, dynamo_table, dynalite).seeded().starts_funny(FAMILY[:3])
    function = runpy.run_path(str(ROOT / "lambda/phones.py"))
    function["app"].host.households.clock = table.clock

    def call(method, path, body=None, token=""):
        """As a function URL sends it."""
        http = {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "192.0.2.1"}
        headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
        event = {"version": "2.0", "rawPath": path, "rawQueryString": "", "headers": headers}
        event |= {"requestContext": {"http": http}, "body": json.dumps(body)}
        reply = function["handler"](event, None)
        assert reply["statusCode"] == 200, reply
        return json.loads(reply["body"])

    table.says("use phones")
    room = {"code": table.view["room"]}
    seats = [player["seat"] for player in call("POST", "/phone/room", room)["players"]]
    tokens = [call("POST", "/phone/seat", room | {"seat": seat})["token"] for seat in seats]
    bot = Bot(FUNNY)
    for _ in range(200):
        table.clock.wait(minutes=2)
        views = [call("POST", "/phone/room", room, token) for token in tokens]
        if table.view["over"]:
            break
        for token, view in zip(tokens, views, strict=True):
            if asking := view["own"]["asking"]:
                call("POST", "/phone/answer", {"question": asking["id"], "value": 0}, token)
        table.says("ready" if table.sees.may_move_on else bot.answer(table.view, table.played.ssml))
    assert table.view["winners"]
    assert [view["scene"]["winners"] for view in views] == [list(table.sees.winners)] * 3


def test_a_team_shares_one_phone_which_says_whose_card_it_is(table):
    table.starts_teams(CROWD[:9])
    phones = {p.seat: seat_phones(table, p.name)[0] for p in table.sees.players}
    assert [each["members"] for each in phones["p1"].view["players"]] == [
        CROWD[:3],
        CROWD[3:6],
        CROWD[6:9],
    ]
    subjects = set()
    while len(subjects) < 4:
        if table.asking[0] == "prediction" or table.sees.asking.awaits_phones:
            subject = table.sees.player(table.sees.turn)
            assert all(subject.up in phone.asking["prompt"] for phone in phones.values())
            subjects.add(subject.up)
            for phone in phones.values():
                phone.answers(0)
        table.says("ready" if table.sees.may_move_on else table.view["asking"]["options"][0])
    assert min(table.spaces.values()) > 0

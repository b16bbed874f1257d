"""The routes that speak for the table: who may use them, and what they refuse."""

import json
import runpy

import pytest

from skill.store.dynamo import DynamoStore
from skill.store.items import StoreError
from skill.web.site import MAX_BODY_BYTES
from skill.web.table.routes import local_site
from tests.support.bot import FUNNY
from tests.support.dynalite import ROOT
from tests.support.pseudo_locale import LOCALE, english_in, locales_folder
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone, cheese_challenge, locked_in, seat_phones


@pytest.fixture
def table():
    return Table(phones_url=PHONES_URL).starts_funny()


@pytest.fixture
def page(table):
    return local_site(table.app).test_client()


def table_routes(site):
    """Found, not listed, so that a route added later is tested too."""
    rules = [rule for rule in site.url_map.iter_rules() if rule.rule.startswith("/table")]
    assert len(rules) > 5
    return [(verb, rule.rule) for rule in rules for verb in rule.methods - {"HEAD", "OPTIONS"}]


def test_words_and_buttons_both_answer(table, page):
    said = page.post("/table/say", json={"text": "the fridge"}).json["view"]
    page.post("/table/press", json={"question": said["asking"]["id"], "button": 1})
    assert table.predictions == {"Priya": "A", "Sam": "B"}


@pytest.mark.parametrize("name", ["Ana Lucia", "The Boss", "Anna Maria Lopez", "Stop", "A & B"])
def test_one_box_is_one_name(name):
    table = Table()
    table.says("open prediction party", FUNNY)
    boxes = {"names": [f" {name}\x07", "Tom"]}
    local_site(table.app).test_client().post("/table/names", json=boxes)
    assert table.names == [name, "Tom"]


def test_the_answer_box_holds_only_an_answer():
    table = Table()
    cheese_challenge(table, "great_minds")
    table.plays_until("thought")
    asked = table.sees.asking
    typed = {"question": asked.id, "text": "stop"}
    reply = local_site(table.app).test_client().post("/table/type", json=typed).json
    assert not reply["is_goodbye"]
    assert table.sees.asking.id != asked.id


def test_every_entry_of_the_menu_is_understood_and_nothing_else_is(table, page):
    for entry in page.get("/table/controls").json["menu"]:
        trial = table.copy()
        picked = {"entry": entry["entry"]}
        reply = local_site(trial.app).test_client().post("/table/menu", json=picked)
        assert reply.json["lines"][0]["parts"], entry
        assert trial.household.misses == 0, entry
    assert page.post("/table/menu", json={"entry": "move_to_finish"}).status_code == 400


@pytest.mark.parametrize("length", ["quick", "normal", "long"])
def test_the_menu_sets_each_length_and_a_change_of_game_keeps_it(table, page, length):
    for entry in ("long_game", f"{length}_game", "change_game"):
        page.post("/table/menu", json={"entry": entry})
    page.post("/table/press", json={"button": 0})
    assert (table.party.game, table.party.length) == (None, length)


def test_the_language_is_the_requests_or_else_the_sites():
    app = Table(locales=locales_folder()).app
    for default, wanted in [("en-US", LOCALE), (LOCALE, ""), (LOCALE, "../en"), (LOCALE, "zz-ZZ")]:
        page, headers = local_site(app, default).test_client(), {"X-Locale": wanted}
        assert page.get("/labels/table", headers=headers).json["locale"] == LOCALE
        for refused in ("/table/say", "/table/cards", "/nowhere"):
            assert not english_in(page.post(refused, json=[], headers=headers).json["error"])


@pytest.mark.parametrize(("route", "answer"), [("say", {"text": "a"}), ("press", {"button": 0})])
def test_an_answer_from_a_page_that_has_fallen_behind_is_not_counted(table, page, route, answer):
    stale = table.sees.asking.id
    table.says("b")
    assert page.post(f"/table/{route}", json={"question": stale, **answer}).status_code == 200
    assert table.predictions == {"Priya": "B"}


@pytest.mark.parametrize(
    "caller",
    [
        {"environ_overrides": {"REMOTE_ADDR": "192.168.1.20"}},
        {
            "environ_overrides": {"REMOTE_ADDR": "192.168.1.20"},
            "headers": {"X-Forwarded-For": "127.0.0.1"},
        },
        {"headers": {"Origin": "https://elsewhere.example"}},
        {"headers": {"Origin": "http://localhost:9999"}},
        {"headers": {"Origin": "null"}},
        {"headers": {"Sec-Fetch-Site": "cross-site"}},
        {"headers": {"Sec-Fetch-Site": "same-site"}},
        {"headers": {"Host": "localhost.elsewhere.example"}},
    ],
    ids=str,
)
def test_every_route_is_closed_to_phones_and_to_other_sites(table, page, caller):
    before = dict(table.store.items)
    for verb, path in table_routes(page.application):
        reply = page.open(path, method=verb, json={"text": "everyone says b"}, **caller)
        assert reply.status_code == 403, path
        assert "Access-Control-Allow-Origin" not in reply.headers
    assert table.store.items == before


def test_a_phone_that_asks_for_the_table_is_sent_to_join(table, page):
    assert Phone(table, page.application).client.get("/").location == "/join"


def test_without_lan_there_are_no_routes_for_phones():
    page = local_site(Table().starts_funny().app).test_client()
    assert page.get("/join").status_code == page.post("/phone/room").status_code == 404
    assert page.post("/table/say", json={"text": "use phones"}).json["lines"][0]["focus"]


def test_the_deployed_function_seats_phones_and_has_no_table(dynamo_table, monkeypatch, page):
    monkeypatch.setenv("TABLE_NAME", dynamo_table)
    function = runpy.run_path(str(ROOT / "lambda/phones.py"))
    table = Table(store=DynamoStore(dynamo_table), phones_url=PHONES_URL)
    function["app"].host.households.clock = table.clock
    function["app"].host.households.budget = table.host.households.budget = 120
    table.starts_funny().says("use phones")

    def call(verb, path, token="", **body):
        headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
        http = {"method": verb, "sourceIp": "127.0.0.1", "protocol": "HTTP/1.1"}
        event = {"version": "2.0", "rawPath": path, "rawQueryString": "", "body": json.dumps(body)}
        event |= {"headers": headers | {"host": "localhost"}, "requestContext": {"http": http}}
        return function["handler"](event, None)

    seat = call("POST", "/phone/seat", code=table.view["room"], seat=table.party.seat_ids[-1])
    token = json.loads(seat["body"])["token"]
    asking = json.loads(call("POST", "/phone/room", token, code="")["body"])["own"]["asking"]
    call("POST", "/phone/answer", token, question=asking["id"], value=1)
    assert locked_in(table) == ["Sam"]
    for binary in (f"/qr/{table.view['room']}.png", "/static/shared/fonts/fredoka.woff2"):
        assert call("GET", binary)["isBase64Encoded"]
    for verb, path in table_routes(page.application):
        assert call(verb, path, token, text="undo")["statusCode"] == 404


@pytest.mark.parametrize("path", ["/table/say", "/table/press", "/phone/room", "/phone/answer"])
def test_a_bad_or_oversized_body_is_refused_in_plain_words(page, path):
    bodies = {b"": 400, b"[]": 400, b"\xff{": 400, b'{"text": "\\ud800"}': 400, b"[" * 9000: 400}
    for body, status in (bodies | {b" " * (MAX_BODY_BYTES + 1): 413}).items():
        reply = page.post(path, data=body, content_type="application/json")
        assert reply.status_code == status
    assert "16 KB" in reply.json["error"]


def test_a_form_which_any_site_could_post_is_refused(table, page):
    assert page.post("/table/say", data='{"text": "a"}', mimetype="text/plain").status_code == 400
    assert table.predictions == {}


def test_a_failing_store_is_reported_and_the_seat_is_kept(table, monkeypatch):
    def fail(key):
        raise StoreError("the disk is full")

    (sam,) = seat_phones(table, "Sam")
    with monkeypatch.context() as patch:
        patch.setattr(table.host.households, "budget", 0.05)
        patch.setattr(table.store, "read", fail)
        assert sam.looks().status_code == 503
    assert sam.looks().status_code == 200


def test_pages_may_load_only_from_their_own_host_and_views_are_never_cached(page):
    with page.get("/") as reply:
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
    assert page.get("/table").headers["Cache-Control"] == "no-store"

"""The built packages, alone on the path, under AWS's runtime client, on dynalite."""

import json
import re

import pytest

from skill.alexa.simulator.device import Echo
from tests.deploy.proof.family import Family
from tests.deploy.proof.runtime_api import FunctionFailed, running
from tests.deploy.stand_ins import SKILL_ID
from tests.deploy.test_template import properties
from tests.support.bot import CHEESE, FUNNY, NAMES
from tests.support.dynalite import aws_environment, client_for


@pytest.fixture
def variables(dynalite, dynamo_table):
    return aws_environment(dynalite) | {"TABLE_NAME": dynamo_table, "SKILL_ID": SKILL_ID.format(0)}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "alexa.log"


@pytest.fixture
def alexa_function(packages, variables, log):
    handler = properties("AlexaFunction")["Handler"]
    return lambda **changes: running(packages["AlexaFunction"], handler, variables | changes, log)


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_a_game_is_played_to_the_end(alexa_function, variables, log, game):
    with alexa_function() as invoke:
        table = Family(invoke, variables).plays(game)
    assert table["game"] == game.replace(" ", "_")
    assert set(table["winners"]) <= set(NAMES) and table["winners"]
    assert log.read_text() == ""


def test_a_new_process_carries_on_the_same_game(alexa_function, variables):
    with alexa_function() as invoke:
        family = Family(invoke, variables)
        family.echo.open()
        for words in (FUNNY, "ana and ben and carlos", "yes", "ana"):
            family.echo.say(words)
    asking = family.table()["asking"]
    with alexa_function() as invoke:
        assert asking["who"] in Family(invoke, variables).echo.open().speech
    assert asking["what"] == "prediction"
    assert family.table()["asking"] == asking


def test_another_skill_is_refused(alexa_function):
    with alexa_function() as invoke, pytest.raises(FunctionFailed, match="WrongSkill"):
        Echo(invoke, skill_id=SKILL_ID.format(1)).open()


def test_an_apology_logs_the_line_that_the_alarm_counts(alexa_function, variables, dynalite, log):
    with alexa_function() as invoke:
        family = Family(invoke, variables)
        family.echo.open()
        family.echo.say(FUNNY)
        client = client_for(dynalite)
        client.delete_table(TableName=variables["TABLE_NAME"])
        gone = client.get_waiter("table_not_exists")
        gone.wait(TableName=variables["TABLE_NAME"], WaiterConfig={"Delay": 0.1, "MaxAttempts": 99})
        assert family.echo.say("wilhelmina and bartholomew").speech
    assert log.read_text().count(properties("Apologies")["FilterPattern"].strip('"')) == 1
    assert "wilhelmina" not in log.read_text().lower()


def over_the_function_url(invoke, method, path, body=None, token=""):
    """The event that Lambda makes of a request to a function URL."""
    headers = {"host": "phones.example", "content-type": "application/json"}
    reply = invoke(
        {
            "version": "2.0",
            "rawPath": path,
            "rawQueryString": "",
            "headers": headers | {"authorization": f"Bearer {token}"},
            "requestContext": {
                "http": {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "::1"}
            },
            "body": json.dumps(body) if body else "",
            "isBase64Encoded": False,
        }
    )
    assert reply["statusCode"] == 200, (path, reply)
    return reply


def test_a_phone_joins_the_game_that_alexa_is_hosting(
    alexa_function, packages, variables, tmp_path
):
    handler, log = properties("PhonesFunction")["Handler"], tmp_path / "phones.log"
    without_skill = {name: value for name, value in variables.items() if name != "SKILL_ID"}
    with (
        alexa_function(PHONES_URL="https://phones.example/") as alexa,
        running(packages["PhonesFunction"], handler, without_skill, log) as phones,
    ):
        family = Family(alexa, variables)
        family.echo.open()
        for words in (FUNNY, "ana and ben and carlos", "yes", "ana"):
            family.echo.say(words)
        card = family.echo.say("use phones").response["card"]["content"]
        code = re.search(r"https://phones\.example/join/(\w+)", card)[1]

        page = over_the_function_url(phones, "GET", f"/join/{code}")["body"]
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        assert assets
        for asset in assets:
            over_the_function_url(phones, "GET", asset)
        assert over_the_function_url(phones, "GET", f"/qr/{code}.png")["isBase64Encoded"]
        room = json.loads(
            over_the_function_url(phones, "POST", "/phone/room", {"code": code})["body"]
        )
        [ben] = [player["seat"] for player in room["players"] if player["name"] == "Ben"]
        seat = over_the_function_url(phones, "POST", "/phone/seat", {"code": code, "seat": ben})
        token = json.loads(seat["body"])["token"]
        view = over_the_function_url(phones, "POST", "/phone/room", {"code": code}, token)
    assert json.loads(view["body"])["me"] == ben
    assert [player.name for player in family.sees().players if player.has_phone] == ["Ben"]
    assert log.read_text() == ""

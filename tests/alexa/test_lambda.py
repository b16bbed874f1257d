"""lambda/handler.py, on dynalite."""

import logging
import runpy
import zlib
from dataclasses import replace

import pytest

from skill.app import LOCAL_HOUSEHOLD, LOCAL_SKILL_ID, LOCAL_USER_ID, WrongSkill
from skill.cards.card import YES_NO, Card
from skill.host.document import YEAR
from skill.host.failures import ERROR_MARK
from skill.party import conversation
from skill.store.items import StoreError
from tests.support.bot import CHEESE, FUNNY, NAMES, play_to_the_end
from tests.support.dynalite import ROOT

CARDS = [Card(deck="questions", question=f"Ours {n}?", options=YES_NO) for n in range(450)]
PHONES = "https://phones.example"
# A skill event has no session, no device and no locale.
DISABLED = {
    "version": "1.0",
    "context": {
        "System": {
            "application": {"applicationId": LOCAL_SKILL_ID},
            "user": {"userId": LOCAL_USER_ID},
        }
    },
    "request": {
        "type": "AlexaSkillEvent.SkillDisabled",
        "requestId": "alexa.skill.event.1",
        "timestamp": "2033-05-18T03:33:20Z",
        "body": {"userInformationPersistenceStatus": "NOT_PERSISTED"},
    },
}
ERASERS = [lambda table: table.says("forget us", "yes"), lambda table: table.handle(DISABLED)]


@pytest.mark.parametrize(("game", "players"), [(FUNNY, 4), (CHEESE, 3), (CHEESE, 4), (CHEESE, 6)])
def test_a_whole_game(deploy, game, players):
    table = deploy()
    end = play_to_the_end(table.echo, lambda: table.view, game, NAMES[:players])
    assert list(table.spaces) == NAMES[:players]
    assert end["winners"]
    assert {end["board"][table.spaces[winner]] for winner in end["winners"]} == {"finish"}
    assert list(table.items) == [LOCAL_HOUSEHOLD]


@pytest.mark.parametrize("skill_id", ["amzn1.ask.skill.other", LOCAL_SKILL_ID + "2", "", None, []])
def test_another_skill_is_refused(deploy, skill_id):
    table = deploy().starts_funny()
    before, stranger = table.items, table.another_echo()
    stranger.skill_id = skill_id
    system = DISABLED["context"]["System"] | {"application": {"applicationId": skill_id}}
    for request in (
        stranger.open,
        lambda: table.handle(DISABLED | {"context": {"System": system}}),
    ):
        with pytest.raises(WrongSkill):
            request()
    assert table.items == before


@pytest.mark.parametrize("setting", ["TABLE_NAME", "SKILL_ID"])
def test_a_missing_setting_is_named(deploy, monkeypatch, setting):
    deploy()
    monkeypatch.delenv(setting)
    with pytest.raises(RuntimeError, match=setting):
        runpy.run_path(str(ROOT / "lambda" / "handler.py"))


@pytest.mark.parametrize("reason", ["USER_INITIATED", "EXCEEDED_MAX_REPROMPTS", "ERROR", "NEW"])
def test_the_end_of_a_session_changes_nothing(deploy, reason):
    table = deploy().starts_funny()
    before = table.items
    table.echo.close(reason)
    assert table.handle(table.events[-1])["response"] == {}
    assert table.items == before


@pytest.mark.parametrize("erase", ERASERS, ids=["forget us", "disabled"])
@pytest.mark.parametrize("phones", [[], ["no more phones"], ["no more phones", "use phones"]])
def test_erasing_leaves_nothing_in_the_table(deploy, erase, phones):
    table = deploy(PHONES_URL=PHONES).starts_funny()
    for append in (False, False, True):
        table.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", CARDS, append)
    table.says("use phones")
    table.clock.wait(days=1)
    table.says("use phones")
    assert {key.split("#")[0] for key in table.items} == {LOCAL_HOUSEHOLD, "deck", "room"}
    table.says("scores", *phones)
    erase(table)
    table.echo.close()
    assert table.items == {}


def test_erasing_spares_a_room_code_that_has_passed_to_another_household(deploy):
    table = deploy(PHONES_URL=PHONES).starts_funny()
    table.says("use phones")
    key = table.household.room.key
    room = table.store.read(key)
    table.store.write(key, replace(room, body=b"next door"), room)
    table.handle(DISABLED)
    assert list(table.items) == [key]


def test_a_failure_to_erase_fails_the_invocation(deploy):
    table = deploy()
    table.host.households.budget = 0.05
    table.dynamodb.delete_table(TableName=table.table_name)
    table.dynamodb.get_waiter("table_not_exists").wait(
        TableName=table.table_name, WaiterConfig={"Delay": 0.1, "MaxAttempts": 200}
    )
    with pytest.raises(StoreError):
        table.handle(DISABLED)


def test_a_household_is_kept_for_a_year_after_it_last_played(deploy):
    table = deploy().starts_funny()
    table.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", CARDS)
    for _ in range(2):
        table.clock.wait(days=364)
        assert "Maya" in table.opens()
        assert int(table.items[LOCAL_HOUSEHOLD]["expires"]["N"]) == table.clock.now + YEAR
    # DynamoDB deletes an expired item only when it gets round to it.
    table.clock.wait(days=366)
    assert "Welcome to" in table.opens()
    assert (table.names, list(table.items)) == ([], [LOCAL_HOUSEHOLD])


def test_logs_hold_no_names_or_answers_even_when_things_go_wrong(
    deploy, monkeypatch, caplog, capfd
):
    def crash(household, *others):
        raise ValueError(f"{household} {others}")

    caplog.set_level(logging.INFO)
    table = deploy().starts_funny(["Wilhelmina", "Bartholomew"])
    with monkeypatch.context() as patch:
        patch.setattr(conversation, "respond", crash)
        assert "went wrong" in table.echo.say("wilhelmina says hot showers").speech
    with monkeypatch.context() as patch:
        patch.setattr(table.host.households, "budget", 0)
        assert "could not save" in table.says("hot showers")
    table.says("hot showers")
    assert table.predictions == {"Wilhelmina": "C"}
    saved = table.store.read(LOCAL_HOUSEHOLD)
    wrong_shape = zlib.compress(b'{"seed": ["Bartholomew"]}')
    table.store.write(LOCAL_HOUSEHOLD, replace(saved, body=wrong_shape), saved)
    assert "damaged" in table.opens()

    logged = (caplog.text + "".join(capfd.readouterr())).lower()
    assert caplog.text.count(ERROR_MARK) == 3
    for private in ("wilhelmina", "bartholomew", "showers", LOCAL_USER_ID, LOCAL_HOUSEHOLD):
        assert private not in logged

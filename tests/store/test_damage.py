"""A document that cannot be read is left exactly as it is, until someone says "forget us"."""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import YES_NO, Card
from skill.host import document
from skill.host.own_decks import OwnDeckError
from skill.store.sqlite import SqliteStore
from tests.support.table import Table

CARDS = [Card(deck="questions", question="Is it ours?", options=YES_NO)]


def is_kept_until_forgotten(table, stored, news="damaged"):
    before = stored()
    assert news in table.says("b")
    assert news in table.opens()
    assert table.asking == ("unreadable", None)
    table.says("yes", "undo", "start again", "yes", "forget us", "no", "yes", "stop")
    with pytest.raises(OwnDeckError):
        table.host.own_decks.add(LOCAL_HOUSEHOLD, "more", CARDS)
    assert stored() == before
    table.opens()
    assert "forgotten" in table.says("forget us", "yes")
    table.says("cheese touch")
    return table.asking == ("players", None)


@pytest.mark.parametrize(
    ("attribute", "value"),
    [
        *((name, None) for name in ["body", "format", "expires", "revision", "attached"]),
        *((name, {"BOOL": True}) for name in ["body", "format", "expires", "revision"]),
        ("body", {"B": b"\x00junk"}),
        ("format", {"N": "0.5"}),
        ("expires", {"N": "-1"}),
        ("attached", {"S": "junk"}),
    ],
)
def test_a_garbled_attribute_in_dynamodb(deployed, attribute, value):
    deployed.starts_funny().app.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", CARDS)
    item = deployed.items[LOCAL_HOUSEHOLD] | {attribute: value}
    item = {name: kept for name, kept in item.items() if kept}
    deployed.dynamodb.put_item(TableName=deployed.table_name, Item=item)
    assert is_kept_until_forgotten(deployed, lambda: deployed.items)
    assert list(deployed.items) == [LOCAL_HOUSEHOLD]


@pytest.mark.parametrize(
    "garbling",
    [
        "body = substr(body, 1, 100)",
        "body = 7",
        "format = '1st'",
        "expires = '12 May'",
        "expires = 0",
        "revision = x'00ff'",
        "revision = CAST(x'ff' AS TEXT)",
        "attached = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_garbled_column_in_sqlite(tmp_path, garbling):
    path = tmp_path / "party.sqlite3"
    table = Table(store=SqliteStore(path)).starts_funny()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"UPDATE items SET {garbling}")
    SqliteStore(path)
    assert is_kept_until_forgotten(table, path.read_bytes)


def test_a_newer_format(store):
    table = Table(store=store).starts_cheese()
    saved = store.read(LOCAL_HOUSEHOLD)
    store.write(LOCAL_HOUSEHOLD, replace(saved, format=document.FORMAT + 1), saved)
    assert is_kept_until_forgotten(table, lambda: store.read(LOCAL_HOUSEHOLD), "newer version")


def rewrite(table, path, value):
    """Put `value` at a path in the stored JSON, with its defaults written out."""
    saved = table.store.items[LOCAL_HOUSEHOLD]
    holder = root = {"": table.household.model_dump(mode="json")}
    *parents, last = ("", *path)
    for step in parents:
        holder = holder[step]
    holder[last] = value
    body = zlib.compress(json.dumps(root[""]).encode())
    table.store.items[LOCAL_HOUSEHOLD] = replace(saved, body=body)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(("", value) for value in [None, [], 7, {}, {"seed": "1"}]),
        ("from_the_future", 1),
        ("party", {"stage": "roles", "game": "chess"}),
        ("party.seats", []),
        ("party.game", "cheese_touch"),
        ("party.state.game", ["cheese_touch"]),
        ("party.state.board", []),
        ("party.state.spaces", {}),
        ("party.state.subject", "nobody"),
        ("aside", {"what": "dance"}),
    ],
)
def test_json_of_the_wrong_shape(table, path, value):
    rewrite(table.starts_funny(), path.split(".") if path else [], value)
    assert is_kept_until_forgotten(table, lambda: dict(table.store.items))


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for step in list(data) if isinstance(data, dict) else range(len(data))[-1:]:
            yield from paths_in(data[step], (*path, step))


@pytest.mark.parametrize("start", [Table.starts_funny, Table.starts_cheese])
def test_whatever_field_is_junk_nothing_is_lost_and_forget_us_is_a_way_out(table, start):
    start(table)
    stored = table.household.model_dump(mode="json", exclude={"times_said"})
    for path in paths_in(stored):
        for junk in ("junk", -7, {}):
            trial = table.copy()
            rewrite(trial, path, junk)
            before = dict(trial.store.items)
            played = trial.echo.open()
            if "damaged" in played.speech or "went wrong" in played.speech:
                assert trial.store.items == before, (path, junk)
            trial.echo.say("forget us")
            assert "forgotten" in trial.echo.say("yes").speech, (path, junk)


def test_a_household_that_could_not_be_read_back_is_never_written(table):
    before = dict(table.starts_funny().store.items)
    with pytest.raises(ValueError, match="contradicts"):
        table.rig(spaces={})
    assert table.store.items == before

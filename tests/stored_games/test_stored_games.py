"""A game saved by any release still opens. tests/support/stored_games.py makes the files."""

import json
from dataclasses import replace

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.games.registry import GAMES
from skill.host.document import FORMAT, encode
from skill.party.record import Record
from tests.support.bot import play_to_the_end
from tests.support.stored_games import (
    FOLDER,
    OUR_CARDS,
    UNDONE,
    packed,
    path_for,
    restored,
    standing,
    unpacked,
)

each_stored_game = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem
)


@pytest.mark.parametrize("game", GAMES)
def test_todays_format_is_stored_just_as_it_is_written(game):
    assert path_for(game).exists(), "run: python -m tests.support.stored_games"
    table, stored = restored(path_for(game))
    item = stored["items"][LOCAL_HOUSEHOLD]
    assert item["format"] == FORMAT
    assert unpacked(encode(table.household, 0))["json"] == item["json"], "raise FORMAT"
    whole = json.loads(stored["household"])
    assert table.household.model_dump(mode="json") == whole, "raise FORMAT"


def test_no_earlier_format_has_lost_its_games():
    assert {int(p.stem.split("-")[1]) for p in FOLDER.glob("*.json")} == {*range(1, FORMAT + 1)}


@each_stored_game
def test_it_opens_and_undoes(path):
    table, stored = restored(path)
    table.opens()
    assert standing(table) == stored["table"]
    table.says("no", *["undo"] * UNDONE)
    assert standing(table) == stored["table_after_undoing"] != stored["table"]


@each_stored_game
def test_it_plays_on_to_a_winner_with_its_cards_and_record(path):
    table, stored = restored(path)
    assert table.host.own_decks.cards(LOCAL_HOUSEHOLD, "ours") == OUR_CARDS
    table.opens()
    assert "Nobody has won" not in table.says("no", "who has won the most")
    assert play_to_the_end(table.echo, lambda: table.view)["winners"]
    assert (
        table.party.games_begun == stored["items"][LOCAL_HOUSEHOLD]["json"]["party"]["games_begun"]
    )


def waiting_on(aside):
    """The first format's game, with another of the side questions that it could hold."""
    table, stored = restored(path_for("funny_you_should_ask", 1))
    item = stored["items"][LOCAL_HOUSEHOLD]
    document = item["json"] | {"aside": item["json"]["aside"] | aside}
    held = table.store.items[LOCAL_HOUSEHOLD]
    table.store.items[LOCAL_HOUSEHOLD] = replace(held, body=packed(document))
    table.opens()
    return table


@pytest.mark.parametrize(
    ("what", "command", "slots", "fills", "answer", "told"),
    [
        ("how_far", "move_forward", {"player": "ben"}, "spaces", "two", "Ben is on space 9"),
        ("which_player", "move_back", {"player": "", "spaces": "2"}, "player", "Ben", "space 5"),
        ("who_asks", "change_piece", {"player": "me", "piece": "teal"}, "player", "Ana", "is teal"),
        ("new_name", "rename_player", {"player": "ana"}, "new_name", "Zoe", "Ana is now Zoe"),
        ("confirm_new_game", "play", {"game": "cheese touch"}, "confirmed", "yes", "Cheese Touch!"),
    ],
)
def test_a_side_question_of_the_first_format_goes_on(what, command, slots, fills, answer, told):
    table = waiting_on({"what": what, "command": command, "slots": slots, "fills": fills})
    assert table.asking[0] == what
    said = table.says(answer)
    assert (told in said, table.household.aside) == (True, None)


@each_stored_game
def test_it_keeps_its_record_its_room_and_the_cards_it_has_seen(path):
    table, stored = restored(path)
    old, new = stored["items"][LOCAL_HOUSEHOLD]["json"], table.household.model_dump(mode="json")
    assert old["room"].items() <= new["room"].items()
    record = table.party.record
    assert record.counts and record == Record.model_validate(old["party"]["record"])
    assert [*record.names] == old["party"]["record"]["names"]
    assert len(old["history"]) == len(new["history"])
    seen = [[*each["party"]["dealer"]["seen"].values()] for each in (old, new)]
    assert seen[0] == seen[1]
    assert {pile.partition(":")[0] for pile in new["party"]["dealer"]["seen"]} == {"en"}


def test_a_game_that_this_release_does_not_know_is_newer_rather_than_damaged():
    table, stored = restored(path_for("cheese_touch"))
    document = stored["items"][LOCAL_HOUSEHOLD]["json"]
    document["party"]["game"] = document["party"]["state"]["game"] = "charades"
    item = replace(table.store.items[LOCAL_HOUSEHOLD], body=packed(document))
    table.store.items[LOCAL_HOUSEHOLD] = item
    assert "newer version" in table.opens()
    assert table.store.items[LOCAL_HOUSEHOLD] is item

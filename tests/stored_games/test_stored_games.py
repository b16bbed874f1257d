"""A game saved by any release still opens. tests/support/stored_games.py makes the files."""

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.games.registry import GAMES
from skill.host.document import FORMAT
from tests.support.bot import play_to_the_end
from tests.support.stored_games import FOLDER, OUR_CARDS, UNDONE, path_for, restored, standing

each_stored_game = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem
)


@pytest.mark.parametrize("game", GAMES)
def test_todays_format_is_stored_just_as_it_is_written(game):
    assert path_for(game).exists(), "run: python -m tests.support.stored_games"
    table, stored = restored(path_for(game))
    item = stored["items"][LOCAL_HOUSEHOLD]
    assert item["format"] == FORMAT
    assert table.household.model_dump(mode="json") == item["json"], "raise FORMAT"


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
    table, _ = restored(path)
    assert table.host.own_decks.cards(LOCAL_HOUSEHOLD, "ours") == OUR_CARDS
    table.opens()
    assert "Nobody has won" not in table.says("no", "who has won the most")
    assert play_to_the_end(table.echo, lambda: table.view)["winners"]
    assert table.party.games_begun == 2

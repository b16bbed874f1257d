"""Seeded random games, with interruptions, through the shipped model and the real handlers."""

import random

import pytest

from skill.games.registry import GAMES
from skill.language.catalogue import language_for
from tests.support.bot import CROWD, FUNNY, LONG_NAMES, NAMES, Bot, play_to_the_end
from tests.support.moments import HARMLESS
from tests.support.table import Table

EVERY_TABLE = [
    (language_for("en-US").names[game.key], players)
    for game in GAMES.values()
    for players in (*range(game.fewest, game.most + 1), 12)
] + [(FUNNY, 1)]


def interruption(table, chance):
    name, newcomer = chance.choice(table.party.people), chance.choice(NAMES)
    return chance.choice(
        [
            *(chance.choice(HARMLESS) for _ in range(4)),
            ["skip this card"],
            [chance.choice(["invite the guest", "dismiss the guest", "a hint", "an easier card"])],
            [f"{newcomer} plays with {name}"] if len(table.names) > 3 else ["scores"],
            [f"{name} and {chance.choice(table.party.people)}"],
            [f"add {newcomer}"],
            [f"remove {name}"] if len(table.names) > 3 else ["repeat"],
            [f"move {name} {chance.choice(['forward', 'back'])} {chance.randint(1, 3)}"],
            ["no I said B"],
            ["that counts"],
            ["mumble mumble mumble mumble"],
        ]
    )


def check_the_reply(table):
    played, view = table.played, table.view
    assert all(0 <= player["space"] < max(len(view["board"]), 1) for player in view["players"])
    if played.listening and played.intent:
        assert played.speech.endswith("?"), played.speech
        assert played.reprompt
        asking = table.sees.asking
        if (player := table.sees.player(asking.who)) and not asking.call:
            assert player.name in played.speech or player.up in played.speech


@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_ends_and_every_answer_can_be_undone_exactly(game, players, seed):
    table, chance = Table(seed), random.Random(f"{game}{players}{seed}")
    bot = Bot(game, CROWD[:players], seed)
    table.opens()
    for _ in range(1500):
        if table.view["over"]:
            break
        if table.party.live and chance.random() < 0.15:
            for words in interruption(table, chance):
                table.says(words)
                check_the_reply(table)
            continue
        before, words = table.party, bot.answer(table.view, table.played.ssml)
        reloaded = table.copy()
        table.says(words)
        check_the_reply(table)
        reloaded.says(words)
        assert (reloaded.played.ssml, reloaded.party) == (table.played.ssml, table.party)
        if reloaded.party != before:
            reloaded.says("undo")
            assert reloaded.party == before
    view = table.view
    assert view["winners"]
    assert {table.spaces[winner] for winner in view["winners"]} == {len(view["board"]) - 1}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("options", [{"strict": True}, {"locale": "en-IN"}, {"own_names": True}])
def test_a_full_table_of_long_names_can_finish(game, options):
    table = Table(**options)
    title = language_for("en-US", options.get("own_names", False)).names[game.key]
    view = play_to_the_end(table.echo, lambda: table.view, title, LONG_NAMES[: game.most])
    assert (len(view["players"]), bool(view["winners"])) == (game.most, True)

"""Saves a game of each kind in today's format: `python -m tests.support.stored_games`.

Once a format has been released its files must never be written again, since they stand for the
games that real households hold. So files that exist are kept, unless `--again` is given.
"""

import json
import sys
import zlib
from pathlib import Path

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import YES_NO, Card
from skill.games.registry import GAMES
from skill.host.document import FORMAT
from skill.language.catalogue import language_for
from skill.store.items import Item
from tests.support.bot import NAMES, Bot, play_to_the_end
from tests.support.table import Table

FOLDER = Path(__file__).parents[1] / "stored_games"
OUR_CARDS = [Card(deck="questions", question=f"Is it ours, {n}?", options=YES_NO) for n in "abc"]
UNDONE = 20
STOPPED_AT = {"funny_you_should_ask": "answer", "cheese_touch": "word"}


def path_for(game_key, format_=FORMAT):
    return FOLDER / f"format-{format_}-{game_key}.json"


def standing(table):
    """The part of the table that `play --json` promises, and so must survive any upgrade."""
    view = table.view
    promised = ("game", "board", "players", "turn", "cheese", "over", "predictions", "asking")
    players = [{"name": each["name"], "space": each["space"]} for each in view["players"]]
    return {key: view[key] for key in promised} | {"players": players}


def restored(path):
    """A table with the stored items in its store, and what was recorded about them."""
    stored, table = json.loads(path.read_text(encoding="utf-8")), Table(seed=None)
    table.clock.now = stored["saved_at"]
    for key, item in stored["items"].items():
        body = item["text"].encode() if "text" in item else packed(item["json"])
        table.store.items[key] = Item(body, item["format"], item["expires"], (*item["attached"],))
    return table, stored


def packed(data):
    return zlib.compress(json.dumps(data).encode())


def unpacked(item):
    try:
        body = {"json": json.loads(zlib.decompress(item.body))}
    except zlib.error:
        body = {"text": item.body.decode()}
    return {"format": item.format, "expires": item.expires, "attached": item.attached, **body}


def _in_mid_game(rules):
    """A household with something of everything: a past game, a deck, a room and an aside."""
    game, question = language_for("en-US").names[rules.key].lower(), STOPPED_AT.get(rules.key)
    names = NAMES[: max(rules.fewest, min(4, rules.most))]
    table, bot = Table(phones_url="https://phones.example"), Bot(game, seed=2)
    table.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", OUR_CARDS)
    play_to_the_end(table.echo, lambda: table.view, game, names)
    table.says("rematch")
    for _ in range(UNDONE + 4):
        table.says(bot.answer(table.view, table.played.ssml))
    table.plays_until(question or table.asking[0]).says("use phones", "start again")
    return table


def _record(table):
    earlier = table.copy()
    earlier.says("no", *["undo"] * UNDONE)
    return {
        "saved_at": table.clock.now,
        "table": standing(table),
        "table_after_undoing": standing(earlier),
        "items": {key: unpacked(item) for key, item in table.store.items.items()},
        # With the defaults that the item leaves out, since they are part of the format too.
        "household": table.household.model_dump_json(),
    }


if __name__ == "__main__":
    for rules in GAMES.values():
        table = _in_mid_game(rules)
        path = path_for(table.party.game)
        if path.exists() and "--again" not in sys.argv:
            print(f"kept {path.name}; if its format is not released yet, use --again")
        else:
            path.write_text(json.dumps(_record(table), indent=1) + "\n", encoding="utf-8")
            print(f"wrote {path.name}")

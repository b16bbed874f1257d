"""Records whole games as text, so that any change to them shows in a diff: `make playthroughs`."""

import re
import sys
import textwrap
from itertools import chain, count
from pathlib import Path

from skill.alexa.simulator.playback import parts_of
from skill.games.registry import GAMES
from skill.language.catalogue import language_for
from tests.support.bot import CROWD, Bot
from tests.support.languages import DISTINCT_LOCALES
from tests.support.speaking import Speaker
from tests.support.table import FAMILY, Table

FOLDER = Path(__file__).parents[1] / "playthroughs"
MUST_SHOW = {
    "funny_you_should_ask": [
        *("Just kidding", "Ask Again", "Switch Forward", "Switch Back"),
        "It's a tie",
    ],
    "cheese_touch": [
        *("[right] 1 match!", "Not one match"),
        *("[right] Yes! The word was", "that's five tries"),
        *("got them all!", "Wrong!"),
        *("[right] Great minds!", "No match."),
        "Randomness, for",
    ],
    # Too rare to wait for in the same game as all of the above.
    "cheese_touch.last_challenge": ["which will you try"],
    "funny_you_should_ask.one_person": ["Meet Pip", "Just kidding"],
    "funny_you_should_ask.two_people": ["You read each other"],
    "funny_you_should_ask.twelve_people": ["Shall I put you in teams?", "Team Ana is"],
}
TABLES = {"one_person": FAMILY[:1], "two_people": FAMILY[:2], "twelve_people": CROWD[:12]}
# Both games, in each other language and in each region that has words of its own.
LOCALES = [locale for locale in DISTINCT_LOCALES if not locale.startswith("en")]
MUST_SHOW |= {locale: [] for locale in LOCALES}
_SHOWN = {"words": "{}", "sound": "[{}]", "whisper": "(whispers: {})", "pause": "..."}


def record(game, seed):
    if game in LOCALES:
        games = (Speaker(Table(seed, locale=game), key, seed=seed).plays() for key in GAMES)
        return _written(seed, [turn for table in games for turn in table.transcript])
    game, _, kind = game.partition(".")
    table, bot = Table(seed), Bot(language_for("en-US").names[game], TABLES.get(kind, FAMILY), seed)
    table.opens()
    while not table.view["over"]:
        table.says(bot.answer(table.view, table.played.ssml))
    return _written(seed, table.transcript)


def _written(seed, transcript):
    turns = (f"> {words}\n{_wrapped(played.ssml)}\n" for words, played in transcript)
    return "\n".join([f"Seed {seed}\n", *turns])


def recorded(game):
    """The recording's seed and its text."""
    text = (FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    return int(text.split()[1]), text


def missing_from(text, game):
    return [moment for moment in MUST_SHOW[game] if moment not in " ".join(text.split())]


def _wrapped(ssml):
    text = " ".join(_SHOWN[part.kind].format(part.text) for part in parts_of(ssml))
    return textwrap.fill(re.sub(r"\) \.(?!\.)", ")", text), 100)


if __name__ == "__main__":
    for game in (each for each in MUST_SHOW if each.startswith(tuple(sys.argv[1:] or [""]))):
        # A new card changes the deal, and then another seed may be needed to show everything.
        seeds = [recorded(game)[0]] if (FOLDER / f"{game}.txt").exists() else []
        takes = (record(game, seed) for seed in chain(seeds, count()))
        take = next(text for text in takes if not missing_from(text, game))
        (FOLDER / f"{game}.txt").write_text(take, encoding="utf-8")

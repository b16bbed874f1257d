"""ssml-check-core, a checker that is not ours, reads every reply and reprompt of whole games."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.games.registry import GAMES
from skill.host.host import Caller
from skill.party.moves import Names
from tests.independent.evenings import AWKWARD, CASTS, LONGEST_QUESTION, SEATS, evening
from tests.support import ssml
from tests.support.languages import DISTINCT_LOCALES
from tests.support.table import Table

CHECKER = Path(__file__).with_name("ssml_check.js")


def rejected(documents):
    """The checker's errors, by document."""
    documents = sorted(set(documents))
    run = subprocess.run(
        ["node", CHECKER], input=json.dumps(documents), capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, f"is ssml-check-core installed? `make test` does it\n{run.stderr}"
    found = zip(documents, json.loads(run.stdout), strict=True)
    return {document: errors for document, errors in found if errors}


def spoken_in(response):
    holders = (response, response.get("reprompt", {}))
    return [holder["outputSpeech"]["ssml"] for holder in holders if "outputSpeech" in holder]


@pytest.mark.parametrize("cast", CASTS)
@pytest.mark.parametrize("game", SEATS)
def test_every_reply_and_reprompt_is_valid(game, cast):
    replies = [played for seed in (1, 2) for played in evening(game, cast, seed)]
    assert rejected(each for played in replies for each in spoken_in(played.response)) == {}

    heard = " ".join(played.speech for played in replies)
    assert all(name in heard for name in CASTS[cast][: SEATS[game]])
    assert cast == "plain" or (AWKWARD in heard and LONGEST_QUESTION in heard)


@pytest.mark.parametrize("locale", DISTINCT_LOCALES)
@pytest.mark.parametrize("game", GAMES)
def test_a_hundred_turns_in_every_language_are_valid(game, locale):
    """By touch and by the free slot, which need no words of the language."""
    table, chance = Table(locale=locale), random.Random(1)
    replies = [table.echo.open(), table.echo.touch(table.sees.asking.id, list(GAMES).index(game))]
    table.host.handle(LOCAL_HOUSEHOLD, Caller(table.language), Names(tuple(CASTS["odd"])))
    for _ in range(100):
        asking = table.sees.asking
        offered = (*asking.buttons, *asking.extras) if table.sees.board else asking.buttons[:1]
        if offered and (asking.buttons or chance.random() < 0.5):
            replies.append(table.echo.touch(asking.id, chance.choice(offered).press))
        else:
            replies += [table.echo.open(), table.echo.say(chance.choice(["pizza", "taxi"]))]
    assert table.party.games_begun
    assert [played.faults for played in replies if played.faults] == []
    documents = [each for played in replies for each in spoken_in(played.response)]
    assert rejected(documents) == {}
    assert locale[:2] in ("en", "de") or "whispered" not in "".join(documents)


@pytest.mark.parametrize("game", SEATS)
def test_a_full_table_of_the_longest_names_stays_within_alexas_limits(game):
    """Amazon's figures are written out here, so as not to lean on the simulator's."""
    for played in (*evening(game, "long", 1), *evening(game, "long", 2)):
        assert len(json.dumps(played.response).encode()) <= 24_000
        for document in spoken_in(played.response):
            assert len(document) <= 8_000
            assert document.count("<audio") <= 5
            assert all(int(ms) <= 10_000 for ms in re.findall(r'<break time="(\d+)ms', document))


def test_the_check_fails_if_the_skill_stops_escaping(monkeypatch):
    table = Table().starts_funny(CASTS["odd"], card=None)
    monkeypatch.setattr("html.escape", lambda text, quote: text)
    played = table.echo.say("who is playing")
    assert [{"type": "Invalid & character"}] in rejected(spoken_in(played.response)).values()


def test_the_check_fails_other_kinds_of_bad_ssml():
    bad = [
        "<speak>2 < 3</speak>",
        "<speak><b>ketchup</b></speak>",
        '<speak><break time="11s"/></speak>',
        '<speak><amazon:effect name="shouted">boo</amazon:effect></speak>',
        f"<speak>{ssml.sound('right') * 6}</speak>",
    ]
    assert set(rejected([*bad, "<speak>R&amp;B</speak>"])) == set(bad)

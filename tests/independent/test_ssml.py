"""ssml-check-core, a checker that is not ours, reads every reply and reprompt of whole games."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.independent.evenings import AWKWARD, CASTS, LONGEST_QUESTION, SEATS, evening
from tests.support import ssml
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

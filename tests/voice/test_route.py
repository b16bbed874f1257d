"""POST /table/hear. tests/web checks that it is closed, along with the table's other routes."""

import numpy as np
import pytest

from skill.voice.limits import MAX_BYTES, MAX_SECONDS
from skill.voice.wav import RATE
from skill.web.table.listening import Listening
from skill.web.table.routes import local_site
from tests.voice.sounds import as_wav, espeak

QUIET = as_wav(np.zeros(RATE))
REFUSED = {
    "text": (b"hello", "audio/wav", 415, "not a PCM WAV"),
    "what a form on another site can send": (QUIET, "text/plain", 415, "not a PCM WAV"),
    "too long": (as_wav(np.zeros((MAX_SECONDS + 1) * RATE)), "audio/wav", 413, "20 seconds"),
    "too big": (bytes(MAX_BYTES + 1), "audio/wav", 413, "4 MB"),
}


@pytest.fixture
def page(table, recogniser):
    return local_site(table.app, listening=Listening(True, recogniser)).test_client()


def hear(page, wav, content_type="audio/wav"):
    return page.post("/table/hear", data=wav, content_type=content_type)


def test_sound_becomes_words_and_nothing_is_stored(table, page):
    stored = dict(table.starts_funny().store.items)
    reply = hear(page, as_wav(espeak("hot showers"))).json
    assert "hot showers" in reply["heard"].lower()
    assert (reply["is_an_answer"], reply["is_private"]) == (True, False)
    assert hear(page, QUIET).json == {"heard": ""}
    assert table.store.items == stored


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(page, kind):
    body, content_type, status, cause = REFUSED[kind]
    reply = hear(page, body, content_type)
    assert reply.status_code == status
    assert cause in reply.json["error"]


@pytest.mark.parametrize(("is_local", "by"), [(False, "browser"), (True, "nobody")])
def test_without_a_recogniser_the_page_is_told_who_listens(table, is_local, by):
    page = local_site(table.app, listening=Listening(is_local)).test_client()
    assert page.get("/table/controls").json["listening_by"] == by
    assert "make aloud" in hear(page, QUIET).json["error"]


def test_words_said_doubtfully_are_checked(table):
    page = local_site(table.starts_funny().app).test_client()
    reply = page.post("/table/say", json={"text": "B", "is_doubtful": True})
    assert reply.json["view"]["asking"]["what"] == "check"
    assert not table.predictions

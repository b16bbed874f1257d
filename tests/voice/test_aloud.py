"""From a microphone to a moved piece: `serve --listen local`, Whisper, and Chromium with a WAV file
for its microphone. Chromium reads the file whenever the microphone is opened, and loops it."""

import re
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from skill.voice.wav import RATE
from tests.support.browser import chromium_path
from tests.support.terminal import PROGRAM
from tests.support.web import served_table
from tests.voice.sounds import as_wav, espeak, hiss, over

# Only a failing test ever waits this long.
PATIENCE_MS = 90_000
# Skip is on show for as long as Alexa talks or music plays.
NOTE_WHEN_SOUND_IS_SENT = """
  window.sentOverAlexa = [];
  const send = fetch;
  window.fetch = (path, options) => {
    if (path === "/table/hear") sentOverAlexa.push(!document.querySelector("#skip").hidden);
    return send(path, options);
  };"""
# With no voice, Alexa's lines take the time to read them. Only those short waits are hurried.
READ_QUICKLY = """
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms > 500 && ms < 10000 ? ms / 4 : ms);"""
# The question that each answer leads to, and the answer to that. Names are not prompted, and short
# ones do not survive a few dropped frames.
SET_UP = [
    ("players", "Michael, Elizabeth and Jessica"),
    ("everyone", "Yes"),
    ("shortest", "Michael"),
    ("prediction", "Option B"),
]
# A busy machine can drop some of the sound, and then Alexa asks again.
MOST_REPLIES = 6


@pytest.fixture
def microphone(tmp_path):
    return tmp_path / "microphone.wav"


@pytest.fixture
def page(microphone):
    switches = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
    ]
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=switches)
        page, faults = browser.new_page(reduced_motion="reduce"), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield page
        browser.close()
    assert faults == []


@pytest.fixture
def url(recogniser, tmp_path):
    options = ["--listen", "local", "--port", "0", "--seed", "1", "--data", tmp_path / "data"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen([PROGRAM, "serve", *options], text=True, **pipes) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()


def record(microphone, words):
    speech = np.pad(espeak(words), (RATE // 3, 2 * RATE))
    microphone.write_bytes(as_wav(over(speech, hiss(np.random.default_rng(0)), 30)))


def talk_until(page, is_done):
    """Skips Alexa's replies, and lets the microphone answer, until the view is as wanted."""
    for _ in range(MOST_REPLIES):
        expect(page.locator("#skip")).to_be_visible()
        with page.expect_response("**/table/say") as reply:
            page.keyboard.press("Escape")
        if is_done(view := reply.value.json()["view"]):
            return view
    raise AssertionError(page.locator("#transcript").text_content())


def test_a_family_sets_up_and_scores_a_card_by_voice_alone(page, url, microphone):
    page.add_init_script(NOTE_WHEN_SOUND_IS_SENT)
    page.add_init_script(READ_QUICKLY)
    page.goto(url)
    record(microphone, "Funny you should ask")
    page.locator("#answers button").click()
    for question, answer in SET_UP:
        view = talk_until(page, lambda view, wanted=question: view["asking"]["what"] == wanted)
        page.locator("#microphone").click()
        record(microphone, answer)
        page.locator("#microphone").click()
    assert [player["name"] for player in view["players"]] == ["Michael", "Elizabeth", "Jessica"]

    # Nothing is skipped now. The answer is said over and over, through the card and its music.
    with page.expect_response("**/table/say") as said:
        expect(page.locator("#hearing")).to_contain_text("Listening")
    expect(page.locator("#hearing")).to_contain_text(said.value.request.post_data_json["text"])
    assert set(page.evaluate("sentOverAlexa")) == {False}

    view = talk_until(page, lambda view: any(player["space"] for player in view["players"]))
    michael, _, jessica = (player["space"] for player in view["players"])
    assert michael == jessica > 0


def test_a_browser_with_no_recogniser_says_how_to_get_one(page):
    page.add_init_script("window.SpeechRecognition = window.webkitSpeechRecognition = undefined")
    with served_table() as table:
        page.goto(table.url)
        expect(page.locator("#hearing")).to_contain_text("make aloud")
        expect(page.locator("#microphone")).to_be_hidden()

"""What the table's page sends to speech, and how it listens."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import living_room
from tests.support.pseudo_locale import LOCALE, locales_folder
from tests.support.web import cheese_challenge


def test_it_speaks_and_listens_but_never_to_itself(room, table):
    table.starts_funny()
    screen = room.screen().begins()
    screen.button("Microphone").click()
    screen.does(lambda: screen.overhears("the fridge"))
    screen.stops_at("What do you miss")
    screen.does(lambda: screen.overhears("repeat"))
    assert screen.page.evaluate("voice.stopped && !microphone.open")
    screen.carries_on()
    assert table.predictions == {"Priya": "A"}
    assert "What do you miss?" in [sentence["text"] for sentence in screen.spoken]
    assert not any(sentence["overheard"] for sentence in screen.spoken)

    # Like an Echo, it soon takes talk round the table for just that.
    screen.shows("Listening", "#hearing")
    screen.lets_pass(15)
    screen.overhears("hot showers")
    screen.does(lambda: screen.overhears("Alexa, your phone"))
    assert table.predictions == {"Priya": "A", "Sam": "B"}


def test_a_refused_microphone_is_explained(room):
    screen = room.screen().begins()
    screen.button("Microphone").click()
    screen.until("microphone.open")
    screen.page.evaluate("microphone.open.onerror({error: 'not-allowed'})")
    screen.shows("Typing and the buttons still work", "#notice")
    expect(screen.button("Microphone")).to_have_attribute("aria-pressed", "false")


def test_the_microphone_tries_again_after_a_network_error_but_not_for_ever(room, table):
    def fails():
        screen.until("(letPass(1), microphone.open)")
        screen.page.evaluate("microphone.open.onerror({error: 'network'})")
        screen.page.evaluate("microphone.open?.abort()")

    table.starts_funny()
    screen = room.screen().begins()
    screen.button("Microphone").click()
    fails()
    screen.does(lambda: screen.overhears("Alexa, the fridge"))
    assert table.predictions == {"Priya": "A"}
    for _ in range(6):
        fails()
    screen.shows("cannot listen (network)", "#notice")


@pytest.mark.parametrize(
    "novelty",
    [
        {"name": "Albert"},
        {"name": "Grandma (English (United States))"},
        {"name": "Bulles", "voiceURI": "com.apple.speech.synthesis.voice.Bubbles"},
    ],
    ids=lambda voice: voice["name"],
)
def test_a_novelty_voice_is_passed_over(room, novelty):
    screen = room.screen()
    local = {"lang": "en-US", "localService": True, "default": False}
    choices = [local | novelty, local | {"name": "Daniel", "lang": "en-GB"}]
    screen.page.evaluate("choices => { voice.choices = choices }", choices)
    assert {sentence["by"] for sentence in screen.begins().finishes().spoken} == {"Daniel"}


def test_a_reply_is_spoken_in_order_and_only_its_whispers_are_quiet(room, table):
    cheese_challenge(table, "do_it_like_this")
    adverb, screen = table.party.state.round.question, room.screen().begins()
    screen.finishes()
    already = len(screen.spoken)
    with screen.page.expect_response("**/table/press") as reply:
        screen.presses(screen.button("ready"))
    screen.finishes()
    parts = [part for line in reply.value.json()["lines"] for part in line["parts"]]
    sent = [(p["text"], p["kind"] == "whisper") for p in parts if p["kind"] != "sound"]
    heard = [(each["text"], each["volume"] < 1) for each in screen.spoken[already:]]
    assert _letters(heard) == _letters(sent)
    assert [text for text, is_quiet in heard if is_quiet] == [adverb, adverb]
    assert adverb not in screen.source
    assert screen.button("Hold to peek").count() == 0


def test_with_the_sound_off_nothing_is_spoken_and_a_secret_is_peeked_at(room, table):
    cheese_challenge(table, "do_it_like_this")
    adverb, screen = table.party.state.round.question, room.screen()
    screen.button("Sound").click()
    screen.reloads().presses(screen.button("ready")).finishes()
    screen.shows("use the button “Hold to peek”", "#caption")
    screen.shows_only_while_held(adverb)
    assert screen.spoken == screen.barriers == []

    screen.reloads().finishes().shows_only_while_held(adverb)
    expect(screen.button("Sound")).to_have_attribute("aria-pressed", "false")
    screen.types("skip this card")
    assert screen.spoken == []
    assert screen.button("Hold to peek").count() == 0


def test_the_voice_and_the_microphone_follow_the_language_switch_in_mid_game(chromium):
    with living_room(chromium, locales=locales_folder()) as room:
        room.table.starts_funny().says("b")
        screen = room.screen()
        with screen.page.expect_navigation():
            screen.page.get_by_label("Language").select_option(LOCALE)
        native = {"name": "Native", "lang": LOCALE, "localService": False, "default": False}
        screen.page.evaluate("native => voice.choices.push(native)", native)
        screen.begins().finishes()["#microphone"].click()
        screen.until("microphone.open")
        assert screen.page.evaluate("microphone.open.lang") == LOCALE
        assert {(each["by"], each["lang"]) for each in screen.spoken} == {("Native", LOCALE)}
        assert room.table.predictions == {"Priya": "B"}
        assert room.table.household.locale == LOCALE


def _letters(said):
    return [(letter, is_quiet) for text, is_quiet in said for letter in text if letter.isalnum()]

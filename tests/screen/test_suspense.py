"""The screen never runs ahead of Alexa, and never shows a secret."""

import json

import pytest

from tests.screen.tables import WORDS, ShowTable
from tests.support.bot import whispered
from tests.support.moments import HARMLESS
from tests.support.table import FAMILY, POWER_CUT

# About 140 words a minute, which is slow speech.
LETTERS_A_SECOND = 13


def time_to_say(table, words):
    """Milliseconds until the first mention of these words has ended, leaving sounds aside."""
    speech = table.played.speech
    return 1000 * (speech.index(words) + len(words)) / LETTERS_A_SECOND


def at_the_subjects_answer(table):
    table.says("everyone says b")
    assert table.asking == ("answer", "Leo")
    return table


def test_the_card_stays_until_the_answer_is_said_and_then_the_pieces_move(viewhost, table):
    at_the_subjects_answer(table.starts_funny().places(Maya=8)).says("b")
    revealed = table.first_shows(WORDS["said"].format(name="Leo"))
    assert revealed >= time_to_say(table, "your phone")

    def piece():
        return next(each["ink"] for each in viewhost.texts if each["text"] == "M")

    viewhost.shows(table.response, table.viewport)
    at_first, on_start = viewhost.texts, piece()
    assert POWER_CUT[0] in viewhost.words
    assert viewhost.waits_until(revealed - 1).texts == at_first
    assert POWER_CUT[0] not in viewhost.waits(1).words
    assert piece() == on_start
    assert table.view["card"]["text"] not in viewhost.words
    assert table.view["card"]["text"] in viewhost.runs().words
    assert piece() != on_start


def test_the_first_frame_is_the_same_whatever_the_answer():
    def first_frame(answer):
        table = at_the_subjects_answer(ShowTable().starts_funny())
        table.says(answer)
        return sorted(map(json.dumps, table.marks_at(0)))

    assert first_frame("a") == first_frame("b")


def test_the_winner_and_then_the_awards_wait_for_alexa(table):
    table.starts_funny().places(Sam=len(table.view["board"]) - 2).has_read("Sam", "Leo", 2)
    at_the_subjects_answer(table).says("b")
    won, awarded = table.first_shows(WORDS["wins"]), table.first_shows(table.sees.awards[0])
    assert time_to_say(table, "Sam") <= won < awarded


@pytest.mark.parametrize("viewport", ["round", "small"])
def test_a_just_kidding_card_is_drawn_as_a_real_one_until_alexa_has_owned_up(viewport):
    card = "What do you drink?", "tea", "coffee"
    real, joke = (ShowTable(viewport).starts_funny().draws(*card, is_joke=j) for j in (False, True))
    dealt, stamp = joke.first_shows(card[0]), joke.sees.card.stamp
    assert joke.marks_at(dealt) == real.marks_at(real.first_shows(card[0]))
    assert joke.first_shows(stamp) > max(dealt, time_to_say(joke, "idding"))
    assert {stamp, joke.sees.asking.prompt} <= set(joke.words_at())


def test_an_adverb_is_not_sent_to_the_screen_until_it_is_given_away(table):
    table.starts_cheese().begins("do_it_like_this", "zigzaggingly")
    assert_is_kept_secret(table, "zigzaggingly")
    table.says("i give up")
    assert table.first_shows("zigzaggingly") >= time_to_say(table, "zigzaggingly")


def test_a_great_minds_question_is_not_sent_to_the_screen_until_the_partner_is_chosen(table):
    table.starts_cheese().begins("great_minds", "Name a zeppelin.")
    assert_is_kept_secret(table, "zeppelin")
    table.says("Leo")
    assert "Name a zeppelin." in table.words_at()


def assert_is_kept_secret(table, secret):
    table.says("ready")
    assert secret in whispered(table.played.ssml)
    assert table.words_at()
    for interruption in HARMLESS:
        table.says(*interruption)
    for words, played in table.transcript:
        assert secret not in json.dumps(played.response.get("directives")), words


@pytest.mark.parametrize("name", ["Leo", "Sam"])
def test_the_screen_shows_that_a_phone_has_answered_but_not_what(table, name):
    table.starts_funny().seats_phones(*FAMILY)
    saved = dict(table.store.items)

    def screen_after(*taps):
        table.store.items = dict(saved)
        for tap in taps:
            table.taps(name, tap)
        table.says("repeat")
        return table.screen

    assert screen_after(0) == screen_after(2) != screen_after()

"""`make check-live`, against a stand-in for the ASK CLI. It says nothing about Amazon's model."""

import re

import pytest

from skill.alexa.taught import taught_phrases
from skill.language.catalogue import language_for, locales

PHRASES = {"undo": "UndoIntent", "who's winning": "ScoresIntent", "hold on": "WaitIntent"}


def selected(intent, **slots):
    slots = {name: {"name": name, **({"value": v} if v else {})} for name, v in slots.items()}
    return {"sessionEnded": False, "selectedIntent": {"name": intent, "slots": slots}}


@pytest.fixture
def deployed(make, accounts, monkeypatch):
    monkeypatch.setattr("deploy.live_check.taught_phrases", lambda language: PHRASES)
    monkeypatch.setattr("deploy.live_check.BACK_OFF", (0, 0))
    make("deploy")
    accounts["hears"] = {phrase: selected(intent) for phrase, intent in PHRASES.items()}
    return accounts


def test_it_passes_when_every_phrase_is_heard(make, deployed):
    result = make("check-live")
    assert result.exit_code == 0
    assert "3 of 3 reached the right intent" in result.output


def test_it_lists_each_phrase_that_goes_astray(make, deployed):
    deployed["hears"] = {
        "undo": selected("AMAZON.CancelIntent"),
        "who's winning": {"sessionEnded": False},
        "hold on": {"sessionEnded": True},
    }
    result = make("check-live")
    assert result.exit_code == 1
    assert result.output.splitlines()[1:5] == [
        '  "undo" reached AMAZON.CancelIntent, not UndoIntent',
        '  "who\'s winning" reached no intent, not ScoresIntent',
        '  "hold on" reached the end of the session, not WaitIntent',
        "0 of 3 reached the right intent.",
    ]


@pytest.mark.parametrize(("statuses", "exit_code"), [([429] * 2, 0), ([429] * 3, 1), ([401], 1)])
def test_only_throttling_is_tried_again(make, deployed, statuses, exit_code):
    deployed["fail"] = {"ask smapi profile-nlu": statuses}
    result = make("check-live")
    assert result.exit_code == exit_code
    assert (f"status code {statuses[0]}" in result.output) == bool(exit_code)


def test_it_needs_a_deployed_skill(make):
    assert "Run `make deploy` first" in make("check-live").output


def test_it_says_where_bare_answers_went(make, deployed):
    deployed["hears"] |= {
        "B": selected("AnswerIntent", answer="b."),
        "Sam": selected("RemovePlayerIntent", player="sam", other=None),
        "three": selected("AMAZON.FallbackIntent"),
    }
    result = make("check-live")
    assert result.exit_code == 0
    assert {
        '  "B" reached AnswerIntent, with answer="b."',
        '  "Sam" reached RemovePlayerIntent, with player="sam"',
        '  "three" reached AMAZON.FallbackIntent, with its words lost',
    } <= set(result.output.splitlines())


@pytest.mark.parametrize(
    ("settings", "asked"),
    [
        ({}, ["en-GB"]),
        ({"LOCALE": "en-IN"}, ["en-IN"]),
        ({"LOCALES": "en-IN,en-GB"}, ["en-GB", "en-IN"]),
    ],
)
def test_it_asks_in_the_locales_given_or_else_once_a_language(make, deployed, settings, asked):
    make("deploy", LOCALES="en-GB,en-IN")
    result = make("check-live", **settings)
    assert result.exit_code == 0
    assert re.findall(r"phrases in (\S+)\.", result.output) == asked


def test_a_locale_that_is_not_deployed_is_named(make):
    make("deploy", LOCALES="en-GB")
    result = make("check-live", LOCALES="en-GB,en-AU")
    assert result.exit_code == 1
    assert "deployed in en-GB, and not in en-AU" in result.output


@pytest.mark.parametrize("locale", locales())
def test_every_language_has_something_to_ask_about(locale):
    language = language_for(locale)
    assert taught_phrases(language)
    assert len(language.data("store/live_check")["bare_answers"]) >= 3

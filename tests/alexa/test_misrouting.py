"""Alexa may hand a bare answer to any intent with a slot that could hold it."""

import random

import pytest

from skill.alexa.simulator.device import language_model
from skill.alexa.simulator.matching import Match
from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.english import ENGLISH
from tests.support.table import FAMILY, Table

SLOTS = [
    (intent, slot)
    for intent, slots in language_model(ENGLISH).slot_types.items()
    for slot, kind in slots.items()
    if kind != "AMAZON.NUMBER"
]


class Always:
    """Stands in for chance."""

    def __init__(self, intent, slot):
        self.intent, self.slot = intent, slot

    def choice(self, misroutes):
        return Match(self.intent, dict.fromkeys([self.slot], *misroutes[0].slots.values()))


def misrouted(table, words, intent, slot):
    table = table.copy()
    table.echo.misrouting = Always(intent, slot)
    table.says(words)
    table.echo.misrouting = None
    assert table.played.intent == intent
    return table


def asked_who_is_shortest():
    table = Table()
    table.says("open prediction party", FUNNY, " and ".join(FAMILY), "yes")
    return table


def asked_for_a_second_prediction():
    table = Table().starts_funny()
    table.says("A")
    return table


@pytest.mark.parametrize(
    ("at", "words"), [(asked_who_is_shortest, "Sam"), (asked_for_a_second_prediction, "B")]
)
def test_a_bare_answer_is_the_same_answer_under_every_intent(at, words):
    table = at()
    plainly = table.copy()
    plainly.says(words)
    assert plainly.party != table.party
    assert [s for s in SLOTS if misrouted(table, words, *s).party != plainly.party] == []


def test_a_name_that_answers_nothing_changes_nothing_under_any_intent():
    table = asked_for_a_second_prediction()
    assert [s for s in SLOTS if misrouted(table, "Leo", *s).party != table.party] == []


@pytest.mark.parametrize(("reply", "is_removed"), [("yes", True), ("no", False), ("B", False)])
def test_a_command_without_its_verb_is_checked(reply, is_removed):
    table = misrouted(asked_for_a_second_prediction(), "Maya", "RemovePlayerIntent", "player")
    assert table.asking[0] == "check"
    assert "remove maya" in table.played.speech
    table.says(reply)
    assert ("Maya" not in table.names) == is_removed
    assert table.asking[0] != "check"


def test_the_check_does_not_stand_in_for_the_warning_that_a_game_would_end():
    table = misrouted(Table().starts_cheese(FAMILY[:3]), "Maya", "RemovePlayerIntent", "player")
    table.says("yes")
    assert table.asking[0] == "confirm_leave"


@pytest.mark.parametrize("at", [asked_who_is_shortest, asked_for_a_second_prediction])
@pytest.mark.parametrize("words", ["remove Sam", "Sam is leaving", "remove Sam from the game"])
def test_a_command_with_its_verb_is_obeyed_at_once(at, words):
    table = at()
    table.says(words)
    assert table.names == FAMILY[:3]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_a_whole_game_goes_just_as_it_would_with_no_misrouting(game, seed):
    plain, careless = Table(seed), Table(seed, misrouting=random.Random(seed))
    bot = Bot(game, FAMILY, seed)
    assert careless.opens() == plain.opens()
    while not plain.view["over"]:
        words = bot.answer(plain.view, plain.played.ssml)
        assert careless.says(words) == plain.says(words), careless.played.intent
    assert len({played.intent for _, played in careless.transcript}) > 10

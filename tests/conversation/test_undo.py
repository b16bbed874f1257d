"""Undo takes back the last thing that the table did, and says what it was."""

import pytest

from skill.party import moves
from tests.support.speaking import Speaker, phrase
from tests.support.table import FAMILY, POWER_CUT, Table
from tests.support.web import PHONES_URL


@pytest.mark.parametrize(
    ("done", "told"),
    [
        (["B"], "Priya's prediction"),
        (["Maya says A"], "Maya's prediction"),
        (["everyone says B"], "those predictions"),
        (["move Leo forward two"], "Leo's move"),
        (["move Leo forward", "two"], "Leo's move"),
        (["skip this card"], "skipping that card"),
        (["add Zoe"], "adding a player"),
        (["remove Sam"], "Sam is in again"),
        (["rename Sam to Tiger"], "It's Sam again"),
        (["Sam wants to be pink"], "Sam's new piece"),
        (["play the work pack"], "the change of pack"),
        (["spilled coffee", "yes"], "the coffee"),
        (["start again", "yes"], "the change of game"),
    ],
)
def test_it_says_what_it_takes_back(table, done, told):
    before = table.starts_funny().party
    said = table.says(*done, "undo")
    assert table.party == before
    assert told in said.partition("Taken back: ")[2]


def test_undoing_a_reveal_names_the_subject(table):
    said = table.starts_funny().says("everyone says B", "B", "undo")
    assert (table.asking, "Taken back: Leo's answer" in said) == (("answer", "Leo"), True)


def test_a_prediction_changed_at_the_last_moment_is_not_called_the_subjects_answer(table):
    said = table.starts_funny().says("everyone says B", "Sam says C", "undo")
    assert "Taken back: Sam's prediction" in said


@pytest.mark.parametrize(
    ("done", "told"),
    [
        (["remove Sam"], "Sam is in again"),
        (["remove a player", "Sam"], "Sam is in again"),
        (["rename Sam to Tiger"], "It's Sam again"),
    ],
)
def test_someone_who_plays_alone_beside_a_team_is_named(table, done, told):
    assert told in table.starts_funny().says("Noah plays with Maya", *done, "undo")


SIDE_QUESTIONS = ["add a player", "remove a player", "rename Sam", "start again", "forget us"]


@pytest.mark.parametrize("request_", SIDE_QUESTIONS)
@pytest.mark.parametrize("before", [["B", "C"], ["move Sam forward 50"]])
def test_it_only_closes_a_side_question(table, request_, before):
    table.starts_funny().says(*before)
    party, asking = table.party, table.asking
    table.says(request_)
    if table.household.aside:
        pressed = table.copy()
        [never_mind] = pressed.sees.asking.extras
        pressed.sends(moves.Press(never_mind.press))
        assert (never_mind.label, pressed.party, pressed.asking) == ("Never mind", party, asking)
    table.says("undo")
    assert (table.party, table.asking) == (party, asking)


def test_naming_the_same_people_again_keeps_their_seats():
    table = Table().starts_funny()
    seats = table.party.speakers
    table.says("change game", "yes", "cheese touch", "no", "Sam and Zoe and Maya and Leo")
    kept = {seat: name for seat, name in table.party.speakers.items() if name in FAMILY}
    assert (table.names, kept.items() <= seats.items()) == (["Sam", "Zoe", "Maya", "Leo"], True)


def test_changing_the_game_keeps_its_length(table):
    table.starts_funny(card=None).says("a quick game", "change game", "yes", "cheese touch")
    assert table.party.length == "quick"


def settings(table):
    household = table.household
    return household.speech_rate, household.is_chatty, table.view["room"]


@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-MX", "es-ES", "fr-FR"])
@pytest.mark.parametrize(
    ("commands", "line"),
    [
        (["slower"], "rate"),
        (["faster", "faster"], "rate"),
        (["less_chat"], "less_chat"),
        (["less_chat", "more_chat"], "more_chat"),
        (["use_phones"], "use_phones"),
        (["more_chat"], "no_change"),
        (["slower", "slower", "slower"], "no_change"),
        (["no_phones"], "no_change"),
        (["little_ones", "little_ones"], "no_change"),
        (["use_phones", "unlock_room"], "no_change"),
    ],
    ids=lambda each: "+".join(each) if isinstance(each, list) else each,
)
def test_it_takes_back_a_setting_and_not_the_answer_before(locale, commands, line):
    table = Table(locale=locale, phones_url=PHONES_URL)
    speaker = Speaker(table, "funny_you_should_ask")
    table.opens()
    while not table.party.state:
        table.says(speaker.answer())
    *earlier, last = (phrase(table.language, command) for command in commands)
    table.holds(*POWER_CUT).says("B", *earlier)
    before = table.party, settings(table)
    said = table.says(last, phrase(table.language, "undo"))
    assert (table.party, settings(table)) == before
    assert table.language.shared["lines"][f"undone.{line}"] in said


@pytest.mark.parametrize("words", ["play the work pack", "Sam wants to be pink"])
def test_asking_for_what_is_so_already_shields_the_answer_before(table, words):
    said = table.starts_funny().says(words, "B", words, "undo")
    assert ("had changed nothing" in said, list(table.predictions)) == (True, ["Priya"])


def test_an_answer_is_still_corrected_after_a_setting(table):
    corrected = table.starts_funny().after("C").predictions
    table.says("B", "speak slower", "less chat", "no, I said C")
    assert (table.predictions, settings(table)) == (corrected, (85, False, None))
    table.says("undo", "undo", "undo")
    assert (table.predictions, settings(table)) == ({}, (100, True, None))


def test_a_setting_made_during_a_side_question_is_taken_back_first(table):
    table.starts_funny().says("B", "start again")
    asking = table.asking
    table.says("speak slower", "undo")
    assert (table.household.speech_rate, table.asking) == (100, asking)
    table.says("undo")
    assert (table.household.aside, list(table.predictions)) == (None, ["Priya"])


def test_a_head_count_is_taken_back(table):
    table.opens()
    said = table.says("cheese touch", "there are five of us", "undo")
    assert ("how many of you" in said, table.party.game) == (True, "cheese_touch")
    assert "You said" not in table.says("Maya and Leo and Sam")

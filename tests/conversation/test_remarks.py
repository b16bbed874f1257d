"""The host's remarks, in real games."""

import re

import pytest

from skill.cards.card import Card
from skill.language.phrasing.templates import Filler
from skill.party.memory.story import Story
from skill.party.remarks import Remark
from tests.support.bot import CHEESE, FUNNY, NAMES
from tests.support.pace import remarks_made
from tests.support.table import POWER_CUT, Table

JOKE = "It misses you too."
WITH_A_JOKE = Card(
    deck="questions",
    question=POWER_CUT[0],
    options=POWER_CUT[1:],
    traits=(("sensible",), (), ()),
    comebacks=(JOKE, "", ""),
)


@pytest.fixture
def table():
    table = Table().starts_funny()
    table.rig(card=WITH_A_JOKE)
    table.opens()
    return table


def test_a_comeback_follows_the_answer_that_it_was_written_for(table):
    other = table.copy()
    assert f"the fridge! {JOKE} " in table.says("A, A, B", "A")
    assert JOKE not in other.says("A, A, B", "B")


def test_a_busy_result_leaves_no_room_for_a_comeback(table):
    assert JOKE not in table.places(Priya=5, Maya=14).says("A, B, B", "A")


def test_undo_puts_the_story_right_and_the_same_remark_is_made_again(table):
    assert "Only Priya" in table.says("B, A, A", "B")
    assert remarks_made(table) == ["lone"]
    table.says("undo")
    assert table.party.story == Story()
    assert "Priya" in table.says("B")
    assert remarks_made(table) == ["lone"]
    assert "introduce yourself" in table.says("no I said C")
    assert remarks_made(table) == ["fooled"]


def test_less_chat_is_kept_until_more_chat(table):
    table.says("less chat", "stop")
    table.opens()
    assert JOKE not in table.says("A, A, B", "A")
    assert JOKE in table.says("undo", "more chat", "A")


def test_one_card_from_winning_replaces_the_word_on_the_lead(table):
    said = table.places(Priya=20).says("B, A, A", "B")
    assert "Priya is one good card from winning" in said
    assert "from Finish" not in said


def test_a_chain_of_switches_is_told_as_its_result(table):
    said = table.places(Priya=5, Sam=9, Maya=1, Leo=14).says("B, B, A", "B")
    assert table.spaces == {"Priya": 16, "Sam": 1, "Maya": 12, "Leo": 8}
    assert "Priya and Sam land on Switches" in said
    assert "That leaves: Priya on 16. Maya on 12. Leo on 8. Sam on 1." in said


@pytest.mark.parametrize(
    ("predictions", "told"),
    [
        ("everyone says B", "so you each move 3. Ben earns a space for each of you, and moves 7."),
        ("Ana says A, the rest say B", "so everyone who had that moves 3. Ben earns"),
    ],
)
def test_a_many_way_move_names_only_the_subject(predictions, told):
    assert told in Table().starts_funny(NAMES).says(predictions, "B")


def remarks_heard(table):
    """For each reply, the remarks in it, known by the longest fixed words of their wordings."""
    lines = table.language.shared["lines"]
    wordings = [each for key in lines if key.startswith("remark_") for each in lines[key]]
    marks = {max(re.split(r"\{.*?\}", wording), key=len).strip() for wording in wordings}
    return [[mark for mark in marks if mark in played.speech] for _, played in table.transcript]


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
@pytest.mark.parametrize("is_chatty", [True, False])
def test_whole_games_have_remarks_one_at_a_time_unless_told_not_to(game, is_chatty):
    table = Table(4)
    table.opens()
    table.says("more chat" if is_chatty else "less chat")
    table.says(game, "Ana, Ben, Cy and Dipti", "yes")
    table.plays_until("again", seed=4)
    assert max(map(len, remarks_heard(table))) == is_chatty
    assert any(remarks_made(table)) == is_chatty


def test_every_wording_can_be_filled_and_asks_nothing(table):
    seats = table.party.seat_ids
    facts = Remark("", seats[0], seats[1:3], ("Ana",), "Ben", "Cy", 3, 2, "yes")
    for name in ("remarks", "memory"):
        for key, entry in table.language.data(name)["lines"].items():
            if not re.search("scored|switches|ended_up|prediction_recalled", key):
                for wording in [entry] if isinstance(entry, str) else entry:
                    assert Filler(table.language, table.party).fill(wording, facts)
                    assert "?" not in wording


def test_the_recap_comes_only_with_the_end(table):
    table.says("B, A, A", "C")
    assert table.sees.recap is None
    table.says("move Sam forward 50")
    bonds, (moment,) = table.sees.recap
    assert [(b.person, b.about_person, b.right, b.tried) for b in bonds] == [
        (name, "Leo", 0, 1) for name in ("Maya", "Priya", "Sam")
    ]
    assert moment[2:] == ("Leo fooled the whole table.", POWER_CUT[0], "hot showers")

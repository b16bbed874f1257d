"""Earlier games, questions about this one, and forgetting one person."""

import zlib

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import TRAITS, Card
from skill.host.host import Caller
from skill.party import phones
from skill.party.memory.looking_back import portrait
from skill.party.memory.past import Past
from skill.party.party import Party, Seat
from skill.party.questions import question_id
from skill.party.record import Record
from tests.support.bot import NAMES
from tests.support.table import POWER_CUT, Table


def games_won_by(table, *winners):
    """Returns what is said as the next game begins."""
    return [table.says(f"move {name} forward 50", "rematch") for name in winners][-1]


@pytest.mark.parametrize(
    ("winners", "sentence"),
    [
        (["Sam"], "Sam won last time"),
        (["Sam", "Sam"], "Sam has won 2 in a row"),
        (["Sam", "Leo"], "Sam and Leo have 1 win each"),
        (["Leo", "Sam", "Leo"], "3 games without a win|Leo leads Sam by 2 wins to 1"),
        (["Leo", "Sam", "Priya"], "Maya has gone 3 games without a win"),
    ],
)
def test_a_returning_table_hears_one_true_sentence(table, winners, sentence):
    said = games_won_by(table.starts_funny(), *winners)
    assert sum(each in said for each in sentence.split("|")) == 1


def test_a_champion_who_is_not_here_is_not_mentioned(table):
    table.starts_funny().says("move Sam forward 50", "remove Sam")
    assert "Sam" not in table.says("yes")


def test_an_answer_from_an_earlier_game_is_recalled_once(table):
    table.starts_funny().says("everyone says A", "C", "start again", "yes")
    said = table.holds("Tea or coffee?", "tea", "coffee").says("A, A, B", "A")
    assert f"{POWER_CUT[0]} You said: hot showers." in said
    assert table.party.past.sayings == {}
    table.says("undo")
    assert "Leo" in table.party.past.sayings


@pytest.mark.parametrize(
    ("before", "today", "drawn_lately", "line"),
    [
        ({"bold": 2}, {"bold": 1}, (), "portrait_bold"),
        ({"bold": 1}, {"bold": 1}, (), None),
        ({"bold": 3, "careful": 2}, {"bold": 1}, (), None),
        ({"bold": 9}, {"tidy": 1}, (), None),
        ({"bold": 9}, {"bold": 1}, ("portrait_bold",), None),
    ],
)
def test_a_portrait_needs_enough_to_go_on(before, today, drawn_lately, line):
    record, tally = (
        Record(tastes={"Ana": tuple(shown.get(trait, 0) for trait in TRAITS)})
        for shown in (before, today)
    )
    seats, past = (Seat(id="p1", people=("Ana",)),), Past(portraits=drawn_lately)
    drawn = portrait(Party(seats=seats, record=record, tally=tally, past=past))
    assert (drawn and drawn.key) == line


def test_every_trait_has_a_portrait(table):
    assert all(f"portrait_{trait}" in table.language.shared["lines"] for trait in TRAITS)


@pytest.fixture(scope="module")
def after_a_card():
    """Priya has moved 3 and Leo 1, and the next card is Priya's."""
    table = Table().starts_funny()
    table.says("B, A, A", "B")
    return table.holds("Tea or coffee?", "tea", "coffee")


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        (["who came second"], "Right now, Leo is second, on 1."),
        (["move Sam forward 50", "who came second"], "Priya came second, on 3."),
        (["move Sam forward 50", "rematch", "who came second"], "Priya came second in the last"),
        (["why did Priya move"], "Priya predicted Leo correctly, and moved 3. That's space 3."),
        (["why did Leo move"], "Leo moved 1 for being predicted"),
        (["why did I move", "Sam"], "Sam hasn't moved yet."),
        (["move Sam forward 2", "why did Sam move"], "because the table said so"),
        (["move Sam forward 2", "undo", "why did Sam move"], "Sam hasn't moved yet."),
        (["remove Leo", "why did Priya move"], "Priya last moved by 3."),
        (["what did Leo say"], "Leo's own last answer was: your phone."),
        (["what did Sam say"], "On the last card, Sam predicted: the fridge."),
        (["B", "what did Sam say"], "Sam predicted B, coffee."),
        (["rename Leo to Tiger", "what did Tiger say"], "Tiger's own last answer was: your phone"),
        (["how many to win"], "Priya leads, and needs 23 more. Finish is 26."),
        (["how many do I need to win", "Leo"], "Leo needs 25 more."),
        (["how well do I know Leo", "Priya"], "Priya has read Leo right 1 time out of 1"),
        (["how well does Sam know Leo"], "Sam has read Leo right 0 times out of 1"),
        (["how well do I know Maya", "Sam"], "no predictions from Sam about Maya"),
        (["how well do I know Xavier"], "I don't remember anyone called Xavier"),
        (["forget Zoe"], "I don't remember anyone called Zoe"),
    ],
)
def test_questions_about_the_game(after_a_card, asked, answer):
    assert answer in after_a_card.copy().says(*asked)


def test_a_switch_is_explained_from_both_ends(table):
    table.starts_funny().places(Priya=5, Maya=14).says("B, A, A", "B")
    trade = "Priya landed on a Switch, and traded places with Maya."
    assert f"and moved 3. {trade} That's space 14." in table.says("why did Priya move")
    assert f"{trade} That's space 8." in table.says("why did Maya move")


def test_a_tap_is_not_given_away():
    table = Table(phones_url="https://phones.example").starts_funny()
    table.says("use phones")
    caller, leo = Caller(table.language, token_hash="leo"), table.party.seat_of("Leo").id
    table.host.handle(LOCAL_HOUSEHOLD, caller, phones.Sit(table.view["room"], leo))
    asked = question_id(phones.private_question(table.party, leo))
    assert not table.host.handle(LOCAL_HOUSEHOLD, caller, phones.Tap(asked, 2)).refusal
    said = table.says("what did Leo say")
    assert "sealed" in said
    assert "showers" not in said


@pytest.mark.parametrize("what", ["word", "partner"])
def test_no_question_gives_a_secret_away(what):
    table = Table(2).starts_cheese().plays_until(what)
    secret = table.party.state.round.question
    for name in table.names:
        assert secret not in table.says(f"what did {name} say") + table.says(f"why did {name} move")


def stored(table):
    return zlib.decompress(table.store.items[LOCAL_HOUSEHOLD].body).decode()


@pytest.mark.parametrize(
    "meanwhile",
    [
        [],
        ["remove Leo"],
        ["move Leo forward 50"],
        ["move Leo forward 50", "rematch"],
        ["move Leo forward 50", "change game", "funny", "Ana, Ben and Cy"],
        ["remove Sam", "remove Priya"],
    ],
)
def test_forgetting_one_person_leaves_no_trace_of_them(table, meanwhile):
    table.starts_funny().says("everyone says A", "C")
    table.holds("Who snores?", "Leo", "Sam").says("everyone says B", "A")
    table.rig(card=Card(deck="questions", question="Leo has cooked.", options=("eat", "run")))
    table.opens()
    table.says("A", *meanwhile, "forget Leo", "no")
    assert "Leo" in stored(table)
    assert "I've forgotten Leo" in table.says("forget Leo", "yes")
    assert "Leo" not in stored(table)
    assert "Maya" in table.party.whole_record.names
    assert "nothing further back" in table.says("undo")


def test_in_a_team_it_is_people_who_are_known_and_forgotten(table):
    table.opens()
    table.says("funny", " and ".join([*NAMES, "Ivan", "Jo"]), "yes")
    table.plays_until("answer").says("A")
    knower, about = next((k, *reads) for k, reads in table.party.tally.reads.items())
    assert f"{knower} has read {about} right" in table.says(f"how well do I know {about}", knower)
    table.says(f"forget {about}", "yes")
    assert len(table.party.people) == 9
    assert f'"{about}"' not in stored(table)

import pytest

from skill.cards.built_in import built_in_card, numbers_in
from tests.support.bot import CHEESE, FUNNY, NAMES, play_to_the_end
from tests.support.english import ENGLISH
from tests.support.moments import (
    HARMLESS,
    HARMLESS_IN_A_GAME,
    IN_A_GAME,
    SET_UP,
    one_of_each_question,
)
from tests.support.table import Table


@pytest.mark.parametrize("what", SET_UP + IN_A_GAME)
def test_no_command_loses_the_open_question(what):
    table = one_of_each_question()[what]
    for words in HARMLESS + (HARMLESS_IN_A_GAME if what in IN_A_GAME else []):
        if what in ("game", "players") and words[0] == "remove a player":
            continue
        trial = table.copy()
        trial.says(words[0])
        assert "catch that" not in trial.played.speech, words
        trial.says(*words[1:])
        assert (trial.view["asking"], trial.spaces) == (table.view["asking"], table.spaces), words


@pytest.mark.parametrize("what", IN_A_GAME)
@pytest.mark.parametrize("leaver", ["Maya", "Leo", "Priya", "Sam"])
def test_anyone_can_leave_and_another_join_at_any_question(what, leaver):
    table = one_of_each_question()[what].copy()
    table.says(f"{leaver} has to go")
    if not table.view["over"]:
        table.says("add Zoe")
    assert leaver not in table.names
    assert leaver not in table.plays_until("again").view["winners"]


@pytest.mark.parametrize(
    ("ruling", "space"),
    [("give Sam two spaces", 6), ("Sam goes back 3", 1), ("move Sam to space nine", 9)],
)
def test_ways_for_the_boss_to_rule(table, ruling, space):
    table.starts_funny().places(Sam=4).says(ruling)
    assert table.spaces["Sam"] == space


@pytest.mark.parametrize("question", ["what's option C", "what was B", "what is the fridge"])
def test_a_question_about_an_option_does_not_pick_it(table, question):
    table.starts_funny().says(question)
    assert table.predictions == {}


def test_again_repeats_the_card_until_it_can_mean_a_rematch(table):
    assert "the fridge" in table.starts_funny().says("again")
    table.plays_until("again").says("again")
    assert table.party.games_begun == 2


def test_leaving_a_game_that_needs_you_asks_first(table):
    table.starts_funny(["Ana", "Ben"])
    assert "Are you sure?" in table.says("remove Ben")
    table.says("yes")
    assert (table.names, table.asking[0]) == (["Ana"], "players")


def test_a_full_table_has_no_seat_for_the_guest(table):
    assert "table is full" in table.starts_funny(NAMES).says("invite the guest")
    assert table.names == NAMES


def test_stop_is_one_short_sentence(table):
    said = table.starts_funny().says("stop")
    assert (said.count("."), table.played.listening) == (1, False)


def test_silence_gets_the_reprompt_and_then_the_game_is_kept(table):
    table.starts_funny().says("B")
    assert table.says("") == "Sam, say A, B or C."
    table.says("")
    assert not table.played.listening
    assert "the fridge" in table.opens()
    assert table.asking == ("prediction", "Sam")


@pytest.mark.parametrize(("minutes", "asks"), [(14, "prediction"), (16, "carry_on")])
def test_after_a_longer_break_there_is_a_recap(table, minutes, asks):
    table.starts_funny().places(Sam=4).says("B")
    table.clock.wait(minutes)
    assert ("Sam is on 4" in table.opens()) == (asks == "carry_on")
    assert table.asking[0] == asks
    if asks == "carry_on":
        assert "the fridge" in table.says("yes")
        assert table.asking == ("prediction", "Sam")


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_undo_goes_back_twenty_answers_from_the_end_across_sessions(game):
    table, parties = Table(), []

    def view():
        parties.append(table.party)
        return table.view

    play_to_the_end(table.echo, view, game)
    for expected in reversed(parties[-21:-1]):
        table.says("stop", "open prediction party", "undo")
        assert table.party == expected


def test_undo_stops_at_the_beginning(table):
    table.opens()
    assert "nothing further back" in table.says("undo")


@pytest.mark.parametrize(
    ("pack", "words"), [("work", "play the work pack"), ("kids", "young kids cards")]
)
def test_a_pack_is_chosen_by_voice(table, pack, words):
    table.opens()
    table.says(words, FUNNY, "Ana and Ben", "yes", "Ana")
    assert table.party.state.card in [
        built_in_card("questions", n, ENGLISH) for n in numbers_in("questions", pack, ENGLISH)
    ]

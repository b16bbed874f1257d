"""Every rule and ruling of Funny You Should Ask."""

from itertools import pairwise

import pytest

from skill.cards.card import Card
from skill.games.actions import Answer, Choose, Join, Leave, Overrule, Proceed, Skip, Spill
from skill.games.events import CoffeeSpilled, Refused, Traded
from skill.games.funny_you_should_ask import GAME
from tests.support.rules import Match

SEATS = ("Ana", "Ben", "Cy", "Di")
FORWARD, BACK, AGAIN = "switch_forward", "switch_back", "ask_again"


def game(spaces=(0, 0, 0, 0), special=None, options=3, deck="questions", **setup):
    """Ana reads a card for Ben, on a board whose Finish is 20."""
    match = Match(GAME, SEATS, {"shortest": "Ana"}, **setup)
    board = ("start", *((special or {}).get(space, "plain") for space in range(1, 20)), "finish")
    card = Card(deck=deck, question="Well?", options=tuple("wxyz"[:options]))
    match.rig(board=board, spaces=dict(zip(SEATS, spaces, strict=True)), card=card)
    if deck == "just_kidding":
        match.rig(phase="laughed", asked=None)
    return match


def play_card(match, *right):
    state = match.state
    match.does(Choose({p: int(p not in right) for p in state.predictors}))
    match.does(Choose({state.subject: 0}))
    return match


def roles(match):
    return match.state.reader, match.state.subject


def test_the_worked_example():
    match = play_card(game((4, 9, 2, 5), {8: FORWARD, 11: AGAIN}), "Cy", "Di")
    assert match.spaces == {"Ana": 4, "Ben": 8, "Cy": 5, "Di": 11}
    assert roles(match) == ("Ben", "Cy")


def test_the_shortest_is_boss_and_reads_for_the_player_on_their_left():
    match = Match(GAME, SEATS, {"shortest": "Di"})
    assert (match.state.boss, *roles(match)) == ("Di", "Di", "Ana")
    assert set(match.spaces.values()) == {0}


def test_predictions_start_on_the_subjects_left_and_the_subject_goes_last():
    match, asked = game(), []
    for _ in SEATS:
        asked.append(match.asking)
        match.does(Choose({match.question.who: 0}))
    assert asked == [*(("prediction", p) for p in ("Cy", "Di", "Ana")), ("answer", "Ben")]


def test_the_subject_can_neither_go_early_nor_pass():
    match = game()
    with pytest.raises(Refused):
        match.does(Choose({"Ben": 0}))
    match.does(Choose({"Cy": 0, "Di": 0, "Ana": 0}))
    with pytest.raises(Refused):
        match.does(Choose({"Ben": None}))


@pytest.mark.parametrize("options", [2, 3, 4])
def test_a_right_prediction_moves_a_space_an_option_and_the_subject_one_for_each(options):
    match = play_card(game(options=options), "Ana", "Di")
    assert match.spaces == {"Ana": options, "Ben": 2, "Cy": 0, "Di": options}


def test_a_subject_who_lands_on_ask_again_stays_and_so_does_the_reader():
    assert roles(play_card(game(special={1: AGAIN}), "Cy")) == ("Ana", "Ben")


def test_ask_again_does_nothing_for_a_predictor():
    assert roles(play_card(game(special={3: AGAIN}), "Cy")) == ("Ben", "Cy")


@pytest.mark.parametrize("space", [AGAIN, BACK])
def test_staying_on_a_space_is_not_landing(space):
    match = play_card(game((0, 5, 0, 0), {5: space}))
    assert (match.spaces["Ben"], roles(match)) == (5, ("Ben", "Cy"))


@pytest.mark.parametrize(
    ("before", "special", "right", "after"),
    [
        pytest.param((12, 1, 2, 0), {5: FORWARD}, ["Cy"], (5, 2, 12, 0), id="forward"),
        pytest.param((12, 1, 2, 0), {5: BACK}, ["Cy"], (12, 2, 0, 5), id="back"),
        pytest.param((12, 4, 0, 1), {5: FORWARD}, ["Cy"], (5, 12, 3, 1), id="the subject too"),
        pytest.param((1, 1, 2, 0), {5: FORWARD}, ["Cy"], (1, 2, 5, 0), id="already first"),
        pytest.param((5, 1, 2, 0), {5: FORWARD}, ["Cy"], (5, 2, 5, 0), id="tied first"),
        pytest.param((9, 9, 2, 5), {5: BACK}, ["Cy"], (9, 10, 5, 5), id="tied last"),
        pytest.param(
            (12, 0, 2, 3), {5: FORWARD, 6: FORWARD}, ["Cy", "Di"], (5, 2, 6, 12), id="in order"
        ),
        pytest.param(
            (1, 0, 2, 6), {5: FORWARD, 9: BACK}, ["Cy", "Di"], (1, 2, 9, 5), id="traded away first"
        ),
    ],
)
def test_switches(before, special, right, after):
    assert tuple(play_card(game(before, special), *right).spaces.values()) == after


def test_being_traded_onto_ask_again_is_not_landing():
    match = play_card(game((12, 4, 0, 1), {5: FORWARD, 12: AGAIN}), "Cy")
    assert (match.spaces["Ben"], roles(match)) == (12, ("Ben", "Cy"))


def tied_game():
    return play_card(game((12, 1, 2, 12), {5: FORWARD}), "Cy")


def test_the_boss_picks_between_players_who_tie_for_the_place():
    match = tied_game()
    assert (match.asking, match.question.choices) == (("tie", "Ana"), ("Ana", "Di"))
    match.does(Answer("Di"))
    assert match.spaces == {"Ana": 12, "Ben": 2, "Cy": 12, "Di": 5}
    assert roles(match) == ("Ben", "Cy")


@pytest.mark.parametrize("action", [Leave("Di"), Overrule("Di", -1)])
def test_a_tie_that_is_broken_meanwhile_settles_itself(action):
    match = tied_game()
    match.does(action)
    assert (match.spaces["Cy"], match.spaces["Ana"]) == (12, 5)


def test_everyone_on_finish_shares_the_win_and_no_switch_happens():
    match = play_card(game((2, 0, 17, 19), {5: FORWARD}), "Ana", "Cy", "Di")
    assert (match.state.over, match.state.winners) == (True, ("Cy", "Di"))
    assert match.spaces == {"Ana": 5, "Ben": 3, "Cy": 20, "Di": 20}
    assert not match.happened(Traded)


@pytest.mark.parametrize(("laughed", "moved"), [(True, 1), (False, 0)])
def test_just_kidding_moves_the_reader_for_a_laugh_and_draws_for_the_same_subject(laughed, moved):
    match = game(deck="just_kidding")
    assert match.asking == ("laughed", "Ben")
    match.does(Answer(laughed))
    assert match.spaces == {"Ana": moved, "Ben": 0, "Cy": 0, "Di": 0}
    assert (roles(match), match.state.card.deck) == (("Ana", "Ben"), "questions")


def test_the_readers_one_space_can_switch():
    match = game((4, 0, 9, 1), {5: FORWARD}, deck="just_kidding")
    match.does(Answer(True))
    assert (match.spaces["Ana"], roles(match)) == (9, ("Ana", "Ben"))


def test_the_readers_one_space_can_win():
    match = game((19, 0, 0, 0), deck="just_kidding")
    match.does(Answer(True))
    assert match.state.winners == ("Ana",)


def test_a_just_kidding_card_never_opens_a_game_or_follows_another():
    jokes = 0
    for seed in range(40):
        match, decks = Match(GAME, SEATS, {"shortest": "Ana"}, seed=str(seed)), []
        for _ in range(20):
            decks.append(match.state.card.deck)
            match.does(Answer(False)) if decks[-1] == "just_kidding" else play_card(match)
        assert decks[0] == "questions"
        assert ("just_kidding", "just_kidding") not in pairwise(decks)
        jokes += decks.count("just_kidding")
    assert jokes > 40


def test_spilled_coffee_ends_the_game_with_no_winner():
    match = game((3, 7, 7, 0))
    match.does(Spill())
    assert (match.state.over, match.state.winners) == (True, ())
    assert match.happened(CoffeeSpilled) == [CoffeeSpilled(("Ben", "Cy"), 7)]


@pytest.mark.parametrize(("spaces", "after"), [(2, 5), (-2, 1), (-9, 0)])
def test_a_move_by_the_boss_is_not_a_landing(spaces, after):
    match = game((9, 0, 3, 0), {5: FORWARD})
    match.does(Overrule("Cy", spaces))
    assert (match.spaces["Cy"], match.asking) == (after, ("prediction", "Cy"))


def test_a_move_by_the_boss_can_reach_finish():
    match = game()
    match.does(Overrule("Di", 30))
    assert (match.spaces["Di"], match.state.winners) == (20, ("Di",))


def test_a_card_thrown_out_takes_its_predictions_with_it():
    match = game()
    match.does(Choose({"Cy": 1}), Skip())
    assert match.state.card.question != "Well?"
    assert (match.state.choices, roles(match)) == ({}, ("Ana", "Ben"))


@pytest.mark.parametrize(
    ("leaver", "boss_reader_subject", "asked", "same_card"),
    [
        ("Ana", ("Ben", "Di", "Ben"), "Cy", True),
        ("Ben", ("Ana", "Ana", "Cy"), "Di", False),
        ("Cy", ("Ana", "Ana", "Ben"), "Di", True),
    ],
)
def test_anyone_may_leave(leaver, boss_reader_subject, asked, same_card):
    match = game()
    match.does(Leave(leaver))
    assert (match.state.boss, *roles(match)) == boss_reader_subject
    assert (match.question.who, match.state.card.question == "Well?") == (asked, same_card)


def test_a_newcomer_predicts_this_card_unless_the_subject_is_already_answering():
    early, late = game(), game()
    early.does(Join("Eve"), Choose({"Cy": 0, "Di": 0, "Ana": 0}))
    assert early.asking == ("prediction", "Eve")
    late.does(Choose({"Cy": 0, "Di": 0, "Ana": 0}), Join("Eve"), Choose({"Ben": 0}))
    assert late.spaces == {"Ana": 3, "Ben": 3, "Cy": 3, "Di": 3, "Eve": 0}


def test_taps_stay_hidden_until_every_prediction_is_in():
    match = game(phones=["Di", "Ben"])
    match.does(Choose({"Cy": 0}), Choose({"Ana": 1}), Choose({"Di": 0}, aloud=False))
    assert match.asking == ("phones", None)
    assert GAME.view(match.state, None).predictions == {"Cy": 0, "Ana": 1}
    assert match.phones - set(GAME.view(match.state, None).locked_in) == {"Ben"}
    match.does(Choose({"Ben": 0}, aloud=False))
    assert match.phones <= set(match.question.awaits) <= set(GAME.view(match.state, None).locked_in)
    match.does(Proceed())
    assert match.spaces == {"Ana": 0, "Ben": 2, "Cy": 3, "Di": 3}


def test_a_phone_that_is_not_in_is_asked_aloud():
    match = game(phones=["Di"])
    match.does(Choose({"Cy": 0, "Ana": 0}), Answer(True))
    assert match.asking == ("prediction", "Di")

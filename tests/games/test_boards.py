from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from benchmarks.boards import CHEESE, FUNNY, best_seat, minutes, shares, simulate

LENGTHS = ("quick", "normal", "long")
CHALLENGES = {"who_said_what", "do_it_like_this", "yes_or_no", "great_minds"}
HEADCOUNTS = range(CHEESE.fewest, CHEESE.most + 1)


@cache
def normal_games(players):
    return simulate(CHEESE, "normal", players, 400)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("players", HEADCOUNTS)
def test_a_cheese_touch_board_keeps_to_the_rulings(length, players):
    board = CHEESE.board_for(length, players)
    assert set(board[1:-1]) == {*CHALLENGES, "randomness"}
    assert set(board[1:4]) <= CHALLENGES
    assert all(after in CHALLENGES for space, after in pairwise(board) if space == "randomness")


@pytest.mark.parametrize(("length", "cards"), [("quick", 8), ("normal", 14), ("long", 24)])
def test_funny_you_should_ask_lasts_its_number_of_cards(length, cards):
    assert median(game.cards for game in simulate(FUNNY, length, 4, 100)) == pytest.approx(
        cards, abs=1
    )


@pytest.mark.parametrize("players", HEADCOUNTS)
def test_cheese_touch_lasts_its_number_of_minutes_and_no_challenge_fills_them(players):
    played = [simulate(CHEESE, length, players, 100) for length in LENGTHS]
    assert list(map(minutes, played)) == pytest.approx([15, 25, 40], rel=0.2)
    for games in played:
        turns = [challenge for game in games for challenge in game.challenges]
        assert max(map(turns.count, CHALLENGES)) / len(turns) <= 0.42


@pytest.mark.parametrize(("players", "share"), [(3, 0.85), (4, 0.85), (5, 0.6), (6, 0.6)])
def test_every_challenge_comes_up_in_most_normal_games(players, share):
    assert min(shares(normal_games(players))) >= share


@pytest.mark.parametrize("players", HEADCOUNTS)
def test_nobody_stays_long_on_a_space_and_no_seat_is_much_luckier(players):
    stays = [stay for game in normal_games(players) for stay in game.stays]
    assert sum(stay <= 3 for stay in stays) / len(stays) >= 0.95
    assert best_seat(normal_games(players), players) <= 1.5

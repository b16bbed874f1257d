"""More people than seats play in teams, and so may any table."""

import pytest

from tests.support.bot import CHEESE, CROWD, FUNNY, Bot
from tests.support.table import FAMILY, Table
from tests.support.web import PHONES_URL, seat_phones


def teams(table):
    return [player["members"] for player in table.view["players"]]


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
@pytest.mark.parametrize("people", [4, 8, 9, 13, 20, 24])
def test_everyone_is_dealt_evenly(table, game, people):
    dealt = teams(table.starts_teams(CROWD[:people], game))
    assert [name for team in dealt for name in team] == CROWD[:people]
    assert max(map(len, dealt)) - min(map(len, dealt)) <= 1
    assert table.party.rules.fewest <= len(dealt) <= table.party.rules.most


def test_a_twenty_fifth_is_refused_and_nobody_is_lost(table):
    assert "keep track of 24" in table.starts_teams(CROWD).says("add Zelda")
    assert table.party.people == CROWD


@pytest.mark.parametrize(
    ("said", "after"),
    [
        (["swap Ana and Elif"], ["Elif Ben Carlos", "Dipti Ana Femi", "Grace Hiroshi Ivan"]),
        (["Ben plays with Ivan"], ["Ana Carlos", "Dipti Elif Femi", "Grace Hiroshi Ivan Ben"]),
        (["Zoe plays with Femi"], ["Ana Ben Carlos", "Dipti Elif Femi Zoe", "Grace Hiroshi Ivan"]),
        (["remove Elif", "add Zoe"], ["Ana Ben Carlos", "Dipti Femi Zoe", "Grace Hiroshi Ivan"]),
        (["remove a player", "Ben"], ["Ana Carlos", "Dipti Elif Femi", "Grace Hiroshi Ivan"]),
        (["rename Ben to Tiger"], ["Ana Tiger Carlos", "Dipti Elif Femi", "Grace Hiroshi Ivan"]),
        (["remove Ben", "undo"], ["Ana Ben Carlos", "Dipti Elif Femi", "Grace Hiroshi Ivan"]),
    ],
)
@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_people_swap_arrive_and_leave_in_mid_game(table, game, said, after):
    asking = table.starts_teams(CROWD[:9], game).asking[0]
    table.says(*said)
    assert ([" ".join(team) for team in teams(table)], table.asking[0]) == (after, asking)


@pytest.mark.parametrize(
    ("said", "after"),
    [
        (["Noah plays with Maya"], ["Maya Noah", "Leo", "Priya", "Sam"]),
        (["Sam and Leo are a team"], ["Maya", "Leo Sam", "Priya"]),
        (["Maya and Sam and Leo are a team"], ["Leo Maya Sam", "Priya"]),
        (["Noah and Zoe play with Sam"], ["Maya", "Leo", "Priya", "Sam Noah Zoe"]),
        (["teams", "move Leo to team Priya"], ["Maya", "Priya Sam Leo"]),
        (["Sam plays with Maya", "two teams"], ["Maya Sam", "Leo Priya"]),
        (["Sam plays with Maya", "Priya plays with Leo", "teams"], ["Maya Sam", "Leo Priya"]),
        (["teams", "shuffle the teams"], ["Maya Priya", "Leo Sam"]),
        (["teams", "no teams"], FAMILY),
    ],
)
def test_a_small_table_says_who_plays_together(table, said, after):
    table.opens()
    table.says(FUNNY, " and ".join(FAMILY), *said)
    assert [" ".join(team) for team in teams(table)] == after


def test_a_latecomer_at_a_full_table_joins_someone(table):
    table.starts_funny(CROWD[:8]).says("add Zoe")
    assert teams(table)[0] == ["Ana", "Zoe"]


def test_one_pair_does_not_put_a_latecomer_in_a_team(table):
    table.starts_funny().says("Noah plays with Maya", "add Zoe")
    assert teams(table) == [["Maya", "Noah"], ["Leo"], ["Priya"], ["Sam"], ["Zoe"]]


def test_a_latecomer_between_games_joins_a_team(table):
    table.starts_teams(CROWD[:9]).says("move Ana to the finish", "add Zoe", "add Tom", "yes")
    assert (list(map(len, teams(table))), table.asking[0]) == ([4, 4, 3], "prediction")


@pytest.mark.parametrize("said", ["remove Dipti", "swap Dipti and Ivan", "Dipti plays with Ivan"])
def test_a_card_is_thrown_out_when_its_subject_leaves_the_team(table, said):
    table.starts_teams(CROWD[:9]).holds("Tea?", "green", "black").says("A")
    assert table.after("remove Elif").predictions == {"Team Grace": "A"}
    speech = table.says(said)
    assert (table.predictions, table.view["card"]["text"] == "Tea?") == ({}, False)
    assert f"{table.names[1]} is " in speech
    table.says("undo")
    assert (table.predictions, table.names[1]) == ({"Team Grace": "A"}, "Team Dipti")


def test_a_swap_after_the_win_leaves_it_with_those_who_won(table):
    table.starts_teams(CROWD[:9]).says("move Ana to the finish", "swap Ben and Ivan")
    speech = table.says("yes")
    assert "Ben" in speech
    assert "Ivan" not in speech


def test_a_team_keeps_the_phone_of_any_of_its_people():
    table = Table(phones_url=PHONES_URL).starts_funny()
    seat_phones(table, "Leo")
    table.says("teams", "yes")
    assert [player.has_phone for player in table.sees.players] == [True, False]


@pytest.mark.parametrize("has_begun", [True, False])
def test_someone_brings_their_phone_to_a_team_with_none_until_that_is_undone(has_begun):
    table = Table(phones_url=PHONES_URL).starts_funny()
    if not has_begun:
        table.says("change game", "yes", FUNNY)
    [sam] = seat_phones(table, "Sam")
    table.says("Sam plays with Maya")
    assert sam.name == "Team Maya"
    table.says("undo")
    assert sam.name == "Sam"
    assert [player.name for player in table.sees.players if player.has_phone] == ["Sam"]


def test_a_team_that_has_a_phone_keeps_it_when_another_arrives():
    table = Table(phones_url=PHONES_URL).starts_funny()
    maya, sam = seat_phones(table, "Maya", "Sam")
    table.says("Sam plays with Maya")
    assert (maya.name, sam.is_seated) == ("Team Maya", False)


def test_seven_at_cheese_touch_are_told_of_teams(table):
    table.opens()
    assert "“teams”" in table.says(CHEESE, " and ".join(CROWD[:7]), "yes")


def test_any_member_answers_for_the_team(table):
    table.starts_teams(CROWD[:9]).holds("Tea?", "green", "black")
    table.says("Ivan says A and team Ana says B")
    assert table.predictions == {"Team Grace": "A", "Team Ana": "B"}


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_members_take_turns_and_records_are_for_people(game):
    table, bot = Table(2).starts_teams(CROWD[:9], game), Bot(seed=2)
    had = {}
    while not table.view["over"]:
        up, before = {p.seat: p.up for p in table.sees.players}, table.party.state.reveal
        table.says(bot.answer(table.view, table.played.ssml))
        if (reveal := table.party.state.reveal) != before:
            had.setdefault(reveal.player, []).append(up[reveal.player])
    for seat, names in had.items():
        assert names == [*table.party.seat(seat).people * 20][: len(names)]
    winners = table.party.seat(table.party.state.winners[0]).people
    assert set(winners) <= set(table.party.tally.counts["wins"])
    assert set(table.party.tally.reads) <= set(CROWD)


@pytest.mark.parametrize("words", ["remove Ben", "rename Ben to Benji", "swap Ben and Femi"])
def test_undoing_a_change_to_a_team_says_who_is_in_it_again(words):
    table = Table().starts_teams(CROWD[:9])
    table.says(words)
    if table.household.aside:
        table.says("yes")
    assert "Ana, Ben and Carlos" in table.says("undo")


def test_those_in_no_team_are_listed_in_one_sentence(table):
    said = table.starts_funny().says("Noah plays with Leo", "who is playing")
    assert "Team Leo is Leo and Noah. Maya, Priya and Sam play solo." in said


def test_the_whole_team_that_covered_its_ears_is_checked_and_called_back(table):
    table.starts_teams(CROWD[:9], CHEESE).plays_until("ears")
    team = table.view["turn"]
    assert f"are {team}'s ears covered?" in table.says("repeat")
    assert f"tap {team} on the shoulder" in table.says("ready")

"""More people than seats play in teams, and so may any table."""

import pytest

from tests.support.bot import CHEESE, CROWD, FUNNY, Bot
from tests.support.table import FAMILY, Table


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
        (["Sam plays with Maya", "two teams"], ["Maya Sam", "Leo Priya"]),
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

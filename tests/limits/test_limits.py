from skill.app import LOCAL_SKILL_ID
from tests.limits.crowd import households_gone_astray
from tests.limits.full_house import largest_item


def test_the_fullest_household_stays_under_8_kb():
    assert 4_000 < largest_item() < 8_000


def test_twenty_four_people_stay_under_12_kb():
    assert 4_000 < largest_item(in_teams=True) < 12_000


def test_200_households_at_once_lose_no_move_and_cross_none(dynamo_table, monkeypatch):
    """Set-up and the first moves. `make bench` plays every game to its end."""
    monkeypatch.setenv("TABLE_NAME", dynamo_table)
    monkeypatch.setenv("SKILL_ID", LOCAL_SKILL_ID)
    assert households_gone_astray(answers=7) == []

"""The privacy policy is true of the code."""

import zlib
from pathlib import Path

import pytest

from skill.app import LOCAL_SKILL_ID, LOCAL_USER_ID
from skill.host.deck_pages import GRACE
from skill.host.document import YEAR
from skill.host.guesses import WINDOW_SECONDS
from skill.host.rooms import ROOM_SECONDS
from skill.party.memory.past import SAYINGS_KEPT
from skill.party.record import NAMES_KEPT
from tests.support.table import Table

DAY = 24 * 3600
POLICY = (Path(__file__).parents[2] / "docs/privacy.md").read_text("utf-8")


def test_its_figures_are_the_codes():
    assert f"the {NAMES_KEPT} most recent names" in POLICY
    assert f"Up to {SAYINGS_KEPT} answers from earlier games" in POLICY
    assert f"Nobody plays for {YEAR // DAY} days" in POLICY
    assert f"up to {GRACE // DAY} days longer" in POLICY
    assert f"room expires after {ROOM_SECONDS // 3600} hours" in POLICY
    assert f"expires after {WINDOW_SECONDS // 60} minutes" in POLICY


def everything_stored(table):
    return " ".join(
        f"{key} {zlib.decompress(item.body)}" for key, item in table.store.items.items()
    )


def test_names_are_stored_but_the_account_id_is_not(table):
    table.starts_funny()
    assert "Maya" in everything_stored(table)
    assert LOCAL_USER_ID not in everything_stored(table)


def disable_the_skill(table):
    caller = {"application": {"applicationId": LOCAL_SKILL_ID}, "user": {"userId": LOCAL_USER_ID}}
    request = {"type": "AlexaSkillEvent.SkillDisabled", "requestId": "1"}
    table.app.handle({"version": "1.0", "context": {"System": caller}, "request": request})


@pytest.mark.parametrize(
    "delete", [disable_the_skill, lambda table: table.says("forget us", "yes")]
)
def test_both_ways_of_deleting_leave_nothing(delete):
    table = Table(phones_url="https://phones.example/").starts_funny()
    table.says("use phones")
    assert table.household.room.key in table.store.items
    delete(table)
    assert table.store.items == {}

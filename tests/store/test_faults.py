"""DynamoDB misbehaves. Alexa announces only what is saved, and applies nothing twice."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from skill.host.failures import ERROR_MARK
from skill.host.households import BUDGET_SECONDS
from skill.store import deadline, dynamo
from tests.support.faults import READ, WRITE

OUTAGES = ["down", "slow", "trickling", "throttled", "failing"]


@pytest.fixture(autouse=True)
def budget_runs_out_after_two_lasting_faults(proxy, monkeypatch):
    """No test depends on real time: the deadline's clock moves only with the faults."""
    clock = SimpleNamespace(monotonic=lambda: proxy.faults_dealt * BUDGET_SECONDS / 2)
    monkeypatch.setattr(deadline, "time", clock)


@contextmanager
def outage(proxy, *script, then="fine", only=None):
    proxy.inject(*script, then=then, only=only)
    yield
    proxy.mend()


def test_the_budget_leaves_time_for_a_cold_start_and_room_to_check_on_a_lost_write(deployed):
    assert deployed.app.host.households.budget == BUDGET_SECONDS <= 4 - 1
    assert 2 * dynamo.CALL_SECONDS < BUDGET_SECONDS


def test_a_quiet_turn_is_one_consistent_read_and_one_conditional_write(deployed, proxy):
    deployed.starts_funny()
    for words in ["b", "same", "c", "b", "scores", "undo", "open prediction party"]:
        proxy.inject()
        deployed.says(words)
        (first, read), (second, write) = proxy.calls
        assert (first, read["ConsistentRead"]) == (READ, True)
        assert (second, write["ConditionExpression"]) == (WRITE, "revision = :read")


@pytest.mark.parametrize("only", [READ, WRITE])
@pytest.mark.parametrize("fault", OUTAGES)
def test_a_move_that_is_not_saved_is_not_announced(
    deployed, proxy, fault, only, caplog, monkeypatch
):
    deployed.starts_funny().says("everyone says b")
    before = deployed.items
    with outage(proxy, then=fault, only=only), monkeypatch.context() as patch:
        patch.setattr(dynamo, "CALL_SECONDS", 0.2)
        assert deployed.says("b") == (
            "Sorry, I could not save that, so let's not count it yet. Could you say it again?"
        )
    assert deployed.items == before
    assert ERROR_MARK in caplog.text
    deployed.says("b")
    assert deployed.spaces == {"Maya": 3, "Leo": 3, "Priya": 3, "Sam": 3}


@pytest.mark.parametrize(
    ("script", "only"),
    [
        (["down", "throttled", "failing"], READ),
        (["down", "throttled", "failing"], WRITE),
        (["trickling"], WRITE),
        (["lands_then_drops"], WRITE),
        (["lands_then_times_out"], WRITE),
    ],
)
def test_a_passing_fault_goes_unnoticed(deployed, proxy, script, only):
    deployed.starts_funny()
    with outage(proxy, *script, only=only):
        assert "Sam is on space 2" in deployed.says("move sam forward two")
        assert not proxy.script
    assert deployed.spaces["Sam"] == 2


@pytest.mark.parametrize("retries_that_fail", [0, 2])
@pytest.mark.parametrize(
    ("words", "spaces", "predictions"),
    [
        ("c", 0, {"Priya": "B", "Sam": "A", "Maya": "C"}),
        ("undo", 0, {"Priya": "B"}),
        ("move sam forward two", 2, {"Priya": "B", "Sam": "A"}),
    ],
)
def test_a_write_that_landed_unconfirmed_is_not_applied_again(
    deployed, proxy, words, spaces, predictions, retries_that_fail
):
    deployed.starts_funny().says("b", "a")
    with outage(proxy, "fine", "lands_then_drops", then="down"):
        assert "could not save" in deployed.says(words)
        for _ in range(retries_that_fail):
            assert "could not save" in deployed.says(words)
    assert "saved after all" in deployed.says(words)
    assert (deployed.spaces["Sam"], deployed.predictions) == (spaces, predictions)
    assert "Finish is" in deployed.says("scores")


def test_a_write_that_arrives_very_late_overwrites_nothing(deployed, proxy):
    deployed.starts_funny()
    proxy.inject("lands_once_mended", then="down", only=WRITE)
    assert "could not save" in deployed.says("b")
    proxy.always = "fine"
    deployed.says("c")
    proxy.mend()
    assert proxy.landed_late.wait(20)
    assert deployed.predictions == {"Priya": "C"}


def test_opening_during_an_outage_does_not_start_afresh(deployed, proxy):
    deployed.starts_funny().says("b")
    with outage(proxy, then="down"):
        assert "could not load" in deployed.opens()
        assert not deployed.played.listening
    deployed.opens()
    assert deployed.asking == ("prediction", "Sam")


@pytest.mark.parametrize("first", [[], ["b"]])
def test_stop_works_during_an_outage(deployed, proxy, first):
    deployed.starts_funny()
    with outage(proxy, then="down"):
        assert "bye" in deployed.says(*first, "stop").lower()
    assert not deployed.played.listening


def test_alexa_never_claims_to_have_forgotten_what_is_still_there(deployed, proxy):
    deployed.starts_funny().says("forget us")
    with outage(proxy, "fine", "fine", then="throttled"):
        assert "forgotten" not in deployed.says("yes")
    assert deployed.items
    assert "forgotten" in deployed.says("yes")
    assert not deployed.items

"""`make deploy`, against stand-ins for the two command-line tools and the accounts behind them."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from tests.deploy.stand_ins import FUNCTION_ARN, SKILL_ID

SKILL = SKILL_ID.format(0)
POLICY = "https://example.com/privacy.html"


def manifest(accounts):
    [only] = accounts["skills"].values()
    return only["manifest"]


def locales(accounts):
    return list(manifest(accounts)["publishingInformation"]["locales"])


def assert_playable(accounts, region="us-east-1"):
    endpoint = {"uri": FUNCTION_ARN.format(region)}
    assert manifest(accounts)["apis"]["custom"]["endpoint"] == endpoint
    assert manifest(accounts)["events"]["endpoint"] == endpoint
    assert list(accounts["stacks"]) == [region]
    assert accounts["enabled"] == [SKILL]


def test_a_first_run_walks_the_whole_order(make, accounts):
    result = make("deploy")
    assert result.exit_code == 0
    assert accounts["calls"] == [
        "ask smapi get-vendor-list",
        "sam build",
        "ask deploy",
        "sam deploy",
        "ask deploy",
        "ask smapi set-skill-enablement",
    ]
    assert_playable(accounts)
    assert accounts["stacks"]["us-east-1"]["Parameters"] == {
        "SkillId": SKILL,
        "OwnNames": "false",
        "Phones": "false",
        "AlarmEmail": "",
    }
    assert locales(accounts) == ["en-US", "en-GB", "en-CA", "en-AU", "en-IN"]
    assert "Alexa, open prediction party" in result.output
    assert "Warning" not in result.output


@pytest.mark.parametrize("new_clone", [False, True])
def test_a_second_run_keeps_the_skill_its_endpoint_and_every_setting(make, accounts, new_clone):
    settings = {"ALARM_EMAIL": "a@example.com", "PRIVACY_URL": POLICY, "LOCALES": "en-AU, en-gb"}
    make("deploy", OWN_NAMES="true", PHONES="true", **settings)
    assert locales(accounts) == ["en-GB", "en-AU"]
    before = accounts["skills"], accounts["stacks"]
    assert POLICY in str(manifest(accounts))
    assert "Cheese Touch" not in str(manifest(accounts))
    accounts["calls"] = []
    if new_clone:
        shutil.rmtree("ask-project")
    assert make("deploy").exit_code == 0
    assert (accounts["skills"], accounts["stacks"]) == before
    assert accounts["calls"].count("ask deploy") == 1


def test_a_second_run_stays_in_the_same_region(make, accounts):
    make("deploy", REGION="eu-west-1")
    assert make("deploy").exit_code == 0
    assert_playable(accounts, "eu-west-1")


def test_a_deployed_locale_that_this_copy_lacks_is_dropped_only_when_told(make, accounts):
    make("deploy")
    skills = accounts["skills"]
    skills[SKILL]["manifest"]["publishingInformation"]["locales"]["xx-XX"] = {}
    accounts["skills"] = skills
    result = make("deploy")
    assert result.exit_code == 1
    assert "'xx-XX'" in result.output
    assert accounts["skills"] == skills
    assert make("deploy", LOCALES="en-CA").exit_code == 0
    assert locales(accounts) == ["en-CA"]


def test_credentials_from_aws_login_are_enough(make, accounts, tmp_path, monkeypatch):
    session = "arn:aws:iam::123456789012:user/testing"
    keys = dict.fromkeys(["accessKeyId", "secretAccessKey", "sessionToken"], "testing")
    access = keys | {"accountId": "123456789012", "expiresAt": "2999-01-01T00:00:00Z"}
    token = dict.fromkeys(["refreshToken", "dpopKey", "clientId"], "testing")
    cached = tmp_path / f"{hashlib.sha256(session.encode()).hexdigest()}.json"
    cached.write_text(json.dumps(token | {"accessToken": access}))
    (tmp_path / "config").write_text(f"[default]\nlogin_session = {session}\n")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    assert make("deploy").exit_code == 0
    assert_playable(accounts)


def test_a_setting_can_be_changed_back(make, accounts):
    make("deploy", OWN_NAMES="true", PHONES="true", ALARM_EMAIL="a@example.com")
    make("deploy", OWN_NAMES="false", ALARM_EMAIL="none")
    parameters = accounts["stacks"]["us-east-1"]["Parameters"]
    assert parameters == {"SkillId": SKILL, "OwnNames": "false", "Phones": "true", "AlarmEmail": ""}
    assert "Cheese Touch" in str(manifest(accounts))


@pytest.mark.parametrize(
    "failure",
    [
        {"sam build": [500]},
        {"ask deploy": [500]},
        {"model build": [500]},
        {"sam deploy": [500]},
        {"ask deploy": [200, 500]},
        {"ask smapi set-skill-enablement": [500]},
    ],
    ids=str,
)
def test_a_run_that_failed_at_any_step_is_finished_by_the_next(make, accounts, failure):
    accounts["fail"] = failure
    result = make("deploy")
    assert result.exit_code == 1
    assert "run `make deploy` again" in result.output
    assert accounts["enabled"] == []
    assert make("deploy").exit_code == 0
    assert_playable(accounts)


def test_a_dry_run_shows_the_steps_and_does_none(make, accounts):
    (accounts.bin / "sam").unlink()
    result = make("deploy", DRY_RUN="1", PHONES="true")
    assert result.exit_code == 0
    for shown in ("Missing: The AWS SAM CLI", "sam build", 'Phones="true"', "set-skill-enablement"):
        assert shown in result.output
    assert accounts["calls"] == []
    assert not Path("ask-project").exists()


def test_all_missing_tools_are_named_at_once(make, accounts):
    (accounts.bin / "sam").unlink()
    (accounts.bin / "ask").unlink()
    result = make("deploy")
    assert result.exit_code == 1
    assert "pipx install aws-sam-cli" in result.output
    assert "npm install -g ask-cli" in result.output


@pytest.mark.parametrize(
    ("part", "state", "advice"),
    [
        ("fail", {"ask smapi get-vendor-list": [401]}, "ask configure"),
        ("stacks", {"us-east-1": {"Status": "DENIED"}}, "aws configure"),
        ("stacks", {"us-east-1": {"Status": "ROLLBACK_COMPLETE"}}, "sam delete"),
        (
            "stacks",
            {"us-east-1": {"Status": "CREATE_COMPLETE", "Parameters": {"SkillId": SKILL}}},
            "If you deleted it",
        ),
    ],
)
def test_an_account_problem_stops_it_before_any_change(make, accounts, part, state, advice):
    accounts[part] = state
    result = make("deploy")
    assert result.exit_code == 1
    assert advice in result.output
    assert all(call.startswith("ask smapi get-") for call in accounts["calls"])


def test_another_skills_stack_is_not_taken_over(make, accounts):
    make("deploy")
    theirs = {"Status": "CREATE_COMPLETE", "Parameters": {"SkillId": SKILL_ID.format(7)}}
    accounts["stacks"] = {"us-east-1": theirs}
    assert f"serves {SKILL_ID.format(7)}" in make("deploy").output
    assert accounts["stacks"] == {"us-east-1": theirs}


def test_a_damaged_note_of_the_skills_id_is_reported(make):
    make("deploy")
    Path("ask-project/.ask/ask-states.json").write_text("{")
    assert "ask-states.json is damaged" in make("deploy").output


def test_a_region_without_an_alexa_trigger_gets_a_warning(make):
    assert (
        "may be unable to call a function in sa-east-1" in make("deploy", REGION="sa-east-1").output
    )


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DRY_RUN", "maybe"),
        ("OWN_NAMES", "ours"),
        ("REGION", "Ireland"),
        ("LOCALES", "en-US,en-ZZ"),
        ("LOCALES", "en"),
        ("LOCALES", ","),
        ("ALARM_EMAIL", 'a@b" Phones="true'),
        ("PRIVACY_URL", "privacy.html"),
    ],
)
def test_a_bad_setting_is_named_and_nothing_runs(make, accounts, variable, value):
    result = make("deploy", **{variable: value})
    assert result.exit_code == 2
    assert variable in result.output
    assert accounts["calls"] == []

"""The promises in template.yaml that a linter cannot know about. `make proof` lints it."""

import re
from pathlib import Path

import pytest
import yaml

from skill.host.failures import ERROR_MARK

ROOT = Path(__file__).parents[2]


class Loader(yaml.SafeLoader):
    """Reads `!Ref Table` as {"Ref": "Table"}."""


def intrinsic(loader, name, node):
    is_list = isinstance(node, yaml.SequenceNode)
    return {name: loader.construct_sequence(node, deep=True) if is_list else node.value}


Loader.add_multi_constructor("!", intrinsic)
TEMPLATE = yaml.load((ROOT / "template.yaml").read_text("utf-8"), Loader)
RESOURCES = TEMPLATE["Resources"]


def properties(name):
    return RESOURCES[name]["Properties"]


def test_only_the_named_skill_may_call_the_function():
    parameter = TEMPLATE["Parameters"]["SkillId"]
    assert "Default" not in parameter
    for not_an_id in ("", "*", "amzn1.ask.skill."):
        assert not re.fullmatch(parameter["AllowedPattern"], not_an_id)
    function = properties("AlexaFunction")
    assert list(function["Events"].values()) == [
        {"Type": "AlexaSkill", "Properties": {"SkillId": {"Ref": "SkillId"}}}
    ]
    assert function["Environment"]["Variables"]["SKILL_ID"] == {"Ref": "SkillId"}


def test_the_table_is_on_demand_encrypted_expiring_recoverable_and_kept():
    table = properties("Table")
    assert table["BillingMode"] == "PAY_PER_REQUEST"
    assert table["SSESpecification"] == {"SSEEnabled": True}
    assert table["TimeToLiveSpecification"] == {"AttributeName": "expires", "Enabled": True}
    assert table["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}
    assert RESOURCES["Table"]["DeletionPolicy"] == "Retain"
    assert RESOURCES["Table"]["UpdateReplacePolicy"] == "Retain"


@pytest.mark.parametrize("function", ["AlexaFunction", "PhonesFunction"])
def test_a_function_may_touch_only_its_own_items_and_logs(function):
    assert properties(function)["Role"] == {"GetAtt": "Role.Arn"}
    assert "ManagedPolicyArns" not in properties("Role")
    [policy] = properties("Role")["Policies"]
    allowed = {
        (action, statement["Resource"]["GetAtt"])
        for statement in policy["PolicyDocument"]["Statement"]
        for action in statement["Action"]
    }
    assert allowed == {
        ("dynamodb:GetItem", "Table.Arn"),
        ("dynamodb:PutItem", "Table.Arn"),
        ("dynamodb:DeleteItem", "Table.Arn"),
        ("logs:CreateLogStream", "Logs.Arn"),
        ("logs:PutLogEvents", "Logs.Arn"),
    }
    assert properties(function)["LoggingConfig"] == {"LogGroup": {"Ref": "Logs"}}


def test_nothing_is_public_unless_phones_are_switched_on():
    assert TEMPLATE["Parameters"]["Phones"]["Default"] == "false"
    public = [
        resource
        for resource in RESOURCES.values()
        if resource["Type"] == "AWS::Lambda::Url" or resource["Properties"].get("Principal") == "*"
    ]
    assert len(public) == 3
    for resource in public:
        assert resource["Condition"] == "HasPhones"
        assert "PhonesFunction" in str(resource["Properties"])


def test_every_log_line_with_the_skills_mark_is_counted():
    # A pattern that is one quoted term matches any line that contains it.
    assert properties("Apologies")["FilterPattern"] == f'"{ERROR_MARK}"'
    assert properties("Apologies")["LogGroupName"] == {"Ref": "Logs"}


def test_the_alarm_adds_up_apologies_crashes_and_throttles():
    [counted] = properties("Apologies")["MetricTransformations"]
    total, *parts = properties("ErrorAlarm")["Metrics"]
    metrics = [part["MetricStat"]["Metric"] for part in parts]
    assert total["Expression"].split(" + ") == [part["Id"] for part in parts]
    assert [(metric["Namespace"], metric["MetricName"]) for metric in metrics] == [
        (counted["MetricNamespace"], counted["MetricName"]),
        ("AWS/Lambda", "Errors"),
        ("AWS/Lambda", "Throttles"),
    ]


def test_the_privacy_policy_says_how_long_logs_are_kept():
    days = properties("Logs")["RetentionInDays"]
    assert f"Logs are kept for {days} days" in (ROOT / "docs/privacy.md").read_text("utf-8")
